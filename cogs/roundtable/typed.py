"""Cards as people type them: any case, spacing or separator, and part of a name if it is clear."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.games.contract import Refusal
from bot.games.normalize import folded
from bot.games.roundtable import options
from bot.games.roundtable.actions import Bid, Move, Play, Strike
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.stakes import without_handing_over
from bot.games.roundtable.suggestions import suggest_sponsoring
from bot.games.roundtable.view import View
from bot.i18n import ENGLISH, Either, Phrase, Translator, term
from bot.i18n.letters import as_typed, bare

LONGEST = 600  # characters of a typed move
SEPARATORS = r"[/+,;]"
STRAY = " .!\"'"  # a phone ends with a full stop after two spaces
NOTHING = term("typed for no card", "nothing, none")
FILLER = term("typed between cards", "and, with, a, an, the")
JOINERS = ("&", "-", "--", ".")
COPIES = re.compile(
    r"(?:([1-9]\d?)\s*[x\u0445×*]?\s+)?(.*?)(?:\s*[x\u0445×*]\s*([1-9]\d?))?",
    re.IGNORECASE | re.DOTALL,
)


def read_cards(view: View, typed: str, tr: Translator = ENGLISH) -> Cards:
    pieces = re.split(SEPARATORS, _plain(view.deck.adventure, typed))
    return tuple(card for piece in pieces for card in _read_piece(tr, view, piece.strip()))


def read_layout(view: View, typed: str, tr: Translator = ENGLISH) -> Layout:
    """Stages are split at `/`, or without any, before each foe or Test."""
    typed = _plain(view.deck.adventure, typed)
    if "/" in typed:
        return tuple(read_cards(view, stage, tr) for stage in typed.strip(" /.").split("/"))
    stages: list[Cards] = []
    for card in read_cards(view, typed, tr):
        if not stages or card in view.deck.foe or card in view.deck.test:
            stages.append(())
        stages[-1] += (card,)
    return tuple(stages)


def read_strikes(view: View, typed: str, tr: Translator) -> tuple[Strike, ...]:
    """The Allies to strike, each paired with a Mordred from the hand."""
    targets, strikers = options.targets(view), options.strikers(view)
    strikes = []
    for ally in read_cards(view._replace(hand=tuple(ally for _, ally in targets)), typed, tr):
        owners = {seat for seat, target in targets if target == ally}
        if not strikers:
            raise Refusal("You hold no card that can strike an Ally just now.")
        if not owners:
            raise Refusal("No rival has {ally} in play.", ally=tr.card(ally))
        if len(owners) > 1:
            raise Refusal(
                "Several rivals have {ally}. Choose whose on your panel.", ally=tr.card(ally)
            )
        strikes.append(Strike(strikers.pop(0), owners.pop(), ally))
    return tuple(strikes)


def with_extras(
    view: View, action: Move, allies: str | None, strike: str | None, tr: Translator
) -> Move:
    """The move, with the Allies and strikes that go with it under the full rules."""
    cards, strikes = read_cards(view, allies or "", tr), read_strikes(view, strike or "", tr)
    if isinstance(action, Play):
        return Play(action.cards + cards, strikes)
    amour = next((card for card in cards if card in view.deck.amour), None)
    if isinstance(action, Bid) and amour:
        return Bid(action.amount, amour, allies=options.without(cards, (amour,)), strikes=strikes)
    return replace(action, allies=cards, strikes=strikes)


def suggest_cards(view: View, typed: str, tr: Translator) -> list[str]:
    """For the decision itself."""
    deck = view.deck
    match view.decision:
        case (_, "sponsor"):
            layout = None if typed else suggest_sponsoring(view).layout
            layout = layout and without_handing_over(view, layout)
            piles = [" + ".join(map(tr.card, pile)) for pile in layout or ()]
            cards = [card for card in view.hand if card not in deck.ally and card not in deck.amour]
            return [*filter(None, [" / ".join(piles)]), *completions(typed, cards, tr)]
        case (_, "play"):
            return list(completions(typed, options.playable(view), tr))
        case (_, "pay" | "trim" | "tribute"):
            return list(completions(typed, options.debt(view).among, tr))
    return []


def suggest_allies(view: View, typed: str, tr: Translator) -> list[str]:
    return list(completions(typed, options.asides(view), tr))


def suggest_strikes(view: View, typed: str, tr: Translator) -> list[str]:
    targets = options.targets(view) if options.strikers(view) else []
    return list(completions(typed, [ally for _, ally in targets], tr))


def completions(typed: str, cards: Sequence[Card], tr: Translator = ENGLISH) -> Iterator[str]:
    """What has been typed, with its last card finished in each way that is possible."""
    typed = _plain(cards, typed)
    last = re.split(SEPARATORS, typed)[-1].lstrip()
    before = typed[: len(typed) - len(last)]
    used = [_fold(piece) for piece in re.split(SEPARATORS, before)]
    for card in dict.fromkeys(cards):
        names = set(map(_fold, _names(tr, card)))
        spare = sum(map(used.count, names)) < cards.count(card)
        if spare and any(_fold(last) in name for name in names):
            yield before + tr.card(card)


def _names(tr: Translator, card: Card) -> tuple[str, str]:
    return card, tr.card(card)


def _is_one_of(tr: Translator, words: Phrase, text: str) -> bool:
    return folded(text) in re.split(r"\s*,\s*", folded(f"{words}, {tr(words)}"))


def _is_filler(tr: Translator, text: str) -> bool:
    return folded(text) in JOINERS or _is_one_of(tr, FILLER, text)


def _plain(cards: Iterable[Card], typed: str) -> str:
    """A card's name keeps whatever in it would otherwise be taken for a separator."""
    odd = [card for card in cards if re.search(SEPARATORS, as_typed(card))]
    typed = as_typed(typed[:LONGEST])
    for name in sorted(map(as_typed, odd), key=len, reverse=True):
        joined = re.sub(SEPARATORS, "-", name).replace("\\", "")
        typed = re.sub(re.escape(name), joined, typed, flags=re.IGNORECASE)
    return typed


