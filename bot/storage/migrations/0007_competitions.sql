-- Races, and what /competition creates.
CREATE TABLE competitions (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    default_deck INTEGER NOT NULL,
    pace TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    round_length INTEGER NOT NULL,
    starts_at DOUBLE PRECISION NOT NULL,
    weekly_at DOUBLE PRECISION,
    quiet_weeks INTEGER NOT NULL,
    status TEXT NOT NULL,
    remind_at DOUBLE PRECISION,
    round INTEGER NOT NULL,
    seed TEXT NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    unrated TEXT
);
CREATE INDEX competitions_by_server ON competitions (guild_id, status, ends_at);
CREATE INDEX competitions_by_deck ON competitions (deck_hash);

-- The only place where a competition knows who its entrants are.
CREATE TABLE entrants (
    competition_id BIGINT NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    rating_before INTEGER,
    rating_after INTEGER,
    PRIMARY KEY (competition_id, number)
);
CREATE UNIQUE INDEX entrants_by_member ON entrants (member_id, competition_id);

-- One entrant's part in one round. It outlives /forget-me, so that nobody else's place changes.
CREATE TABLE entries (
    competition_id BIGINT NOT NULL REFERENCES competitions (id) ON DELETE CASCADE,
    round INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    game_id BIGINT,
    outcome TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    accuracy DOUBLE PRECISION,
    PRIMARY KEY (competition_id, round, entrant)
);
