-- AUTOINCREMENT: buttons carry the id, so it must never come round again.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('signup', 'running', 'finished', 'cancelled')),
    details TEXT NOT NULL
);
CREATE INDEX seasons_by_guild ON seasons (guild_id);

-- What a season has yet to post in its channel.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    nonce TEXT NOT NULL,
    details TEXT NOT NULL
);
CREATE INDEX notices_by_season ON notices (season);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    details TEXT NOT NULL
);
CREATE INDEX audit_by_season ON audit (season);

-- One for each game that is over, numbered as they ended. Standings and ratings follow from these alone.
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables (id) ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER REFERENCES seasons (id) ON DELETE SET NULL,
    details TEXT NOT NULL
);
CREATE INDEX results_by_ladder ON results (guild_id, game);
CREATE INDEX results_by_season ON results (season) WHERE season IS NOT NULL;

-- A person's rating after each of their rated games. It can always be worked out again from the results.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    result INTEGER NOT NULL REFERENCES results (number) ON DELETE CASCADE,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, result)
) WITHOUT ROWID;
CREATE INDEX ratings_by_result ON ratings (result);
