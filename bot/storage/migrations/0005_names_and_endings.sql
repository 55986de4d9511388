-- For finding namesakes. The bot writes the exact form when it next hears from the member.
ALTER TABLE members ADD COLUMN legible TEXT;
UPDATE members SET legible = LOWER(REPLACE(name, ' ', ''));
CREATE INDEX members_by_name ON members (guild_id, legible);

-- The moderator who ended a game.
CREATE TABLE endings (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    member_id BIGINT NOT NULL
);

-- A run that was ended by someone or something other than its player.
ALTER TABLE results ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;
