"""The public history in sentences: at length, or in small print to go beside a picture."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import groupby
from typing import Any

from bot.art.roundtable import words
from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Event
from bot.i18n import Phrase, Translator, mark, phrase, plural_phrase
from bot.matches.details import Note
from bot.rankings.places import forfeited
from cogs.presenting import news
from cogs.presenting.wording import named, player
from cogs.roundtable.cardtext import grouped, rank_name
from cogs.roundtable.match import SeenTable
from cogs.ui.screen import Log
from cogs.ui.text import card_words, small

NewsItem = h.Happening | Note

SMALL_TALK = (h.Declined, h.Joined, h.Deployed, h.BidMade, h.Looked, h.Trimmed, h.Reshuffled)
SHUFFLED = {
    "adventure": mark("The Adventure discards were shuffled into a new deck."),
    "story": mark("The Story discards were shuffled into a new deck."),
}
STAGE = (mark("{who} ❌ fell: **{total}**"), mark("{who} ✅ passed: **{total}**"))
ROUND = (mark("{who} ❌ beaten: **{total}**"), mark("{who} ✅ highest: **{total}**"))


class _Fee(h.ShieldsChanged):
    """A sponsor's shields, which the history does not tell from a finisher's."""


class Detail(IntEnum):
    """How much small print tells."""

    GIST = 0  # who fell, and what moved the standings
    OUTCOMES = 1  # and the totals of the latest reveal
    LAST_CARDS = 2  # and its cards
    ALL = 3


def turn_start(history: Sequence[NewsItem], turn: int) -> int:
    """Where a turn begins in the history, or its end for a turn still to come."""
    starts = (
        place
        for place, entry in enumerate(history)
        if isinstance(entry, h.TurnBegan) and entry.turn >= turn
    )
    return next(starts, len(history))


def chronicle(
    history: Sequence[h.Happening], notes: Iterable[Note], start: int = 0
) -> list[NewsItem]:
    """The history from `start`, with each of these notes in its place."""
    entries: list[NewsItem] = list(history[start:])
    for note in reversed([*notes]):
        entries.insert(max(0, note.events - start), note)
    return entries


def log(
    tr: Translator, match: SeenTable, entries: Sequence[NewsItem], brief: str | None = None
) -> Log | None:
    told = tuple(Narrator(tr, match).at_length(entries))
    return Log(told, overflow(tr), brief) if told else None


def overflow(tr: Translator) -> str:
    return small(tr("Earlier moves are under History."))


class Narrator:
    def __init__(self, tr: Translator, match: SeenTable, detail: Detail | None = None) -> None:
        self._tr, self._match, self._detail = tr, match, detail

    def at_length(self, entries: Sequence[NewsItem]) -> Iterator[str]:
        for entry, sentence in self._sentences(entries):
            yield sentence
            if isinstance(entry, h.Revealed):
                for shown in entry.showings:
                    verdict = (ROUND if entry.stage is None else STAGE)[shown.passed]
                    yield self._tr(verdict, who=self._name(shown.seat), total=shown.total)
                    yield small(grouped(self._tr, shown.cards) or self._tr("No cards"))

    def in_brief(self, entries: Sequence[NewsItem]) -> list[str]:
        """Sentences run on, with a new line for each turn, reveal and note."""
        if self._detail != Detail.ALL:
            entries = [entry for entry in entries if not isinstance(entry, SMALL_TALK)]
        if self._detail == Detail.GIST:
            entries = _gist(entries)
        last = next((each for each in reversed(entries) if isinstance(each, h.Revealed)), None)
        told = [""]
        for entry, sentence in self._sentences(entries):
            if isinstance(entry, h.TurnBegan | h.FinalBegan | Note):
                told.append(sentence)
            elif not isinstance(entry, h.Revealed):
                told[-1] = f"{told[-1]} {sentence}".lstrip()
            elif self._detail == Detail.ALL or (self._detail and entry is last):
                told += [sentence, *self._showings(entry), ""]
            elif entry.stage is not None:
                told.append(self._who_fell(entry, entry.stage))
            else:
                best = [self._total(each) for each in entry.showings if each.passed]
                told.append(self._tr("⚔️ Highest: {players}.", players=best))
        return [small(line) for line in told if line]

    def _showings(self, revealed: h.Revealed) -> Iterator[str]:
        for passed, sign in ((True, "✅"), (False, "❌")):
            alike = [each for each in revealed.showings if each.passed == passed]
            armed = [each for each in alike if each.cards and self._detail != Detail.OUTCOMES]
            for each in armed:
                yield f"{sign} {self._total(each)} · {grouped(self._tr, each.cards)}"
            if rest := [self._total(each) for each in alike if each not in armed]:
                yield f"{sign} {', '.join(rest)}"

    def _total(self, shown: h.Showing) -> str:
        return f"{self._name(shown.seat)}\N{NO-BREAK SPACE}**{shown.total}**"

    def _who_fell(self, revealed: h.Revealed, stage: int) -> str:
        fallen = [self._name(each.seat) for each in revealed.showings if not each.passed]
        values = {"stage": stage + 1, "total": revealed.foe_total, "who": fallen}
        if not fallen:
            return self._tr("⚔️ Stage {stage} was **{total}**: nobody fell.", **values)
        return self._tr.plural(
            "⚔️ Stage {stage} was **{total}**: {who} fell.",
            "⚔️ Stage {stage} was **{total}**: {who} fell.",
            len(fallen),
            **values,
        )

    def _name(self, seat: int) -> str:
        return (named if self._detail is None else player)(self._tr, self._match, seat)

    def _sentences(self, entries: Sequence[NewsItem]) -> Iterator[tuple[NewsItem, str]]:
        """Players who did the same thing, one after another, share a sentence."""
        ordered = _shields_first(_with_fees(entries))
        groups = [list(group) for _, group in groupby(ordered, _apart_from_who)]
        for group, following in zip(
            groups, [*(each[0] for each in groups[1:]), None], strict=False
        ):
            first = group[0]
            if isinstance(following, h.Unsponsored) and isinstance(first, h.Declined):
                continue
            if isinstance(first, _Fee):
                fee = mark("{who} earned {shields} as sponsor.")
                yield (
                    first,
                    self._tr(fee, who=self._name(first.seat), shields=words.shields(first.change)),
                )
                continue
            if isinstance(first, Note):
                yield first, news.told(self._tr, self._match, first)
                continue
            seats = getattr(first, "seats", [getattr(each, "seat", 0) for each in group])
            everyone = len(set(seats)) == len(self._match.seats) > 2
            told = (everyone and _by_everyone(first)) or self._told(first, len(seats))
            if told:
                yield first, self._tr(told, who=[self._name(seat) for seat in seats])

    def _told(self, happening: h.Happening, n: int) -> Phrase | None:
        return _answer(happening, n) or self._deed(happening, n) or self._turn_of_events(happening)

    def _deed(self, happening: h.Happening, n: int) -> Phrase | None:
        tr = self._tr
        match happening:
            case h.Deployed(cards=cards):
                return phrase("{who} put {cards} into play.", cards=grouped(tr, cards))
            case h.Struck(card=card, victim=victim, ally=ally):
                return phrase(
                    "{who} sent {card} against {victim}, who lost {ally}.",
                    card=card_words(tr, card),
                    victim=self._name(victim),
                    ally=card_words(tr, ally),
                )
            case h.Drew(count=count):
                cards_drawn = words.cards(count)
                return plural_phrase(
                    "{who} drew {cards}.", "{who} drew {cards}.", n, cards=cards_drawn
                )
            case h.GaveUp(cards=()):
                return plural_phrase(
                    "{who} had nothing to discard.", "{who} had nothing to discard.", n
                )
            case h.GaveUp(cards=cards):
                return plural_phrase(
                    "{who} discarded {cards}.",
                    "{who} discarded {cards}.",
                    n,
                    cards=grouped(tr, cards),
                )
            case h.ShieldsChanged(change=change) if change > 0:
                return plural_phrase(
                    "{who} gained {shields}.",
                    "{who} gained {shields}.",
                    n,
                    shields=words.shields(change),
                )
            case h.ShieldsChanged(change=change):
                return plural_phrase(
                    "{who} lost {shields}.",
                    "{who} lost {shields}.",
                    n,
                    shields=words.shields(-change),
                )
            case h.Promoted(rank=rank):
                return plural_phrase(
                    "{who} rose to **{rank}**.",
                    "{who} rose to **{rank}**.",
                    n,
                    rank=rank_name(tr, self._match.deck, rank),
                )
            case h.Tied():
                return phrase("{who} tied, and play one more round.")
            case h.FinalBegan():
                return phrase("🏰 {who} meet in a final tournament.")
            case h.Won(seats):
                return self._victory(seats, n)
        return None

    def _victory(self, seats: Sequence[int], n: int) -> Phrase:
        if any(forfeited(self._match.seats[seat]) for seat in seats):  # the stand-in got there
            return phrase("🏰 The Round Table is reached, which ends the game.")
        return plural_phrase("👑 {who} won the game.", "👑 {who} won the game.", n)

    def _turn_of_events(self, happening: h.Happening) -> Phrase | None:
        tr = self._tr
        match happening:
            case h.TurnBegan():
                return self._turn(happening)
            case h.Revealed(stage=None):
                return phrase("⚔️ The plays are revealed:")
            case h.Revealed(stage=int(stage), pile=pile, foe_total=total):
                cards = grouped(tr, pile, " + ")
                return phrase(
                    "⚔️ Stage {n}: {cards} = **{total}**", n=stage + 1, cards=cards, total=total
                )
            case h.TestRevealed(stage=stage, test=test, minimum=minimum):
                return phrase(
                    "⚖️ Stage {n} is **{card}**. Bidding opens at {bid}.",
                    n=stage + 1,
                    card=card_words(tr, test),
                    bid=minimum,
                )
            case h.Unsponsored():
                return phrase("Nobody sponsored the quest.")
            case h.QuestEnded(finishers=()):
                return phrase("Nobody finished the quest.")
            case h.TournamentOff():
                return phrase("With fewer than two entrants, the tournament was not held.")
            case h.Reshuffled(deck=deck):
                return phrase(SHUFFLED[deck])
        return None

    def _turn(self, began: h.TurnBegan) -> Phrase:
        card = self._match.deck.story[began.card]
        values = {"n": began.turn, "card": card_words(self._tr, card.name)}
        # What an Event did is told next, unless it waits for a quest.
        if isinstance(card, Event) and (
            self._detail not in (Detail.GIST, Detail.OUTCOMES) or card.effect.do == "quest-bonus"
        ):
            effect = words.effect(self._tr, card.effect)
            return phrase(
                "📜 Turn {n}: {name} drew **{card}**. {effect}",
                name=self._name(began.drawer),
                effect=effect,
                **values,
            )
        if self._detail in (None, Detail.ALL):
            return phrase(
                "📜 Turn {n}: {name} drew **{card}**.", name=self._name(began.drawer), **values
            )
        return phrase("📜 Turn {n}: **{card}**.", **values)


def _gist(entries: Sequence[NewsItem]) -> list[NewsItem]:
    """Without a sponsor's draw, or the last stages if the shields tell who passed them."""
    kept: list[NewsItem] = []
    ended = False
    for entry in entries:
        if isinstance(entry, h.QuestEnded):
            while kept and _uneventful(kept[-1]):
                kept.pop()
        ended = isinstance(entry, h.QuestEnded) or (ended and not isinstance(entry, h.TurnBegan))
        if not (ended and isinstance(entry, h.Drew)):
            kept.append(entry)
    return kept


