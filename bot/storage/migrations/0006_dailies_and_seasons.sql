-- Which draw of its game's pool a daily plays. One dealt by the first release has the default deck.
ALTER TABLE dailies ADD COLUMN draw INTEGER;
CREATE INDEX results_of_day ON results (guild_id, day) WHERE day IS NOT NULL;

-- There is a new draw to solve every day, so those solutions are not kept for good.
ALTER TABLE solutions ADD COLUMN kept_until DOUBLE PRECISION;
CREATE INDEX solutions_to_drop ON solutions (kept_until);

-- Those that have ended. Their final tables stay in standings, under a period of their own.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- Who has been given the champions' role. Discord would tell only a bot that may list members.
CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id, role_id)
);
