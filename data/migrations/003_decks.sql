-- A deck is its owner's in every server. `key` is its name without case or stray spaces.
CREATE TABLE decks (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
);

-- The text of each card set that a server has, or that one of its tables was opened with.
CREATE TABLE card_set_texts (
    guild_id INTEGER NOT NULL,
    hash TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (guild_id, hash)
);

CREATE TABLE card_sets (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    cards INTEGER NOT NULL,
    hash TEXT NOT NULL,
    is_default INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, key),
    FOREIGN KEY (guild_id, hash) REFERENCES card_set_texts (guild_id, hash)
);