def _uneventful(entry: NewsItem) -> bool:
    stage = isinstance(entry, h.Revealed) and entry.stage is not None
    return stage and all(each.passed for each in getattr(entry, "showings", ()))


def _with_fees(entries: Sequence[NewsItem]) -> Iterator[NewsItem]:
    finishers = None
    for entry in entries:
        if isinstance(entry, h.QuestEnded | h.TurnBegan | h.FinalBegan):
            finishers = getattr(entry, "finishers", None)
        if (
            isinstance(entry, h.ShieldsChanged)
            and finishers is not None
            and entry.seat not in finishers
        ):
            yield _Fee(entry.seat, entry.change)
        else:
            yield entry


def _shields_first(entries: Iterable[NewsItem]) -> Iterator[NewsItem]:
    """So that those who share a prize share a sentence, whoever it promotes."""
    for _, run in groupby(entries, lambda each: isinstance(each, h.ShieldsChanged | h.Promoted)):
        yield from sorted(run, key=lambda each: isinstance(each, h.Promoted))


def _apart_from_who(entry: Any) -> object:
    shared = h.Declined | h.Joined | h.Drew | h.Trimmed | h.GaveUp | h.ShieldsChanged | h.Promoted
    return replace(entry, seat=0) if isinstance(entry, shared) else object()


