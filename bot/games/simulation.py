"""Many games between computer players, to measure the players or a deck."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean, median

from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.contract import AnyRulebook, Decision, Outcome, Refusal
from bot.games.decks import BaseDeck
from bot.i18n import ENGLISH, Either

# A game with the shipped decks takes a few hundred decisions. An odd deck may have no end.
MOST_DECISIONS = 5_000
MOST_GAMES_IN_A_BATCH = 20
Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Report:
    """Per-player figures follow the order in which the players were listed.

    An unfinished game counts in `games` and in the means, and has no winner and no scores.
    """

    players: tuple[str, ...]
    games: int
    unfinished: int
    wins: tuple[float, ...]  # a shared win is split
    intervals: tuple[tuple[float, float], ...]  # 95%, for the share of games won
    mean_turns: float
    mean_decisions: float
    median_turns: float
    mean_waits: float  # decisions that are open together count once
    mean_waits_answering_ahead: float  # if everyone answers ahead whenever they can
    shares: dict[str, float]  # the rulebook's tallies, without any that never had a chance
    scores: tuple[tuple[int, ...], ...]  # for each player, one for each finished game


def simulate(
    book: AnyRulebook,
    deck: BaseDeck,
    rules: str,
    players: Sequence[str],
    games: int,
    seed: int,
    on_game: Callable[[], None] | None = None,
    *,
    jobs: int = 1,
) -> Report:
    """Play `games` games, rotating the seats. The report is the same for any number of jobs."""
    check_table(book, rules, players)
    if games < 1:
        raise Refusal("Simulate at least one game.")
    outcomes = []
    for outcome in _play_all(book, deck, rules, tuple(players), games, seed, jobs):
        outcomes.append(outcome)
        if on_game is not None:
            on_game()
    return _report(tuple(players), outcomes)


def check_table(book: AnyRulebook, rules: str, players: Sequence[str]) -> None:
    if rules not in book.rule_sets:
        choices = ENGLISH.list(Either(book.rule_sets))
        raise Refusal(f"{book.title} has no rules {rules!r}. Choose {choices}.")
    for player in players:
        if player not in book.players:
            choices = ENGLISH.list(Either(book.players))
            raise Refusal(f"{book.title} has no player {player!r}. Choose {choices}.")
    if len(players) not in book.seats:
        raise Refusal(f"{book.title} seats {ENGLISH.list(Either(book.seats))}, not {len(players)}.")


def play_game(
    book: AnyRulebook, deck: BaseDeck, rules: str, players: Sequence[str], seed: int, number: int
) -> Outcome:
    """Game `number` of a run. It depends on no other game."""
    count = len(players)
    game = book.start(deck, rules, count, SeededChance(f"simulation/{seed}/{number}"))
    choosers = [book.players[players[(seat - number) % count]] for seat in range(count)]
    rngs = [Random(f"player/{seed}/{number}/{seat}") for seat in range(count)]
    decisions = waits = waits_saved = last_turn = 0
    waited_for: set[Decision] = set()
    while (awaited := game.decisions()) and decisions < MOST_DECISIONS:
        seat = min(awaited)
        view = game.view(seat)
        action = choosers[seat](view, rngs[seat])
        if awaited[seat] not in waited_for:
            waits += 1
            waits_saved += game.turn == last_turn and book.measures.answerable_ahead(view, action)
            waited_for, last_turn = set(awaited.values()), game.turn
        game.apply(seat, action)
        decisions += 1
    result = game.result()
    placings = result and tuple(result[(place + number) % count] for place in range(count))
    tallies = book.measures.tallies(game.view(None))
    return Outcome(placings, game.turn, decisions, waits, waits_saved, tallies)


def _play_all(
    book: AnyRulebook,
    deck: BaseDeck,
    rules: str,
    players: tuple[str, ...],
    games: int,
    seed: int,
    jobs: int,
) -> Iterator[Outcome]:
    if jobs <= 1:
        yield from map(partial(play_game, book, deck, rules, players, seed), range(games))
        return
    play = partial(_play_by_name, book.name, deck, rules, players, seed)
    batch = max(1, min(MOST_GAMES_IN_A_BATCH, games // jobs))
    # Spawned, since forking beside a progress bar's thread can deadlock.
    with ProcessPoolExecutor(min(jobs, games), get_context("spawn")) as pool:
        yield from pool.map(play, range(games), chunksize=batch)


def _play_by_name(
    game: str, deck: BaseDeck, rules: str, players: Sequence[str], seed: int, number: int
) -> Outcome:
    """A rulebook cannot be pickled, so a worker looks it up."""
    return play_game(RULEBOOKS[game], deck, rules, players, seed, number)


def _report(players: tuple[str, ...], outcomes: list[Outcome]) -> Report:
    finished = [outcome.placings for outcome in outcomes if outcome.placings]
    wins = [0.0] * len(players)
    for placings in finished:
        winners = [player for player, placing in enumerate(placings) if placing.place == 1]
        for player in winners:
            wins[player] += 1 / len(winners)
    return Report(
        players=players,
        games=len(outcomes),
        unfinished=len(outcomes) - len(finished),
        wins=tuple(wins),
        intervals=tuple(wilson_interval(won, len(outcomes)) for won in wins),
        mean_turns=fmean(outcome.turns for outcome in outcomes),
        mean_decisions=fmean(outcome.decisions for outcome in outcomes),
        median_turns=median(outcome.turns for outcome in outcomes),
        mean_waits=fmean(outcome.waits for outcome in outcomes),
        mean_waits_answering_ahead=fmean(each.waits - each.waits_saved for each in outcomes),
        shares=_shares(outcomes),
        scores=tuple(
            tuple(placings[player].score for placings in finished) for player in range(len(players))
        ),
    )


def _shares(outcomes: list[Outcome]) -> dict[str, float]:
    return {
        name: sum(outcome.tallies[name].times for outcome in outcomes) / chances
        for name in outcomes[0].tallies
        if (chances := sum(outcome.tallies[name].out_of for outcome in outcomes))
    }


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval for a share of wins, which stays honest near 0 and 1."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(max(0, wins * (games - wins)) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
