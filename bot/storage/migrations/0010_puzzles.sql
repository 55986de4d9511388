-- A member's puzzle rating. The body holds their open puzzle and the mistakes that will come back.
CREATE TABLE puzzlers (
    member_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    rating INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id, game)
);
CREATE INDEX puzzlers_by_server ON puzzlers (guild_id);