def _by_everyone(happening: h.Happening) -> Phrase | None:
    match happening:
        case h.Drew(count=count):
            return phrase("Everyone drew {cards}.", cards=words.cards(count))
        case h.ShieldsChanged(change=change) if change > 0:
            return phrase("Everyone gained {shields}.", shields=words.shields(change))
        case h.Joined(kind="enter"):
            return phrase("Everyone entered.")
        case h.Declined(kind="enter"):
            return phrase("Nobody entered.")
    return None


def _answer(happening: h.Happening, n: int) -> Phrase | None:
    """`n` is how many did it, which decides the verb in most languages."""
    match happening:
        case h.Declined(kind="sponsor"):
            return plural_phrase("{who} did not sponsor.", "{who} did not sponsor.", n)
        case h.Declined(kind="join"):
            return plural_phrase("{who} stayed home.", "{who} stayed home.", n)
        case h.Declined(kind="enter"):
            return plural_phrase("{who} did not enter.", "{who} did not enter.", n)
        case h.Declined():
            return plural_phrase(
                "{who} left the bidding, and the quest.",
                "{who} left the bidding, and the quest.",
                n,
            )
        case h.Joined(kind="join"):
            return plural_phrase("{who} joined the quest.", "{who} joined the quest.", n)
        case h.Joined():
            return plural_phrase("{who} entered.", "{who} entered.", n)
        case h.Sponsored(sizes=sizes):
            return phrase("{who} sponsored, laying {cards}.", cards=words.cards(sum(sizes)))
        case h.BidMade(amount=amount):
            return phrase("{who} bid {amount}.", amount=amount)
        case h.TestPassed(paid=paid):
            return phrase("{who} passed the Test, discarding {cards}.", cards=words.cards(paid))
        case h.Looked(stage=stage):
            return phrase("{who} looked at stage {stage}.", stage=stage + 1)
        case h.Trimmed(count=count):
            return plural_phrase(
                "{who} discarded {cards} to the hand limit.",
                "{who} discarded {cards} to the hand limit.",
                n,
                cards=words.cards(count),
            )
    return None