def _read_piece(tr: Translator, view: View, piece: str) -> list[Card]:
    if whole := _exactly(tr, view, piece):
        return [whole]
    piece = piece.strip(STRAY) or piece
    if not folded(piece) or _is_one_of(tr, NOTHING, piece):
        return []
    counted = COPIES.fullmatch(piece)
    if counted and (counted[1] or counted[3]) and (card := _one(tr, view, counted[2])):
        return [card] * int(counted[1] or counted[3])

    # With no separator left, take the longest run of words that names a card each time.
    cards, words = [], piece.split()
    while words:
        runs = (" ".join(words[:size]) for size in range(min(len(words), 8), 0, -1))
        run, card = next(
            ((run, card) for run in runs if (card := _one(tr, view, run))), (words[0], None)
        )
        if card:
            cards.append(card)
        elif not _is_filler(tr, run):
            raise _not_understood(tr, view, " ".join(words))
        words = words[len(run.split()) :]
    return cards


def _exactly(tr: Translator, view: View, text: str) -> Card | None:
    for same in (_spelling, _fold):
        wanted = same(text)
        found = [card for card in view.deck.adventure if wanted in map(same, _names(tr, card))]
        if wanted and len(found) == 1:
            return found[0]
    return None


def _one(tr: Translator, view: View, text: str) -> Card | None:
    stem = re.sub(r"(?i)(?<=\w\w)[es]$", "", text)  # "swords", "battle axe"
    if card := _exactly(tr, view, text) or _exactly(tr, view, stem):
        return card
    partly = _partly(tr, view, text) or _partly(tr, view, stem)
    return partly[0] if len(partly) == 1 and not _is_filler(tr, text) else None


def _partly(tr: Translator, view: View, text: str) -> list[Card]:
    """The cards in hand with a word that begins so."""
    wanted = _fold(text)
    return [
        card
        for card in dict.fromkeys(view.hand)
        if len(wanted) > 1
        and any(tail.startswith(wanted) for name in _names(tr, card) for tail in _tails(name))
    ]


def _tails(name: str) -> Iterator[str]:
    words = re.split(r"[\s-]+|(?<=\b\w)['’]", name)  # "l'Amour" holds "Amour"
    return (_fold("".join(words[first:])) for first in range(len(words)))


def _not_understood(tr: Translator, view: View, text: str) -> Refusal:
    if len(partly := _partly(tr, view, text) or _partly(tr, view, text.split()[0])) > 1:
        cards = Either(map(tr.card, partly))
        return Refusal('"{text}" could be {cards}. Type more of the name.', text=text, cards=cards)
    names = {_fold(name): name for card in view.deck.adventure for name in _names(tr, card)}
    if near := difflib.get_close_matches(_fold(text), names, n=1):
        return Refusal(
            'I know no card called "{text}". Did you mean {card}?', text=text, card=names[near[0]]
        )
    return Refusal('I know no card called "{text}".', text=text)


_spelling = lru_cache(maxsize=1024)(folded)
_fold = lru_cache(maxsize=1024)(bare)
