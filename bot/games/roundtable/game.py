"""A game of Round Table: moves in, views out."""

from functools import partial

from bot.games.chance import Chance
from bot.games.contract import Decision, Placing
from bot.games.roundtable import bidding, legality, quest, turns
from bot.games.roundtable.actions import Action, Bid, Discard, Join, Look, Pass, Play, Sponsor
from bot.games.roundtable.deck import Cards, Deck
from bot.games.roundtable.history import (
    Declined,
    Deployed,
    GaveUp,
    Happening,
    Joined,
    Looked,
    Trimmed,
)
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.games.roundtable.state import Knight, Sponsorship, State
from bot.games.roundtable.table import Table
from bot.games.roundtable.view import KnightView, QuestView, View

ONLOOKER = Knight()

# Twice as fast as calling KnightView, which happens for every seat at every decision.
_knight_view = partial(tuple.__new__, KnightView)


class RoundTable(Table):
    # A computer looks, then moves, and its move is checked against that same view. Building it
    # a second time would cost a sixth of a simulation.
    _last_view: View | None = None

    @classmethod
    def start(cls, deck: Deck, rules: str, seats: int, chance: Chance) -> "RoundTable":
        rule_set = RULE_SETS[rules]
        state = State(
            knights=[Knight() for _ in range(seats)],
            adventure=chance.shuffled(deck.adventure_cards(rule_set), "adventure", 0)[::-1],
            story=chance.shuffled(deck.story_cards(rule_set), "story", 0)[::-1],
            drawer=chance.numbers(1, seats, "first seat")[0],
        )
        game = cls(deck, rules, state, chance)
        for seat in game.leftwards(state.drawer):
            game.draw(seat, deck.opening_hand)
            state.knights[seat].fresh = ()
        turns.advance(game)
        return game

    @property
    def turn(self) -> int:
        return max(1, self.state.turn)

    def decisions(self) -> dict[int, Decision]:
        return self.state.open.copy()

    def result(self) -> tuple[Placing, ...] | None:
        return turns.placings(self) if self.state.step == "over" else None

    def apply(self, seat: int, action: Action) -> list[Happening]:
        view = self._last_view
        if view is None or view.seat != seat:
            view = self.view(seat if 0 <= seat < len(self.state.knights) else None)
        legality.check(view, action)
        before = len(self.state.history)
        self.perform(seat, action)
        return self.state.history[before:]

    def perform(self, seat: int, action: Action) -> None:
        """Make a move that is known to be legal."""
        state, self._last_view = self.state, None
        if isinstance(action, Look):
            self.sponsorship.looks[seat] = action.stage
            self.tell(Looked(seat, action.stage))
            return
        kind = state.open.pop(seat).kind
        knight = state.knights[seat]
        knight.fresh, knight.caught_up = (), len(state.history)
        if isinstance(action, Play):
            # The cards stay in the hand, whose size would otherwise tell how many there are.
            state.sealed[seat] = action
        else:
            self._move_openly(seat, kind, action)
        if not state.open:
            turns.advance(self)

    def _move_openly(
        self, seat: int, kind: str, action: Pass | Sponsor | Join | Bid | Discard
    ) -> None:
        cards = action.allies
        if isinstance(action, Bid) and action.amour is not None:
            cards += (action.amour,)
        if cards:
            self.put_in_play(seat, cards)
            self.tell(Deployed(seat, cards))
        for strike in action.strikes:
            self.strike(seat, strike)
        match action:
            case Discard():
                self._discard(seat, kind, action.cards)
            case Join():
                self.state.contenders += (seat,)
                self.tell(Joined(seat, kind))
            case Pass() if kind == "bid":
                bidding.leave(self, seat)
            case Pass():
                self.tell(Declined(seat, kind))
            case Sponsor():
                quest.sponsor(self, seat, action.stages)
            case Bid():
                bidding.bid(self, seat, action.amount)

    def _discard(self, seat: int, kind: str, cards: Cards) -> None:
        if kind == "tribute":
            self.take(seat, cards)
            self.state.discards += cards
            self.tell(GaveUp(seat, cards))
        elif cards:
            self.discard_unseen(seat, cards)
            if kind == "trim":
                self.tell(Trimmed(seat, len(cards)))

    def view(self, seat: int | None) -> View:
        state = self.state
        own = ONLOOKER if seat is None else state.knights[seat]
        knights = [
            _knight_view((k.rank, k.shields, len(k.hand), k.allies, k.amours, len(k.face_down)))
            for k in state.knights
        ]
        # By position, since a view is built for every decision and keywords double its cost.
        self._last_view = View(
            self.deck.under(self.rules),
            self.rules,
            seat,
            state.open.copy(),
            tuple(knights),
            state.turn,
            state.drawer,
            state.card,
            state.step,
            state.queue,
            state.contenders,
            _quest_view(state.quest, seat) if state.quest else None,
            state.prize,
            state.tie_break,
            state.final,
            state.winners,
            state.waiting,
            tuple(state.discards),
            tuple(state.story_discards),
            tuple(state.history),
            tuple(own.hand),
            own.face_down,
            own.fresh,
            None if seat is None else state.sealed.get(seat),
            own.caught_up,
        )
        return self._last_view


def _quest_view(laid: Sponsorship, seat: int | None) -> QuestView:
    seen = len(laid.piles) if seat == laid.sponsor else laid.revealed
    piles = laid.piles[:seen] + (None,) * (len(laid.piles) - seen)
    look = None if seat is None else laid.looks.get(seat)
    if look is not None:
        piles = (*piles[:look], laid.piles[look], *piles[look + 1 :])
    return QuestView(
        laid.sponsor,
        laid.stage,
        laid.revealed,
        tuple(map(len, laid.piles)),
        piles,
        look is not None,
        laid.bidding,
    )
