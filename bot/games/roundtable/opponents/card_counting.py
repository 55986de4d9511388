"""Card counting, and what the public history says of each rival's hand and habits."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.games.roundtable.history import Revealed
from bot.games.roundtable.opponents.survey import Survey
from bot.games.roundtable.view import View

MEMORY = 250  # happenings, which is most of an ordinary game


class SeenPile(NamedTuple):
    sponsor: int
    last: bool
    size: int
    total: int


@dataclass(slots=True)
class CardCount:
    parted: list[int]  # for each seat, how many cards have left its hand
    spent: list[float]  # the strength of the weapons among them
    lately: list[float]  # the same, fading with each turn
    jousted: list[int]  # the strength that each seat played in its latest tournament
    given: list[float]  # the shields that an average rival has won on each seat's quests
    piles: list[SeenPile] = field(default_factory=list)
    refusals: int = 0  # by rivals, to sponsor
    sponsorships: int = 0

    def weapons(self, view: View, known: Survey, seat: int) -> float:
        """The likely strength of a seat's weapons: its fair share of draws, less what it spent."""
        held = view.knights[seat].hand_size
        expected = known.arms_per_card * (held + self.parted[seat]) - self.spent[seat]
        return min(max(expected, 0.0), held * known.unit)

    def arms(self, view: View, known: Survey, seat: int) -> float:
        """The most that a seat's weapons are likely to add to one play."""
        every_weapon = max(1, sum(known.weapons.values()))
        stock = self.weapons(view, known, seat)
        # Copies do not add up, so a large stock counts for less and less.
        return 1.3 * every_weapon * stock / (stock + 1.2 * every_weapon)


def read_history(view: View, known: Survey) -> CardCount:
    seats = len(view.knights)
    counted = CardCount([0] * seats, [0.0] * seats, [0.0] * seats, [0] * seats, [0.0] * seats)
    sponsor, stages, fade, card = 0, 0, 0.0, ""
    # Told apart by `type`, which is several times quicker than `match`.
    for happening in view.history[-MEMORY:]:
        if happening.type == "turn":
            fade, card = 0.75 ** (view.turn - happening.turn), happening.card
        elif happening.type == "declined":
            counted.refusals += happening.kind == "sponsor" and happening.seat != view.seat
        elif happening.type == "revealed":
            _note_plays(counted, known, happening, fade)
            if happening.pile and stages:
                last = happening.stage == stages - 1
                size = len(happening.pile)
                counted.piles.append(SeenPile(sponsor, last, size, happening.foe_total))
        elif happening.type == "sponsored":
            sponsor, stages = happening.seat, len(happening.sizes)
            laid = sum(happening.sizes)
            counted.sponsorships += sponsor != view.seat
            counted.parted[sponsor] += laid
            counted.spent[sponsor] += (laid - stages) * known.unit
            counted.lately[sponsor] += (laid - stages) * known.unit * fade
        elif happening.type == "quest-ended" and card:
            shields = view.deck.quest[card].shields
            counted.given[sponsor] += shields * len(happening.finishers) / (seats - 1)
        elif happening.type == "trimmed":
            counted.parted[happening.seat] += happening.count
        elif happening.type == "test-passed":
            counted.parted[happening.seat] += happening.paid
    return counted


def _note_plays(counted: CardCount, known: Survey, reveal: Revealed, fade: float) -> None:
    for showing in reveal.showings:
        seat, strength = showing.seat, 0
        for card in showing.cards:
            strength += known.weapons.get(card, 0)
        counted.parted[seat] += len(showing.cards)
        counted.spent[seat] += strength
        counted.lately[seat] += strength * fade
        if reveal.stage is None:
            counted.jousted[seat] = strength


def unseen_averages(view: View, known: Survey) -> tuple[float, float]:
    """The weapon strength and the foe strength in an average card that this seat has not seen."""
    seen = Counter(view.discards + view.face_down + view.hand)
    foes = view.deck.foe
    cards = arms = menace = 0
    for card, copies in known.copies.items():
        left = copies - seen.get(card, 0)
        cards += left
        if card in foes:
            menace += left * foes[card].strength
        else:
            arms += left * known.weapons.get(card, 0)
    cards = max(1, cards - sum(len(knight.allies + knight.amours) for knight in view.knights))
    return arms / cards, menace / cards


def story_to_come(view: View, known: Survey) -> tuple[float, float, float]:
    """The chances that the next Story card is a quest, a tournament, or the end of all Allies."""
    deck = view.deck
    left = known.story.copy()
    for card in (*view.story_discards, *view.waiting, view.card):
        if card is not None:
            left[card] -= 1
    if left.total() <= 0:
        left = known.story
    cards = left.total()
    return (
        sum(left[card.name] for card in deck.quests) / cards,
        sum(left[card.name] for card in deck.tournaments) / cards,
        sum(left[card.name] for card in deck.events if card.effect.do == "discard-allies") / cards,
    )
