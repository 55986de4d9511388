-- The last start of a weekly night that fell at its usual time. A change of the clocks can move one.
ALTER TABLE competitions ADD COLUMN weekly_from DOUBLE PRECISION;
UPDATE competitions SET weekly_from = weekly_at;

-- Every competition now reminds its entrants, as a game night did.
UPDATE competitions SET remind_at = starts_at - 900
    WHERE status = 'signup' AND kind IN ('annual', 'tournament') AND starts_at - 900 > seen_at;
UPDATE jobs SET due_at = (SELECT remind_at FROM competitions WHERE id = jobs.key)
    WHERE kind = 'competition'
    AND key IN (SELECT id FROM competitions WHERE status = 'signup' AND remind_at IS NOT NULL);
