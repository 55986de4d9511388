"""A Review in words, for Discord and the command line alike."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bot.games.roundtable.actions import Bid, Discard, Join, Move, Pass, Play, Sponsor
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.review.choices import Reason, Verdict
from bot.games.roundtable.review.course import TurningPoint
from bot.games.roundtable.review.secrets import Secret
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View
from bot.i18n import Figure, Translator, mark

NO_MISTAKE = mark("No mistake stands out from the noise.")
PASSES = {
    "sponsor": mark("do not sponsor"),
    "join": mark("stay out of the quest"),
    "enter": mark("stay out of the tournament"),
    "bid": mark("leave the bidding"),
}


@dataclass(frozen=True)
class Words:
    tr: Translator
    card: Callable[[Card], str]  # a name as it is to be shown
    seat: Callable[[int], str]

    def occasion(self, view: View) -> str:
        tr = self.tr
        if view.card is None:
            return tr("The final tournament") if view.final else tr("Turn {n}", n=view.turn)
        title = tr("Turn {n}: {card}", n=view.turn, card=self.card(view.card))
        if view.quest and view.awaited[view.me].kind in ("play", "bid"):
            stage, stages = view.quest.stage + 1, len(view.quest.sizes)
            return tr("{turn}, stage {stage} of {stages}", turn=title, stage=stage, stages=stages)
        return title

    def move(self, view: View, move: Move) -> str:
        return "; ".join([self._deed(view, move), *self._asides(move)])

    def _deed(self, view: View, move: Move) -> str:
        tr, kind = self.tr, view.awaited[view.me].kind
        match move:
            case Play(cards):
                total = view.strength(view.me, cards, move.strikes)
                if not cards:
                    return tr("play nothing, for a total of {total}", total=total)
                return tr(
                    "play {cards}, for a total of {total}", cards=self._sum(cards), total=total
                )
            case Sponsor(stages):
                laid = " / ".join(self._stage(view, pile) for pile in stages)
                return tr("sponsor with {stages}", stages=laid)
            case Join():
                return tr("join the quest") if kind == "join" else tr("enter the tournament")
            case Pass():
                return tr(PASSES[kind])
            case Bid(amount):
                return tr("bid {n}", n=amount)
            case Discard(cards):
                return (
                    tr("discard {cards}", cards=self._list(cards))
                    if cards
                    else tr("discard nothing")
                )

    def _asides(self, move: Move) -> Iterator[str]:
        fielded = () if isinstance(move, Play) else move.allies
        if isinstance(move, Bid) and move.amour:
            fielded += (move.amour,)
        if fielded:
            yield self.tr("put {cards} into play", cards=self._list(fielded))
        for strike in move.strikes:
            names = {"ally": self.card(strike.ally), "card": self.card(strike.card)}
            yield self.tr("strike {ally} with {card}", **names)

    def _stage(self, view: View, pile: Cards) -> str:
        if pile[0] in view.deck.test:
            return self.card(pile[0])
        return f"{self._sum(pile)} ({pile_total(view.deck, view.quest_card, pile)})"

    def _sum(self, cards: Cards) -> str:
        return " + ".join(map(self.card, cards))

    def _list(self, cards: Cards) -> str:
        copies = Counter(cards).items()
        return self.tr.list(self.card(card) + (f" ×{n}" if n > 1 else "") for card, n in copies)

    def worth(self, verdict: Verdict) -> str:
        worse, better = sorted((verdict.chance, verdict.other_chance))
        return self.tr(
            "Your chance of winning the game: {better} instead of {worse}.",
            better=percent(better),
            worse=percent(worse),
        )

    def reason(self, reason: Reason) -> str:
        """Of the better of two moves."""
        tr = self.tr
        chances = {"better": percent(reason.better), "worse": percent(reason.worse)}
        shields = {"better": Figure(reason.better), "worse": Figure(reason.worse)}
        match reason.why:
            case "wins":
                return tr(
                    "It wins the game this turn {better} of the time, not {worse}.", **chances
                )
            case "stops":
                return tr("A rival wins this turn {better} of the time, not {worse}.", **chances)
            case "fee":
                return tr(
                    "Shields that it earns you, on average: {better}, not {worse}.", **shields
                )
            case "prize":
                return tr("It takes the prize {better} of the time, not {worse}.", **chances)
            case "gift":
                return tr(
                    "Shields that your rivals gain, on average: {better}, not {worse}.", **shields
                )
            case "keeps":
                keeps = tr("It keeps {cards} for later.", cards=self._list(reason.kept))
                prize = tr("It takes the prize {better} of the time, against {worse}.", **chances)
                return f"{keeps} {prize}" if reason.worse or reason.better else keeps
            case "draws":
                return tr("It draws you fresh cards for the turns to come.")
            case "later":
                return tr("It leaves you better placed for the turns to come.")

    def turning_point(self, point: TurningPoint) -> str:
        return self.tr(
            "The turning point was turn {turn}, {card}: {name} went from {before} to {after}.",
            turn=point.turn,
            card=self.card(point.card),
            name=self.seat(point.seat),
            before=percent(point.before),
            after=percent(point.after),
        )

    def secret_quest(self, secret: Secret) -> str:
        names = {"quest": self.card(secret.quest), "name": self.seat(secret.sponsor)}
        return self.tr("Turn {turn}: {quest}, laid by {name}", turn=secret.turn, **names)

    def secret(self, secret: Secret) -> str:
        tr = self.tr
        pile = self._sum(secret.pile) + ("" if secret.total is None else f" ({secret.total})")
        said = [tr("Stage {stage} was {cards}.", stage=secret.stage + 1, cards=pile)]
        if not secret.reached:
            said.append(tr("Nobody reached it."))
        if secret.trick == "bluff":
            said.append(tr("A bluff: so thick a pile is usually about {n}.", n=secret.usual))
        elif secret.trick == "trap":
            said.append(tr("A trap: a single card there is usually about {n}.", n=secret.usual))
        return " ".join(said)


def percent(chance: float) -> Figure:
    return Figure(chance, "0%")
