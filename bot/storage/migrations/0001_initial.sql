-- Times are seconds since 1970, UTC. Flags are 0 or 1.

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    finished BIGINT NOT NULL DEFAULT 0,
    left_at DOUBLE PRECISION
);

CREATE TABLE members (
    member_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
);

CREATE TABLE decks (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE server_decks (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    PRIMARY KEY (guild_id, game, folded_name)
);

CREATE TABLE solutions (
    deck_hash TEXT NOT NULL REFERENCES decks (hash) ON DELETE CASCADE,
    rules TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (deck_hash, rules)
);

CREATE TABLE dailies (
    guild_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    seed TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL REFERENCES decks (hash),
    seed TEXT NOT NULL,
    day TEXT,
    slot TEXT,
    status TEXT NOT NULL,
    version INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    updated_at DOUBLE PRECISION NOT NULL,
    shown INTEGER NOT NULL DEFAULT 0,
    board TEXT,
    sitting TEXT NOT NULL,
    state TEXT
);
CREATE UNIQUE INDEX games_by_slot ON games (guild_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_stale ON games (id) WHERE shown < version;
CREATE INDEX games_ended ON games (guild_id, updated_at) WHERE slot IS NULL;
CREATE INDEX games_by_deck ON games (deck_hash);

CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_member ON seats (member_id);

CREATE TABLE moves (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE drafts (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);

CREATE TABLE results (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    serial BIGINT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    deck_hash TEXT NOT NULL,
    ladder TEXT,
    day TEXT,
    humans INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    rating INTEGER,
    accuracy DOUBLE PRECISION,
    ungraded INTEGER NOT NULL,
    this_season INTEGER NOT NULL DEFAULT 1,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX results_by_member ON results (member_id, guild_id, ended_at);
CREATE INDEX results_daily ON results (member_id, guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX results_ungraded ON results (deck_hash, rules) WHERE ungraded = 1;

-- Running totals, so that a leaderboard costs the same however many games lie behind it.
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    ladder TEXT NOT NULL,
    period TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    seniority BIGINT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    solo_wins INTEGER NOT NULL,
    total DOUBLE PRECISION NOT NULL,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    PRIMARY KEY (member_id, guild_id, ladder, period)
);
CREATE INDEX standings_in_order
    ON standings (guild_id, ladder, period, score, tiebreak, seniority, member_id);
