-- Members who have asked to be told by DM when a game awaits them. The home is that DM.
CREATE TABLE alerts (
    member_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    message_id BIGINT,
    told TEXT NOT NULL
);
