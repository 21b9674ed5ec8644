-- Servers that have removed the bot, and when it learnt of that. Their data goes some time later.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);
