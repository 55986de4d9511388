"""The table: the small acts from which every rule is built."""

from bisect import insort
from collections.abc import Iterable
from functools import cache

from bot.games.chance import Chance
from bot.games.contract import Decision
from bot.games.roundtable.actions import Strike
from bot.games.roundtable.deck import Card, Cards, Deck
from bot.games.roundtable.history import Happening, Promoted, Reshuffled, ShieldsChanged, Struck
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.games.roundtable.state import Sponsorship, State


@cache
def _leftwards(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))


@cache
def _in_turn_order(some: tuple[int, ...], first: int, seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in _leftwards(first, seats) if seat in some)


class Table:
    def __init__(self, deck: Deck, rules: str, state: State, chance: Chance) -> None:
        self.deck = deck
        self.rules = RULE_SETS[rules]
        self.state = state
        self.chance = chance

    def tell(self, happening: Happening) -> None:
        self.state.history.append(happening)

    @property
    def sponsorship(self) -> Sponsorship:
        if self.state.quest is None:
            raise ValueError("No quest is being played")
        return self.state.quest

    def leftwards(self, first: int) -> tuple[int, ...]:
        return _leftwards(first, len(self.state.knights))

    def in_turn_order(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        return _in_turn_order(seats, self.state.drawer, len(self.state.knights))

    def allies_in_play(self) -> list[Card]:
        return [ally for knight in self.state.knights for ally in knight.allies]

    def ask(self, seat: int, kind: str) -> None:
        self.state.asked += 1
        self.state.open[seat] = Decision(self.state.asked, kind)

    def next_in_queue(self) -> int:
        seat, self.state.queue = self.state.queue[0], self.state.queue[1:]
        return seat

    def draw(self, seat: int, count: int) -> int:
        """Draw as many of `count` cards as there are, ask for any trim, and say how many."""
        state, knight = self.state, self.state.knights[seat]
        drawn = 0
        while drawn < count and (state.adventure or self._refill()):
            card = state.adventure.pop()
            insort(knight.hand, card, key=self.deck.order.__getitem__)
            knight.fresh += (card,)
            drawn += 1
        if self.rules.hand_limit and len(knight.hand) > self.deck.hand_limit:
            self.ask(seat, "trim")
        return drawn

    def _refill(self) -> bool:
        state = self.state
        cards = [*state.discards, *(card for knight in state.knights for card in knight.face_down)]
        if not cards:
            return False
        state.discards = []
        for knight in state.knights:
            knight.face_down = ()
        state.adventure_shuffles += 1
        state.adventure = self.chance.shuffled(cards, "adventure", state.adventure_shuffles)[::-1]
        self.tell(Reshuffled("adventure"))
        return True

    def take(self, seat: int, cards: Iterable[Card]) -> None:
        hand = self.state.knights[seat].hand
        for card in cards:
            hand.remove(card)

    def discard_unseen(self, seat: int, cards: Cards) -> None:
        self.take(seat, cards)
        self.state.knights[seat].face_down += cards

    def put_in_play(self, seat: int, cards: Cards) -> None:
        """Allies and Amours stay before their player. Weapons serve once and are discarded."""
        knight = self.state.knights[seat]
        for card in cards:
            knight.hand.remove(card)
            if card in self.deck.weapon:
                self.state.discards.append(card)
            elif card in self.deck.ally:
                knight.allies += (card,)
            else:
                knight.amours += (card,)

    def strike(self, seat: int, strike: Strike) -> None:
        """A Mordred whose target has already gone stays in hand."""
        victim = self.state.knights[strike.victim]
        if strike.ally in victim.allies:
            place = victim.allies.index(strike.ally)
            victim.allies = victim.allies[:place] + victim.allies[place + 1 :]
            self.take(seat, [strike.card])
            self.state.discards += [strike.card, strike.ally]
            self.tell(Struck(seat, strike.card, strike.victim, strike.ally))

    def end_contest(self) -> None:
        for knight in self.state.knights:
            self.state.discards += knight.amours
            knight.amours = ()
        self.state.contenders = self.state.queue = ()
        self.state.step = "end-turn"

    def change_shields(self, seat: int, change: int) -> None:
        """Shields never go below 0, and promotion follows at once, as often as it is paid for."""
        knight, ranks = self.state.knights[seat], self.deck.under(self.rules).ranks
        change = max(change, -knight.shields)
        knight.shields += change
        if change:
            self.tell(ShieldsChanged(seat, change))
        while knight.rank < len(ranks) and knight.shields >= ranks[knight.rank].shields:
            knight.shields -= ranks[knight.rank].shields
            knight.rank += 1
            self.tell(Promoted(seat, knight.rank))

    def finalists(self) -> tuple[int, ...]:
        """Those who have reached the Round Table."""
        top = len(self.deck.ranks)
        return tuple(seat for seat, knight in enumerate(self.state.knights) if knight.rank == top)
