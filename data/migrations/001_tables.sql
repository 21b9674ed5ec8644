-- Times are seconds since 1970, in UTC. Each `details` column is the JSON of a struct in club/.

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    details TEXT NOT NULL
);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    digest_at REAL,
    details TEXT NOT NULL
);
CREATE INDEX people_by_digest ON people (digest_at) WHERE digest_at IS NOT NULL;

-- By server, so that a nickname never shows in another one.
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    shown TEXT NOT NULL,
    account TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Rule numbers and card sets, by the SHA-256 of their content.
CREATE TABLE kits (
    hash TEXT PRIMARY KEY,
    content BLOB NOT NULL
);

-- AUTOINCREMENT: buttons carry the id, so it must never come round again.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'ended', 'cancelled')),
    ended_at REAL,
    wake_at REAL,
    details TEXT NOT NULL,
    seed BLOB NOT NULL,
    kit TEXT REFERENCES kits (hash),
    state BLOB
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel_id, ended_at);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

-- Finds a person's tables. `open` is true while they sit at one that is not over.
CREATE TABLE players (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id, open);

-- History only: opening a game never replays it. A row is a move, or else a note.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    seat INTEGER,
    user_id INTEGER,
    move TEXT,
    mover TEXT,
    events BLOB,
    note TEXT,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The state before each move that can still be taken back.
CREATE TABLE undo_states (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    nonce TEXT NOT NULL,
    due_at REAL NOT NULL,
    mail TEXT NOT NULL
);
CREATE INDEX outbox_by_table ON outbox (table_id);
