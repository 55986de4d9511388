"""Many imagined tables at once. Every array has a row for each, and most a column for each seat."""

from dataclasses import dataclass, fields

import numpy as np

from bot.games.roundtable.opponents.arms import SPARE
from bot.games.roundtable.search.kit import Array, Kit, floats
from bot.games.roundtable.view import View

TEST = -1  # as a stage's total
NOBODY = -1
MOST_STAGES = 6


@dataclass(slots=True)
class Tables:
    kit: Kit
    hands: Array  # [table, seat, column]
    allies: Array  # in play, likewise
    amours: Array  # how many are in play
    shields: Array  # won in all, those spent on ranks included
    bonus: Array  # shields that wait for the next finishers of a quest
    given: Array  # what an average rival has won on this seat's quests
    reputed: Array  # the most that the others expect this seat's weapons to add to a play
    zeal: Array  # how much this seat wants a prize, where a knight has 1
    pile: Array  # the columns of the cards to be drawn, in order
    drawn: Array
    contending: Array
    sponsor: Array
    totals: Array  # [table, stage]
    sizes: Array

    @classmethod
    def empty(cls, kit: Kit, count: int, seats: int) -> "Tables":
        each = (count, seats)
        return cls(
            kit,
            hands=np.zeros((*each, kit.width), np.float32),
            allies=np.zeros((*each, kit.allies.stop - kit.allies.start), np.float32),
            amours=np.zeros(each, np.float32),
            shields=np.zeros(each, np.intp),
            bonus=np.zeros(count, np.intp),
            given=np.zeros(each, np.float32),
            reputed=np.zeros(each, np.float32),
            zeal=np.ones(each, np.float32),
            pile=np.full((count, 1), kit.blank, np.int8),
            drawn=np.zeros(count, np.intp),
            contending=np.zeros(each, bool),
            sponsor=np.full(count, NOBODY),
            totals=np.zeros((count, MOST_STAGES), np.intp),
            sizes=np.zeros((count, MOST_STAGES), np.intp),
        )

    @classmethod
    def public(cls, kit: Kit, view: View, given: list[float], count: int) -> "Tables":
        """What lies face up in this view, on each of `count` tables."""
        tables = cls.empty(kit, count, len(view.knights))
        for seat, knight in enumerate(view.knights):
            tables.allies[:, seat] = kit.row(knight.allies)[kit.allies]
            tables.amours[:, seat] = len(knight.amours)
            tables.shields[:, seat] = kit.goal - view.shields_to_win(seat)
            tables.contending[:, seat] = seat in view.contenders
        tables.bonus[:], tables.given[:] = view.quest_bonus, given
        return tables

    def __len__(self) -> int:
        return len(self.hands)

    @property
    def seats(self) -> int:
        return int(self.hands.shape[1])

    def take(self, rows: Array) -> "Tables":
        return Tables(self.kit, *(getattr(self, each.name)[rows] for each in fields(self)[1:]))

    def put(self, rows: Array, some: "Tables") -> None:
        for each in fields(self)[1:]:
            getattr(self, each.name)[rows] = getattr(some, each.name)

    def needs(self) -> Array:
        return self.kit.goal - self.shields

    def standing(self, ally_strength: Array) -> Array:
        kit = self.kit
        standing: Array = kit.rank_strength[self.shields] + times(self.allies, ally_strength)
        standing += self.amours * floats(kit.strength[kit.amour])
        return standing

    def award(self, shields: Array) -> None:
        kit = self.kit
        self.shields = np.clip(self.shields + shields, kit.rank_floor[self.shields], kit.goal)

    def draw(self, counts: Array) -> None:
        """Each seat draws its count of cards, and then trims its hand."""
        counts = counts.astype(np.intp)
        ends = self.drawn[:, None] + counts.cumsum(1)
        rows, seats = np.nonzero(counts)
        place, end = (ends - counts)[rows, seats], ends[rows, seats]
        while len(rows):
            self.hands[rows, seats, self.pile[rows, place % self.pile.shape[1]]] += 1
            place += 1
            more = place < end
            rows, seats, place, end = rows[more], seats[more], place[more], end[more]
        self.drawn = ends[:, -1]
        self.trim()

    def trim(self) -> None:
        kit = self.kit
        if kit.rules.hand_limit:
            rows, seats = np.nonzero(times(self.hands, kit.is_card) > kit.deck.hand_limit)
            self.field_allies(rows, seats)
            self.shed(rows, seats, self.hands[rows, seats] @ kit.is_card - kit.deck.hand_limit)

    def field_allies(self, rows: Array, seats: Array) -> None:
        self.allies[rows, seats] += self.hands[rows, seats, self.kit.allies]
        self.hands[rows, seats, self.kit.allies] = 0

    def shed(self, rows: Array, seats: Array, counts: Array, among: slice = slice(None)) -> None:
        """Discard so many of the least wanted cards, or as many as there are."""
        worth = np.full(self.kit.width, np.inf, np.float32)
        worth[among] = self.kit.worth[among]
        while (more := counts > 0).any():
            rows, seats, counts = rows[more], seats[more], counts[more] - 1
            held = self.hands[rows, seats]
            prices = np.where(held > 0, np.where(held > 1, worth * SPARE, worth), np.inf)
            columns = prices.argmin(1)
            self.hands[rows, seats, columns] -= prices[np.arange(len(rows)), columns] < np.inf


def times(cards: Array, figures: Array) -> Array:
    """`cards @ figures` for every seat of every table. NumPy is far quicker with two axes."""
    product: Array = cards.reshape(-1, cards.shape[-1]) @ figures
    return product.reshape(*cards.shape[:-1], *figures.shape[1:])
