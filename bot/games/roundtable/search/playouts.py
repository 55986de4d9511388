"""Try some moves on the same deals, and play each out to the end of the turn."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.games.roundtable.actions import Bid, Join, Move, OpenMove, Pass, Play, Sponsor
from bot.games.roundtable.legality import cards_used
from bot.games.roundtable.opponents import facts
from bot.games.roundtable.opponents.card_counting import read_history
from bot.games.roundtable.search import sponsors, value
from bot.games.roundtable.search.contests import Auction, Committed, Contests, winners
from bot.games.roundtable.search.deals import Dealer, Deals
from bot.games.roundtable.search.habits import Outlook
from bot.games.roundtable.search.kit import Array, floats, kit_for
from bot.games.roundtable.search.tables import NOBODY, TEST, Tables, times
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

MOODS = 0.35  # the spread of the rivals' zeal from deal to deal, since not all play as knights
RESTING = 0.15  # the zeal of a rival who means to keep its cards out of a tournament
MOST_DRAWS = 72  # in one turn
MOST_TABLES = 2400  # at once, which bounds the memory


class Results(NamedTuple):
    """How the turn ended for the searcher, by [move, deal]."""

    chance: Array  # of winning the game
    shields: Array  # gained in the turn
    rivals_shields: Array  # in all
    won: Array  # whether it has won the game already
    beaten: Array  # or a rival has


class Playouts:
    """For one seat's open decision. It knows the view alone, and so does its randomness."""

    def __init__(self, view: View, purpose: str) -> None:
        self.view, self.kit = view, kit_for(view)
        self._dealer = Dealer(view)
        self._counted = read_history(view, self.kit.known)
        self._story = value.story_to_come(self.kit, view)
        self._columns = np.array([self.kit.column[card] for card in view.deck.adventure], np.int8)
        hand = [view.deck.order[card] for card in view.hand]
        seed = [zlib.crc32(purpose.encode()), view.me, view.turn, len(view.history), *hand]
        self._rng: Generator = np.random.default_rng(seed)

    def run(self, moves: Sequence[Move], deals: int) -> Results:
        """Each call deals afresh."""
        batches = -(-len(moves) * deals // MOST_TABLES)
        parts = [self._batch(moves, -(-deals // batches)) for _ in range(batches)]
        return Results(*(np.concatenate(part, 1) for part in zip(*parts, strict=True)))

    def _batch(self, moves: Sequence[Move], deals: int) -> Results:
        view, me = self.view, self.view.me
        dealt = self._dealer.deal(deals, self._rng)
        tables = self._tables(dealt).take(np.tile(np.arange(deals), len(moves)))
        before = tables.shields.copy()
        for place, move in enumerate(moves):
            self._make(tables, slice(place * deals, (place + 1) * deals), move)
        tables.trim()  # the rivals', which may be open too
        self._finish_turn(tables, moves, dealt)
        won = winners(tables)
        over = won.any(1)
        chance = value.win_chances(tables, (view.drawer + 1) % tables.seats, self._story)[:, me]
        if view.final:
            won = floats(tables.contending / tables.contending.sum(1, keepdims=True))
        gained = tables.shields - before
        results = (
            np.where(over, won[:, me], chance),
            gained[:, me],
            gained.sum(1) - gained[:, me],
            won[:, me] > 0,
            over & (won[:, me] == 0),
        )
        return Results(*(each.reshape(len(moves), deals) for each in results))

    def _tables(self, dealt: Deals) -> Tables:
        view, kit, counted = self.view, self.kit, self._counted
        tables = Tables.public(kit, view, counted.given, len(dealt.hands))
        tables.hands = times(floats(dealt.hands), floats(np.eye(kit.width))[self._columns])
        drawn = self._columns[dealt.pile[:, :MOST_DRAWS]]
        short = MOST_DRAWS - drawn.shape[1]
        tables.pile = np.pad(drawn, ((0, 0), (0, short)), constant_values=kit.blank)
        tables.reputed[:] = [counted.arms(view, kit.known, seat) for seat in range(tables.seats)]
        tables.zeal = floats(self._rng.lognormal(0, MOODS, tables.zeal.shape))
        if view.step in ("call-entrants", "open-round", "reveal-round"):
            resting = self._rng.random(tables.zeal.shape) < _sitting_out(view)
            tables.zeal[resting] *= RESTING
        tables.zeal[:, view.me] = 1
        if view.step in ("invite", "call-entrants"):
            tables.contending[:, list(view.queue)] = True
        if view.quest:
            stages = len(view.quest.sizes)
            tables.sponsor[:] = view.quest.sponsor
            tables.totals[:, :stages], tables.sizes[:, :stages] = dealt.totals, view.quest.sizes
        return tables

    def _make(self, tables: Tables, rows: slice, move: Move) -> None:
        view, kit, me = self.view, self.kit, self.view.me
        tables.hands[rows, me] -= kit.row(cards_used(move))
        fielded = move.allies if isinstance(move, OpenMove) else move.cards
        if isinstance(move, Bid) and move.amour:
            fielded += (move.amour,)
        tables.allies[rows, me] += kit.row(fielded)[kit.allies]
        tables.amours[rows, me] += kit.row(fielded)[kit.amour]
        for strike in move.strikes:
            tables.allies[rows, strike.victim] -= kit.row((strike.ally,))[kit.allies]
        if isinstance(move, Join | Pass):
            tables.contending[rows, me] = isinstance(move, Join)
        elif isinstance(move, Sponsor):
            deck, stages = view.deck, len(move.stages)
            tables.sponsor[rows] = me
            tables.contending[rows] = np.arange(tables.seats) != me
            tables.sizes[rows, :stages] = [len(pile) for pile in move.stages]
            tables.totals[rows, :stages] = [
                TEST if pile[0] in deck.test else pile_total(deck, view.quest_card, pile)
                for pile in move.stages
            ]

    def _finish_turn(self, tables: Tables, moves: Sequence[Move], dealt: Deals) -> None:
        view, deals = self.view, len(dealt.hands)
        contests = Contests(tables, view.card, view.allies_in_play())
        committed = None
        if plays := [move.cards for move in moves if isinstance(move, Play)]:
            strength = self.kit.known.weapons
            weapons = [sum(strength.get(card, 0) for card in cards) for cards in plays]
            committed = Committed(view.me, np.repeat(weapons, deals))
        match view.step:
            case "offer-quest":
                quest = self.kit.quest(view.card)
                queue = np.tile(np.array(view.queue, np.intp), (len(tables), 1))
                sponsors.offer(tables, quest, contests.standing(), queue)
                contests.quest(Outlook(quest), 0)
            case "invite" | "pass-test":
                contests.quest(self._outlook(dealt), facts.laid(view).revealed)
            case "open-stage" | "reveal-stage":
                outlook, stage = self._outlook(dealt), facts.laid(view).stage
                contests.stage(outlook, stage, committed)
                contests.quest(outlook, stage + 1)
            case "call-bid":
                outlook, stage = self._outlook(dealt), facts.laid(view).stage
                bids = np.repeat([self._bidding(move) for move in moves], deals, 0)
                contests.test(outlook, stage, Auction(*bids.T))
                contests.quest(outlook, stage + 1)
            case "call-entrants":
                entrants = tables.contending.sum(1)
                tables.contending[entrants < 2] = False
                tables.draw(tables.contending)
                contests.tournament(view.prize + entrants)
            case "open-round" | "reveal-round":
                prize = None if view.final else np.full(len(tables), view.prize)
                contests.tournament(prize, committed, tie_break=view.tie_break)

    def _outlook(self, dealt: Deals) -> Outlook:
        """At later stages the searcher goes by all the deals, never by the one that it is in."""
        quest = self.kit.quest(self.view.card)
        beaten, means = quest.beaten.copy(), quest.means.copy()
        for stage, totals in enumerate(dealt.totals.T):
            if len(foes := np.sort(totals[totals != TEST])):
                passed = np.searchsorted(foes, np.arange(beaten.shape[2]), side="right")
                beaten[stage, 0], means[stage, 0] = passed / len(foes), foes.mean()
        return Outlook(quest._replace(beaten=beaten, means=means), self.view.me)

    def _bidding(self, move: Move) -> tuple[int, int]:
        """The lowest bid and the leader, after this move."""
        if isinstance(move, Bid):
            return move.amount + 1, self.view.me
        bidding = facts.laid(self.view).bidding
        assert bidding
        return bidding.least, NOBODY if bidding.leader is None else bidding.leader


def _sitting_out(view: View) -> Array:
    """The chance that each seat keeps its cards, from its earlier tournaments in this game."""
    idle, plays = np.zeros(len(view.knights)), np.ones(len(view.knights))
    for happening in view.history:
        if happening.type == "revealed" and happening.stage is None:
            for showing in happening.showings:
                idle[showing.seat] += not showing.cards
                plays[showing.seat] += 1
    return idle / plays
