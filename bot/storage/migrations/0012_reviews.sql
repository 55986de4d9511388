-- A member's Review of their seat in a finished game, kept because it takes seconds to make.
CREATE TABLE reviews (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member_id BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX reviews_by_member ON reviews (member_id);
