"""A seat's position as numbers, on scales that suit any deck."""

from bot.games.roundtable.deck import Cards
from bot.games.roundtable.opponents import card_counting, chances, facts, sponsoring
from bot.games.roundtable.opponents.survey import Odds, Survey, survey
from bot.games.roundtable.view import View

KINDS = ("sponsor", "stage", "tournament", "enter", "bid", "discard")


class Position:
    """What the champion works out once for a decision, whichever move it then weighs."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.known = known = survey(view)
        self.scale = 3 * known.unit
        self.kind = _kind(view)
        self.counted = card_counting.read_history(view, known)
        seats = range(len(view.knights))
        self.needs = [view.shields_to_win(seat) for seat in seats]
        self.standing = [view.strength(seat) for seat in seats]
        self.weapons = [self.counted.weapons(view, known, seat) for seat in seats]
        self.rivals = sorted(facts.rivals(view), key=self.needs.__getitem__)  # the leader first
        self.opponents = [seat for seat in self.rivals if seat in view.contenders]
        self.prize = _prize(view, self.kind)
        self.ahead: list[Odds | None] = chances.stages_ahead(view) if view.quest else []
        self.hand = hand_figures(known, view.hand)

    def reach(self, seat: int) -> float:
        """The most that a rival is likely able to show in one play."""
        return self.standing[seat] + self.counted.arms(self.view, self.known, seat)

    def figures(self) -> list[float]:
        view, known, me = self.view, self.known, self.view.me
        need, offers = self.needs[me], self.counted.refusals + self.counted.sponsorships
        arms, menace = card_counting.unseen_averages(view, known)
        figures = [
            *(self.kind == kind for kind in KINDS),
            view.rules.tests,
            need / known.goal,
            need <= self.prize,
            facts.would_promote(view, me, self.prize),
            (self.needs[self.rivals[0]] - need) / known.goal * 2,
            self.prize / known.goal * 5,
            self.standing[me] / self.scale,
            (self.counted.refusals + 1) / (offers + 2),
            arms / known.unit,
            menace / known.unit,
            *card_counting.story_to_come(view, known),
            len(view.queue) / 3,
            len(self.opponents) / 3,
            any(self.needs[seat] <= self.prize for seat in self.opponents),
            view.tie_break,
            *self.hand,
            *self._quest_figures(),
        ]
        for place in range(3):
            figures += self._rival_figures(place)
        fee = view.rules.sponsor_fee
        credit = 0.0 if fee else sponsoring.credit(view, self.counted)
        return [*figures, fee, credit / known.goal * 4]

    def _rival_figures(self, place: int) -> list[float]:
        if place >= len(self.rivals):
            return [1.0] + [0.0] * 8
        view, seat = self.view, self.rivals[place]
        return [
            self.needs[seat] / self.known.goal,
            self.needs[seat] <= self.prize,
            seat in view.contenders,
            seat in view.queue,
            self.standing[seat] / self.scale,
            self.weapons[seat] / self.scale / 3,
            view.knights[seat].hand_size / view.deck.opening_hand / 2,
            self.counted.lately[seat] / self.scale / 2,
            self.counted.jousted[seat] / self.scale / 2,
        ]

    def _quest_figures(self) -> list[float]:
        quest = self.view.quest
        if quest is None:
            stages = self.view.quest_card.stages if self.kind == "sponsor" else 0
            return [stages / 3] + [0.0] * 7
        means = [odds.mean / self.scale if odds else 0.0 for odds in self.ahead] or [0.0]
        return [
            len(self.ahead) / 3,
            len(self.ahead) == 1,
            quest.revealed / 3,
            (quest.sizes[quest.stage] - 1) / 2,
            (max(quest.sizes) - 1) / 2,
            means[0],
            max(means),
            any(pile and pile[0] in self.view.deck.test for pile in quest.piles),
        ]


def hand_figures(known: Survey, hand: Cards) -> list[float]:
    """A hand, in the deck's order, as its strength for fighting and for sponsoring."""
    deck, weapons, unit = known.deck, known.weapons, known.unit
    foe_cards = deck.foe
    by_copy = [0, 0, 0]  # the strength of the first, second and further copies of weapons
    strengths = set()
    foes = strikers = allies = amours = tests = copy = 0
    previous = None
    for card in hand:
        if card in weapons:
            copy = min(2, copy + 1) if card == previous else 0
            by_copy[copy] += weapons[card]
            previous = card
        elif card in foe_cards:
            foe = foe_cards[card]
            foes += 1
            strikers += foe.power is not None
            strengths.add(foe.strength)
        elif card in deck.ally:
            allies += deck.ally[card].strength
        elif card in deck.amour:
            amours += deck.amour[card].strength
        else:
            tests += 1
    return [
        by_copy[0] / unit / 4,
        by_copy[1] / unit / 4,
        by_copy[2] / unit / 4,
        allies / unit / 2,
        amours / unit / 2,
        foes / 8,
        len(strengths) / 4,
        max(strengths, default=0) / unit / 3,
        strikers / 2,
        min(tests, 1) / 2,
        len(hand) / deck.opening_hand / 2,
    ]


def _kind(view: View) -> str:
    kind = view.awaited[view.me].kind
    if kind == "play":
        return "stage" if view.quest else "tournament"
    return kind if kind in KINDS else "discard"


def _prize(view: View, kind: str) -> int:
    if kind == "sponsor" or view.quest:
        return view.quest_prize
    if kind == "enter":
        return view.prize + len(view.contenders) + len(view.queue) + 1
    return view.prize
