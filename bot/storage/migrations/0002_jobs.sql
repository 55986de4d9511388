CREATE TABLE jobs (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    key BIGINT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (key, kind)
);
CREATE INDEX jobs_due ON jobs (due_at);

-- A game that awaited a computer was due from the moment of its save.
INSERT INTO jobs (guild_id, kind, key, due_at)
    SELECT guild_id, 'computer', id, due_at FROM games WHERE due_at = updated_at;
-- A server that has only the commands, without the bot, may have been played in since it "left".
INSERT INTO jobs (guild_id, kind, key, due_at)
    SELECT guild_id, 'purge', guild_id, 30 * 86400 + COALESCE(
        (SELECT MAX(updated_at) FROM games WHERE guild_id = servers.guild_id AND updated_at > left_at),
        left_at
    ) FROM servers WHERE left_at IS NOT NULL;
