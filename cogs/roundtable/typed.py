"""Cards as people type them: any case, spacing or separator, and part of a name if it is clear."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.games.contract import Refusal
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.view import View
from bot.games.spelling import folded

LONGEST = 600  # characters of a typed move
SEPARATORS = r"[/+,;]"
NOTHING = ("", "nothing", "none")
FILLER = ("and", "with", "a", "an", "the", "&", "-")
COPIES = re.compile(
    r"(?:([1-9]\d?)\s*[x×*]?\s+)?(.*?)(?:\s*[x×*]\s*([1-9]\d?))?", re.IGNORECASE | re.DOTALL
)


def read_cards(view: View, typed: str) -> Cards:
    pieces = re.split(SEPARATORS, unicodedata.normalize("NFKC", typed[:LONGEST]))
    return tuple(card for piece in pieces for card in _read_piece(view, piece.strip()))


def read_layout(view: View, typed: str) -> Layout:
    """Stages are split at `/`, or without any, before each foe or Test."""
    if "/" in typed:
        return tuple(read_cards(view, stage) for stage in typed.strip(" /").split("/"))
    stages: list[Cards] = []
    for card in read_cards(view, typed):
        if not stages or card in view.deck.foe or card in view.deck.test:
            stages.append(())
        stages[-1] += (card,)
    return tuple(stages)


def completions(typed: str, cards: Sequence[Card]) -> Iterator[str]:
    """What has been typed, with its last card finished in each way that is possible."""
    last = re.split(SEPARATORS, typed)[-1].lstrip()
    before = typed[: len(typed) - len(last)]
    used = [_fold(piece) for piece in re.split(SEPARATORS, before)]
    for card in dict.fromkeys(cards):
        if _fold(last) in _fold(card) and used.count(_fold(card)) < cards.count(card):
            yield before + card


def _read_piece(view: View, piece: str) -> list[Card]:
    if whole := _exactly(view, piece):
        return [whole]
    if folded(piece) in NOTHING:
        return []
    counted = COPIES.fullmatch(piece)
    if counted and (counted[1] or counted[3]) and (card := _one(view, counted[2])):
        return [card] * int(counted[1] or counted[3])

    # With no separator left, take the longest run of words that names a card each time.
    cards, words = [], piece.split()
    while words:
        runs = (" ".join(words[:size]) for size in range(min(len(words), 8), 0, -1))
        run, card = next(
            ((run, card) for run in runs if (card := _one(view, run))), (words[0], None)
        )
        if card:
            cards.append(card)
        elif folded(run) not in FILLER:
            raise Refusal(_not_understood(view, " ".join(words)))
        words = words[len(run.split()) :]
    return cards


def _exactly(view: View, text: str) -> Card | None:
    for same in (_spelling, _fold):
        wanted = same(text)
        found = [card for card in view.deck.adventure if wanted and same(card) == wanted]
        if len(found) == 1:
            return found[0]
    return None


def _one(view: View, text: str) -> Card | None:
    stem = re.sub(r"(?i)(?<=\w\w)[es]$", "", text)  # "swords", "battle axe"
    if card := _exactly(view, text) or _exactly(view, stem):
        return card
    partly = _partly(view, text) or _partly(view, stem)
    return partly[0] if len(partly) == 1 and folded(text) not in FILLER else None


def _partly(view: View, text: str) -> list[Card]:
    """The cards in hand with a word that begins so."""
    wanted = _fold(text)
    return [
        card
        for card in dict.fromkeys(view.hand)
        if len(wanted) > 1 and any(tail.startswith(wanted) for tail in _tails(card))
    ]


def _tails(card: Card) -> Iterator[str]:
    words = re.split(r"[\s-]+", card)
    return (_fold("".join(words[first:])) for first in range(len(words)))


def _not_understood(view: View, text: str) -> str:
    if len(partly := _partly(view, text) or _partly(view, text.split()[0])) > 1:
        return f'"{text}" could be {" or ".join(partly)}. Type more of the name.'
    names = {_fold(card): card for card in view.deck.adventure}
    near = difflib.get_close_matches(_fold(text), names, n=1)
    return f'I know no card called "{text}".' + (f" Did you mean {names[near[0]]}?" if near else "")


_spelling = lru_cache(maxsize=1024)(folded)


@lru_cache(maxsize=1024)
def _fold(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())
