"""What one seat, or an onlooker, may know."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.games.contract import Decision
from bot.games.roundtable.actions import Play, Strike
from bot.games.roundtable.deck import Card, Cards, Deck, Event, Quest, StoryCard
from bot.games.roundtable.history import Happening
from bot.games.roundtable.rule_sets import RuleSet
from bot.games.roundtable.state import Bidding, Step
from bot.games.roundtable.strength import card_free_bids, card_strength, rank_strength


class KnightView(NamedTuple):
    rank: int  # one past the deck's last rank is a seat at the Round Table
    shields: int
    hand_size: int
    allies: Cards
    amours: Cards
    face_down: int  # cards it has put on the discard pile unseen


class QuestView(NamedTuple):
    sponsor: int
    stage: int  # from 0
    revealed: int  # how many piles are face up for everyone
    sizes: tuple[int, ...]
    piles: tuple[Cards | None, ...]  # None for a pile that this viewer has not seen
    looked: bool  # whether this viewer has had Merlin's look
    bidding: Bidding | None


class View(NamedTuple):
    deck: Deck  # with the ranks' costs under these rules
    rules: RuleSet
    seat: int | None
    # Kinds of decision: sponsor, join, enter, play, bid, pay, trim and tribute (to an Event).
    awaited: Mapping[int, Decision]
    knights: tuple[KnightView, ...]
    turn: int
    drawer: int
    card: Card | None  # None in the final tournament and after the game
    step: Step
    queue: tuple[int, ...]
    contenders: tuple[int, ...]
    quest: QuestView | None
    prize: int
    tie_break: bool
    final: bool
    winners: tuple[int, ...]
    waiting: Cards
    discards: Cards
    story_discards: Cards
    history: tuple[Happening, ...]
    # The rest is this seat's own.
    hand: Cards
    face_down: Cards
    fresh: Cards
    sealed: Play | None
    caught_up: int

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("An onlooker has no seat")
        return self.seat

    @property
    def decision(self) -> Decision | None:
        return None if self.seat is None else self.awaited.get(self.seat)

    @property
    def story_card(self) -> StoryCard | None:
        return None if self.card is None else self.deck.story[self.card]

    @property
    def quest_card(self) -> Quest:
        return self.deck.quest[self.card or ""]

    @property
    def quest_bonus(self) -> int:
        events = (self.deck.story[card] for card in self.waiting)
        return sum(event.effect.count for event in events if isinstance(event, Event))

    @property
    def quest_prize(self) -> int:
        return self.quest_card.shields + self.quest_bonus

    def shields_to_win(self, seat: int) -> int:
        knight = self.knights[seat]
        return max(0, sum(rank.shields for rank in self.deck.ranks[knight.rank :]) - knight.shields)

    def allies_in_play(self, strikes: tuple[Strike, ...] = ()) -> list[Card]:
        """Everyone's Allies, less those that these strikes would remove."""
        in_play = [ally for knight in self.knights for ally in knight.allies]
        for strike in strikes:
            in_play.remove(strike.ally)
        return in_play

    def strength(self, seat: int, adding: Cards = (), strikes: tuple[Strike, ...] = ()) -> int:
        """A seat's total as things stand, with these cards played too."""
        knight = self.knights[seat]
        in_play = [*self.allies_in_play(strikes), *adding]
        return rank_strength(self.deck, knight.rank) + sum(
            card_strength(self.deck, card, self.card, in_play)
            for card in knight.allies + knight.amours + adding
        )

    def free_bids(self, seat: int, adding: Cards = (), strikes: tuple[Strike, ...] = ()) -> int:
        knight = self.knights[seat]
        in_play = [*self.allies_in_play(strikes), *adding]
        return sum(
            card_free_bids(self.deck, card, self.card, in_play)
            for card in knight.allies + knight.amours + adding
        )
