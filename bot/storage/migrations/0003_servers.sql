CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);

-- Messages that the bot posts by itself. What each says is read afresh when it is sent.
CREATE TABLE posts (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    about TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    thread_name TEXT,
    send_by DOUBLE PRECISION,
    bulk INTEGER NOT NULL,
    message_id BIGINT,
    thread_id BIGINT,
    revision INTEGER NOT NULL,
    tried_at DOUBLE PRECISION,
    touched_at DOUBLE PRECISION NOT NULL
);
CREATE UNIQUE INDEX posts_by_subject ON posts (guild_id, kind, about);

CREATE TABLE titles (
    guild_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind, number, name)
);
CREATE INDEX titles_in_order ON titles (guild_id, won_at);

-- Work that falls due in many servers at once waits in a line of its own.
ALTER TABLE jobs ADD COLUMN bulk INTEGER NOT NULL DEFAULT 0;
DROP INDEX jobs_due;
CREATE INDEX jobs_due ON jobs (bulk, due_at);
