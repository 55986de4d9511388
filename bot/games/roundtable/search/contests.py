"""Quests and tournaments, played out on many tables at once.

This follows the engine's rules, with shortcuts where little hangs on them: imagined players always
join, play every Ally at their first chance, never look or strike, and settle a Test in one step.
"""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.games.roundtable.deck import Card
from bot.games.roundtable.search import habits
from bot.games.roundtable.search.habits import Outlook, Seats
from bot.games.roundtable.search.kit import Array
from bot.games.roundtable.search.tables import NOBODY, TEST, Tables, times


class Committed(NamedTuple):
    """One seat's play, already made, for the first stage or round."""

    seat: int
    weapons: Array  # their strength, at each table


class Auction(NamedTuple):
    """Bidding that has begun, at each table."""

    least: Array
    leader: Array


class Contests:
    """The contests of one Story card."""

    def __init__(self, tables: Tables, story: Card | None, in_play: list[Card]) -> None:
        self.tables, self.kit = tables, tables.kit
        self._strength, self._free_bids = self.kit.ally_figures(story, in_play)

    def standing(self) -> Array:
        return self.tables.standing(self._strength)

    def quest(self, outlook: Outlook, first: int) -> None:
        """From the draw for stage `first` to the sponsor's own."""
        tables = self.tables
        for stage in range(first, outlook.quest.card.stages):
            rivals = np.arange(tables.seats) != tables.sponsor[:, None]
            going = tables.contending.any(1, keepdims=True)
            tables.draw(tables.contending if self.kit.rules.joining else rivals & going)
            self.stage(outlook, stage)
        self._end_quest(outlook)

    def stage(self, outlook: Outlook, stage: int, committed: Committed | None = None) -> None:
        tables = self.tables
        foe = tables.totals[:, stage, None]
        who, weapons = self._to_play(tables.contending & (foe != TEST), committed)
        tables.field_allies(*who)
        weapons[who] = habits.face_stage(tables, who, self.standing(), outlook, stage)
        tables.contending &= self.standing() + weapons >= foe
        if (foe == TEST).any():
            usual = round(fmean(max(1, test.minimum) for test in self.kit.deck.tests))
            least = np.where(tables.contending.sum(1) == 1, max(3, usual), usual)
            self.test(outlook, stage, Auction(least, np.full(len(tables), NOBODY)))

    def test(self, outlook: Outlook, stage: int, auction: Auction) -> None:
        """Whoever would bid most passes, for one more than the next would bid."""
        tables, seats = self.tables, np.arange(self.tables.seats)
        tested = tables.totals[:, stage] == TEST
        who = Seats(*np.nonzero(tables.contending & tested[:, None]))
        tables.field_allies(*who)
        each_amour = max((amour.free_bids for amour in self.kit.deck.amours), default=0)
        free = times(tables.allies, self._free_bids) + tables.amours * each_amour
        limits = np.full(free.shape, -1.0)
        limits[who] = free[who] + habits.cards_to_bid(tables, who, self.standing(), outlook, stage)
        least, leads = auction.least[:, None], seats == auction.leader[:, None]
        limits[limits < least] = -1
        limits = np.where(leads, np.maximum(limits, least - 1) + 0.5, limits)
        winner, ranked = limits.argmax(1), np.sort(limits, 1)
        passed = tested & (ranked[:, -1] >= 0)
        bid = np.maximum(auction.least - leads.any(1), np.floor(ranked[:, -2]) + 1)
        bid = np.minimum(bid, np.floor(ranked[:, -1]))
        rows = np.flatnonzero(passed)
        tables.shed(rows, winner[rows], bid[rows] - free[rows, winner[rows]])
        tables.contending[tested] = (passed[:, None] & (seats == winner[:, None]))[tested]

    def _end_quest(self, outlook: Outlook) -> None:
        tables, card = self.tables, outlook.quest.card
        sponsors = np.arange(tables.seats) == tables.sponsor[:, None]
        finishers, laid = tables.contending.sum(1), tables.sizes[:, : card.stages].sum(1)
        tables.award(tables.contending * (card.shields + tables.bonus)[:, None])
        tables.bonus[finishers > 0] = 0
        tables.given += sponsors * (card.shields * finishers / (tables.seats - 1))[:, None]
        if self.kit.rules.sponsor_fee:
            fee = card.shields + (tables.seats - 1 - finishers) - (laid - card.stages)
            tables.award(sponsors * np.maximum(0, fee)[:, None])
        tables.amours[:] = 0
        tables.draw(sponsors * (card.stages + laid)[:, None])

    def tournament(
        self, prize: Array | None, committed: Committed | None = None, *, tie_break: bool = False
    ) -> None:
        """From the plays to the prize. The final has none, and leaves its winners contending."""
        tables = self.tables
        playing = tables.contending.copy()
        for _ in range(1 if tie_break else 2):
            who, weapons = self._to_play(playing, committed)
            if prize is None:
                weapons[who] = habits.go_all_in(tables, who)
            else:
                weapons[who] = habits.joust(tables, who, self.standing(), prize)
            tables.field_allies(*who)
            totals = np.where(tables.contending, self.standing() + weapons, -1)
            tables.contending &= totals == totals.max(1, keepdims=True)
            playing = tables.contending & (tables.contending.sum(1, keepdims=True) > 1)
            committed = None
            if not playing.any():
                break
        if prize is not None:
            tables.award(tables.contending * prize[:, None])
        tables.amours[:] = 0

    def _to_play(self, playing: Array, committed: Committed | None) -> tuple[Seats, Array]:
        weapons = np.zeros(playing.shape, np.float32)
        if committed:
            playing = playing & (np.arange(self.tables.seats) != committed.seat)
            weapons[:, committed.seat] = committed.weapons
        return Seats(*np.nonzero(playing)), weapons


def winners(tables: Tables) -> Array:
    """Each seat's share of the win once a turn has ended: all zeros where the game goes on."""
    home = tables.needs() == 0
    rows = np.flatnonzero(home.sum(1) > 1)
    if len(rows):
        final = tables.take(rows)
        final.contending = home[rows]
        final.draw(final.contending)
        Contests(final, None, []).tournament(None)
        home[rows] = final.contending
    return shares(home)


def shares(won: Array) -> Array:
    share: Array = won / np.maximum(1, won.sum(1, keepdims=True))
    return share.astype(np.float32)
