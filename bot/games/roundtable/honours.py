"""Something true and to its credit for each seat of a finished game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bot.games.roundtable.deck import Card
from bot.games.roundtable.history import Happening
from bot.games.roundtable.outcomes import Outcome, outcomes

Deed = Literal["close-call", "mightiest", "tournaments", "quests", "felled", "sponsored", "played"]


class Honour(NamedTuple):
    deed: Deed
    n: int
    against: int = 0  # the foe's total, in a close call
    card: Card | None = None


def honours(history: Sequence[Happening], seats: int) -> list[Honour]:
    """By seat. Each deed goes first to whoever did it best, and to one seat if others will do."""
    ended = list(outcomes(history))
    own = [{each.deed: each for each in _deeds(ended, seat)} for seat in range(seats)]
    given: dict[int, Honour] = {}
    deeds: tuple[Deed, ...] = ("mightiest", "close-call", "tournaments", "quests", "felled")
    for only_the_best in (True, False):
        for deed in (*deeds[not only_the_best :], "sponsored"):
            done = [seat for seat in range(seats) if deed in own[seat]]
            best = max((_merit(own[seat][deed]) for seat in done), default=None)
            left = [seat for seat in done if seat not in given]
            if not left or any(each.deed == deed for each in given.values()):
                continue
            seat = max(left, key=lambda seat: _merit(own[seat][deed]))
            if not only_the_best or _merit(own[seat][deed]) == best:
                given[seat] = own[seat][deed]
    return [
        given.get(seat) or next(each for each in own[seat].values() if each.deed != "mightiest")
        for seat in range(seats)
    ]


def _merit(honour: Honour) -> tuple[int, int]:
    return (honour.against - honour.n if honour.deed == "close-call" else 0), honour.n


def _deeds(ended: list[Outcome], seat: int) -> Iterator[Honour]:
    plays = [
        (shown, revealed, each.card)
        for each in ended
        for revealed in each.reveals
        for shown in revealed.showings
        if shown.seat == seat
    ]
    passes = [
        Honour("close-call", shown.total, revealed.foe_total, card)
        for shown, revealed, card in plays
        if shown.passed and revealed.stage is not None
    ]
    if passes:
        yield max(passes, key=_merit)
    if plays:
        yield Honour("mightiest", max(shown.total for shown, _, _ in plays))
    won = [each for each in ended if seat in each.winners]
    laid = [each for each in ended if each.sponsor == seat]
    counts: dict[Deed, int] = {
        "tournaments": sum(each.sponsor is None for each in won),
        "quests": sum(each.sponsor is not None for each in won),
        "felled": sum(len(each.fell) for each in laid),
        "sponsored": len(laid),
    }
    yield from (Honour(deed, n) for deed, n in counts.items() if n)
    yield Honour("played", sum(each.card is not None for each in ended))
