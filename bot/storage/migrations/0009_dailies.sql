-- The first release saved a daily with no origin.
UPDATE games SET sitting =
    '{"origin":{"kind":"daily","day":"' || day || '","closes":null},' || SUBSTR(sitting, 2)
    WHERE day IS NOT NULL AND sitting NOT LIKE '%"origin":%';

-- Its days were those of UTC, and closed 26 hours after they began. The two databases share no
-- function for dates, so this counts the days since 1970 in years that begin in March.
UPDATE games SET sitting = REPLACE(sitting, '"closes":null', '"closes":' || CAST((
    SELECT 86400 * (365 * y + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 + d - 719469) + 93600
    FROM (SELECT
        CAST(SUBSTR(games.day, 1, 4) AS BIGINT)
            - (14 - CAST(SUBSTR(games.day, 6, 2) AS BIGINT)) / 12 AS y,
        (CAST(SUBSTR(games.day, 6, 2) AS BIGINT) + 9) % 12 AS m,
        CAST(SUBSTR(games.day, 9, 2) AS BIGINT) AS d
    ) AS parts
) AS TEXT))
    WHERE day IS NOT NULL AND sitting LIKE '%"closes":null%';

-- Whether anyone rolled a die in it. The server's streak counts these, whoever is forgotten later.
ALTER TABLE dailies ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET played = 1 WHERE (guild_id, day) IN (
    SELECT g.guild_id, g.day FROM games g JOIN moves m ON m.game_id = g.id AND m.number = 1
    WHERE g.day IS NOT NULL AND m.action NOT LIKE '%"quit"%'
);
