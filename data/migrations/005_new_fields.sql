-- Documents have new fields, which an earlier release would drop. With this migration it refuses the file.

-- When the bot was down or disconnected, which no clock or timer counts. The row with no end is its last
-- heartbeat. Before this table, the log is the only sign that it was up.
CREATE TABLE outages (
    number INTEGER PRIMARY KEY,
    began REAL NOT NULL,
    ended REAL
);
INSERT INTO outages SELECT 0, coalesce(max(at), 0), NULL FROM log;

-- Every running game now has a timer, which ends it if it is abandoned. Waking a table sets that.
UPDATE tables SET wake_at = 0, details = json_set(details, '$.wake_at', 0)
WHERE status = 'running' AND wake_at IS NULL AND json_valid(details);
-- A table that cannot post does not count the time since its timers were last read, which was not stored.
UPDATE tables SET details = json_set(details, '$.timers_read_at', (SELECT began FROM outages))
WHERE status = 'running' AND CASE WHEN json_valid(details) THEN json_type(details, '$.trouble') = 'object' END;

-- A card set as its game has read and checked it, which loads in a hundredth of the time that its text takes.
ALTER TABLE card_set_texts ADD COLUMN parsed BLOB;

-- /games looks through the lobbies for invitations.
CREATE INDEX lobbies ON tables (id) WHERE status = 'lobby';
-- A lobby now warns its host before it closes. Waking it sets that timer.
UPDATE tables SET wake_at = 0, details = json_set(details, '$.wake_at', 0)
WHERE status = 'lobby' AND json_valid(details);

-- Servers that already have games or seasons stay in English until they choose.
INSERT OR IGNORE INTO servers
SELECT guild_id, json_object('id', guild_id) FROM (SELECT guild_id FROM tables UNION SELECT guild_id FROM seasons);
UPDATE servers SET details = json_set(details, '$.language', 'en')
WHERE json_valid(details) AND guild_id IN (SELECT guild_id FROM tables UNION SELECT guild_id FROM seasons);
