-- Each game now has a daily of its own. Neither database can widen a primary key in place.
CREATE TABLE dailies_by_game (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    seed TEXT NOT NULL,
    draw INTEGER,
    played INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, day)
);
INSERT INTO dailies_by_game (guild_id, game, day, seed, draw, played)
    SELECT guild_id, 'questathon', day, seed, draw, played FROM dailies;
DROP TABLE dailies;
ALTER TABLE dailies_by_game RENAME TO dailies;

-- For comparing a daily's accuracy with everyone who played the same Quests.
CREATE INDEX results_of_draw ON results (deck_hash, day, accuracy) WHERE day IS NOT NULL;
