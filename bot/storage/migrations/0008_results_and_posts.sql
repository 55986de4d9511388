-- The last start of a weekly night that fell at its usual time. A change of the clocks can move one.
ALTER TABLE competitions ADD COLUMN weekly_from DOUBLE PRECISION;
UPDATE competitions SET weekly_from = weekly_at;

-- Every competition now reminds its entrants, as a game night did.
UPDATE competitions SET remind_at = starts_at - 900
    WHERE status = 'signup' AND kind IN ('annual', 'tournament') AND starts_at - 900 > seen_at;
UPDATE jobs SET due_at = (SELECT remind_at FROM competitions WHERE id = jobs.key)
    WHERE kind = 'competition'
    AND key IN (SELECT id FROM competitions WHERE status = 'signup' AND remind_at IS NOT NULL);

-- Seconds that a round is owed for an outage, and since when its clock has stood still.
ALTER TABLE competitions ADD COLUMN owed DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE competitions ADD COLUMN stopped_at DOUBLE PRECISION;
ALTER TABLE competitions ADD COLUMN language TEXT;

-- A withdrawal is kept with the entries, which outlive /forget-me.
ALTER TABLE entries ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET withdrawn = 1 WHERE EXISTS (
    SELECT 1 FROM entrants e JOIN competitions c ON c.id = e.competition_id
    WHERE c.id = entries.competition_id AND e.number = entries.entrant
    AND e.withdrawn = 1 AND c.status = 'running'
);
ALTER TABLE entrants DROP COLUMN withdrawn;
ALTER TABLE entries ADD COLUMN played_out INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET played_out = 1
    WHERE EXISTS (SELECT 1 FROM games WHERE id = entries.game_id AND status = 'finished');

-- When each shard was last known to be up. The first row stands in for shards that have none.
CREATE TABLE uptime (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    up_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard)
);
INSERT INTO uptime SELECT 0, 0, MAX(seen) FROM (
    SELECT MAX(updated_at) AS seen FROM games UNION ALL SELECT MAX(seen_at) FROM competitions
) AS latest HAVING MAX(seen) IS NOT NULL;

-- Whether the bot user has been seen in the server. Only then is its absence a removal.
ALTER TABLE servers ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
-- A server that had only the commands was counted as left too. Tables and posts need the bot user.
UPDATE servers SET joined = 1 WHERE left_at IS NOT NULL
    AND EXISTS (SELECT 1 FROM jobs WHERE key = servers.guild_id AND kind = 'purge'
        AND due_at < servers.left_at + 30 * 86400 + 1)
    AND (guild_id IN (SELECT guild_id FROM posts)
        OR guild_id IN (SELECT guild_id FROM games WHERE game = 'roundtable'));
UPDATE servers SET left_at = NULL WHERE joined = 0;
DELETE FROM jobs WHERE kind = 'purge' AND key IN (SELECT guild_id FROM servers WHERE joined = 0);

-- Every message that the bot keeps is a post, with its versions and its own due time.
ALTER TABLE posts RENAME COLUMN revision TO wanted;
ALTER TABLE posts ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN due_at DOUBLE PRECISION;
ALTER TABLE posts ADD COLUMN language TEXT;
ALTER TABLE posts ADD COLUMN parent BIGINT;
ALTER TABLE posts ADD COLUMN chapter INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN problem TEXT;
ALTER TABLE posts ADD COLUMN refused_at DOUBLE PRECISION;
UPDATE posts SET wanted = 1,
    due_at = (SELECT due_at FROM jobs WHERE key = posts.id AND kind IN ('post', 'bulk/post'));
UPDATE posts SET shown = 1, tried_at = NULL WHERE due_at IS NULL;
DELETE FROM jobs WHERE kind IN ('post', 'bulk/post');
CREATE INDEX posts_due ON posts (bulk, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX posts_by_parent ON posts (parent) WHERE parent IS NOT NULL;
CREATE INDEX posts_waiting ON posts (guild_id) WHERE problem IS NOT NULL;
CALL boards_to_posts;
DROP INDEX games_stale;
ALTER TABLE games DROP COLUMN shown;
ALTER TABLE games DROP COLUMN board;
