"""How each turn came out, read from the public history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Card


@dataclass(slots=True)
class Outcome:
    """Of a Story card, or of the final tournament, which has none."""

    card: Card | None
    start: int  # its place in the history
    turn: int = 0  # 0 for the final tournament
    end: int = 0  # one past the last thing that it settled; 0 while a contest goes on
    sponsor: int | None = None
    players: set[int] = field(default_factory=set)
    reveals: list[h.Revealed] = field(default_factory=list)
    test: h.TestRevealed | None = None
    strikes: list[h.Struck] = field(default_factory=list)
    fell: dict[int, int] = field(default_factory=dict)  # seat: stage
    winners: tuple[int, ...] = ()  # or finishers
    shields: dict[int, int] = field(default_factory=dict)
    promoted: dict[int, int] = field(default_factory=dict)  # seat: rank
    drew: int = 0  # the sponsor's cards

    def concerns(self, seat: int) -> bool:
        return seat == self.sponsor or seat in self.players or seat in self.promoted

    def deciding(self, seat: int | None) -> h.Revealed | None:
        """The last reveal that this seat played in or, if there is none, the last of all."""
        own = [each for each in self.reveals if any(s.seat == seat for s in each.showings)]
        return next(reversed(own or self.reveals), None)


def outcomes(history: Sequence[h.Happening], since: int = 0) -> Iterator[Outcome]:
    """From the turn that was in play at this place in the history. The last may be unfinished."""
    first = max(0, min(since, len(history) - 1))
    while first and history[first].type not in ("turn", "final"):
        first -= 1
    outcome = None
    for place in range(first, len(history)):
        happening = history[place]
        if happening.type == "turn" or happening.type == "final":
            if outcome:
                yield outcome
            outcome = Outcome(
                getattr(happening, "card", None), place, getattr(happening, "turn", 0)
            )
        elif outcome:
            _note_play(outcome, happening)
            _note_ending(outcome, happening, place + 1)
    if outcome:
        yield outcome


def _note_play(outcome: Outcome, happening: h.Happening) -> None:
    # Told apart by `type`, which is several times quicker than `match`.
    if happening.type == "sponsored":
        outcome.sponsor = happening.seat
    elif happening.type == "joined":
        outcome.players.add(happening.seat)
    elif happening.type == "struck":
        outcome.strikes.append(happening)
    elif happening.type == "test":
        outcome.test = happening
    elif happening.type == "declined" and happening.kind == "bid" and outcome.test:
        outcome.fell[happening.seat] = outcome.test.stage
    elif happening.type == "revealed":
        outcome.reveals.append(happening)
        for shown in happening.showings:
            outcome.players.add(shown.seat)
            if happening.stage is not None and not shown.passed:
                outcome.fell[shown.seat] = happening.stage


def _note_ending(outcome: Outcome, happening: h.Happening, end: int) -> None:
    if happening.type == "revealed" and happening.stage is None:
        leaders = tuple(shown.seat for shown in happening.showings if shown.passed)
        if len(leaders) > 1 and len(outcome.reveals) == 1:
            return  # a tie-break follows
        outcome.winners = leaders
    elif happening.type == "quest-ended":
        outcome.winners = happening.finishers
    elif happening.type == "shields":
        outcome.shields[happening.seat] = happening.change
    elif happening.type == "promoted":
        outcome.promoted[happening.seat] = happening.rank
    elif happening.type == "drew" and happening.seat == outcome.sponsor:
        outcome.drew = happening.count
    elif happening.type != "tournament-off":
        return
    outcome.end = end


def shields_by_turn(history: Sequence[h.Happening], seats: int) -> list[tuple[int, ...]]:
    """Everyone's shields, with those spent on ranks: at the start and after each turn."""
    totals, turns = [0] * seats, []
    for happening in history:
        if happening.type == "turn":
            turns.append(tuple(totals))
        elif happening.type == "shields":
            totals[happening.seat] += happening.change
    return [*turns, tuple(totals)]
