"""What a game offers to those who host it, and nothing more."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import TypeAdapter

from bot.games.chance import Chance
from bot.games.decks import BaseDeck
from bot.games.raw_cards import RawCard
from bot.i18n import ENGLISH, Phrase, Translator

DeckT = TypeVar("DeckT", bound=BaseDeck)
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")
ActionT_contra = TypeVar("ActionT_contra", contravariant=True)
ViewT_co = TypeVar("ViewT_co", covariant=True)


class Refusal(Exception):
    """Why something may not be done, for the player. Nothing has changed.

    The rules give a member of their own enum of reasons. Members' text goes in the values.
    """

    def __init__(self, reason: str | Phrase, /, **values: object) -> None:
        super().__init__(reason)
        self.reason, self.values = reason, values
        self.as_written = False  # whether the cards that it names are of a deck not built in

    def words(self, tr: Translator) -> str:
        return (tr.as_written if self.as_written else tr)(self.reason, **self.values)

    def __str__(self) -> str:
        return self.words(ENGLISH)


class Decision(NamedTuple):
    """A question put to one seat. No number is used twice in a game."""

    number: int
    kind: str


@dataclass(frozen=True, slots=True)
class Placing:
    """How one seat finished. Seats that tie share a place."""

    place: int
    score: int
    tiebreak: int


class Tally(NamedTuple):
    """How often something happened in a game, out of the times that it could have."""

    times: float
    out_of: int


class Outcome(NamedTuple):
    """One simulated game."""

    placings: tuple[Placing, ...] | None  # in the order of the players, not of the seats
    turns: int
    decisions: int
    waits: int  # decisions that are open together count once
    waits_saved: int  # those whose answer could have been given during an earlier wait
    tallies: Mapping[str, Tally]


# A deck's trial games, by rule set and then by the players at the table.
Trials = dict[str, dict[tuple[str, ...], list[Outcome]]]


@dataclass(frozen=True)
class Pool(Generic[DeckT]):
    """A shipped deck that is not played whole: each game has a numbered draw from it."""

    name: str
    draw: Callable[[DeckT, int], DeckT]
    usual_draws: int  # that games other than the daily choose among, since each must be solved


class Level(NamedTuple, Generic[ViewT, ActionT]):
    """A computer that members can play against."""

    choose: Callable[[ViewT, Random], ActionT]
    title: str
    summary: str
    strength: int  # on the scale of the solo rating, as tools/benchmarks/levels.py measures it
    # For a level that thinks long: the quick one that moves for it when the bot is busy.
    understudy: str | None = None


def _nothing(*_: object) -> Iterable[Phrase]:
    return ()


@dataclass(frozen=True, kw_only=True)
class DeckChecks(Generic[DeckT]):
    """How a new deck for one game is judged. A problem is one line, "place: cause; remedy"."""

    problems: Callable[[DeckT], Iterable[Phrase]] = _nothing  # any one refuses the deck
    # Those that can be told from the file's fields and cards, even while others are wrong.
    file_problems: Callable[[dict[str, Any], list[RawCard]], Iterable[Phrase]] = _nothing
    # Figures that are legal but surely a slip, in the form of a problem. They refuse nothing.
    warnings: Callable[[DeckT], Iterable[Phrase]] = _nothing
    trial_players: tuple[str, ...] = ("random",)  # each plays a new deck at every table size
    # Rule sets newer than the deck format. A deck that fails its trial under one is only warned.
    later_rule_sets: frozenset[str] = frozenset()
    balance_report: Callable[[DeckT, Trials], Iterable[Phrase]] = _nothing


@dataclass(frozen=True, kw_only=True)
class Measures(Generic[ViewT, ActionT]):
    """What a simulation counts in one game, beyond its turns, decisions and result."""

    tallies: Callable[[ViewT], Mapping[str, Tally]] = lambda _: {}  # from an onlooker's last view
    # Whether this move could have been stored earlier in the turn, before it was asked for.
    answerable_ahead: Callable[[ViewT, ActionT], bool] = lambda *_: False


@dataclass(frozen=True, kw_only=True)
class DailyTable(Generic[DeckT, ViewT]):
    """The daily of a game of several seats, which one member plays against computers."""

    rules: str
    computers: tuple[str, ...]  # which must always make the same move in the same position
    choose_seed: Callable[[DeckT, str], str]  # from a secret. It may take a second.
    short_by: Callable[[ViewT, int], int]  # how far a seat is from winning


class Game(Protocol[ActionT_contra, ViewT_co]):
    """One game in progress."""

    @property
    def state(self) -> object:
        """Everything that must be saved, secrets included."""

    @property
    def turn(self) -> int:
        """The turn being played, from 1."""

    def decisions(self) -> Mapping[int, Decision]:
        """The open decision of each awaited seat. Empty only when the game is over."""

    def apply(self, seat: int, action: ActionT_contra) -> Sequence[object]:
        """Make a move and return what everyone saw happen, or raise Refusal."""

    def view(self, seat: int | None) -> ViewT_co:
        """What this seat may know, or for None an onlooker. It carries the `turn` too."""

    def result(self) -> tuple[Placing, ...] | None:
        """Each seat's placing, once the game is over."""


@dataclass(frozen=True, kw_only=True)
class Rulebook(Generic[DeckT, StateT, ActionT, ViewT]):
    """One kind of game: how to start, save and resume it, and who can play it unaided."""

    name: str
    title: str
    rule_sets: tuple[str, ...]  # the default comes first
    seats: range
    deck: type[DeckT]
    state: TypeAdapter[StateT]
    action: TypeAdapter[ActionT]
    start: Callable[[DeckT, str, int, Chance], Game[ActionT, ViewT]]
    resume: Callable[[DeckT, str, StateT, Chance], Game[ActionT, ViewT]]
    players: Mapping[str, Callable[[ViewT, Random], ActionT]]
    copy: Callable[[StateT], StateT] | None = None  # for a state that is slow to parse
    # The players that a table can seat, weakest first.
    levels: Mapping[str, Level[ViewT, ActionT]] = field(default_factory=dict)
    rule_summaries: Mapping[str, str] = field(default_factory=dict)  # a few words, by rule set
    # How often a table usually waits for someone in a game with that deck and those rules.
    usual_waits: Callable[[DeckT, str], float | None] = lambda *_: None
    stand_in: str | None = None  # the player that covers for an absent member at a table
    resignation: ActionT | None = None  # the move that ends a solo game as it stands
    pool: Pool[DeckT] | None = None  # the deck that the daily draws from
    daily_table: DailyTable[DeckT, ViewT] | None = None
    # Each seat's placing if an unfinished game stopped now. With none, they are all level.
    standing: Callable[[Any], tuple[Placing, ...]] = lambda _: ()
    long_decisions: frozenset[str] = frozenset()  # kinds that get twice the time
    events: Callable[[StateT], int] = lambda _: 0  # how many its history holds so far
    # The move that a stored yes or no makes, if its question is the one now open.
    answer_ahead: Callable[[ViewT, int, bool], ActionT | None] = lambda *_: None
    deck_checks: DeckChecks[DeckT] = field(default_factory=DeckChecks)
    measures: Measures[ViewT, ActionT] = field(default_factory=Measures)

    @property
    def solo(self) -> bool:
        return self.seats[-1] == 1


AnyGame = Game[Any, Any]
AnyRulebook = Rulebook[Any, Any, Any, Any]
