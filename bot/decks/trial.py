"""A new deck's trial: the reader, then simulated games on a fixed allowance of work."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from time import thread_time
from typing import Any, NamedTuple

from bot.decks.reader import DeckProblems, read_deck
from bot.games.catalog import RULEBOOKS
from bot.games.decks import BaseDeck
from bot.games.questathon.deck import Deck as QuestathonDeck
from bot.games.questathon.dice import STARS, chances
from bot.games.roundtable.deck import Deck as RoundTableDeck
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.games.simulation import Outcome, play_game

STRATEGIES = {"slots": "one die a slot", "slots+1": "one spare die a Star"}
TABLE_PLAYER = "knight"

# One game may take this long, which is about ten times a game with the default deck.
MOST_TURNS = 400
MOST_MOVES = 2_000
# No further round of games begins after this many moves, or rounds.
ENOUGH_MOVES = 6_000
ENOUGH_ROUNDS = 50
# Counting moves keeps the verdict repeatable. This is for a deck that makes each move slow.
MOST_CPU_SECONDS = 4.0


@dataclass(frozen=True, slots=True)
class Examined:
    deck: BaseDeck
    report: list[str]


class Table(NamedTuple):
    rules: str
    player: str
    seats: int


Results = dict[Table, list[Outcome]]


def examine(data: bytes) -> Examined:
    """Read a deck and try it out, or raise DeckProblems."""
    deck = read_deck(data)
    book = RULEBOOKS[deck.game]
    players = [name for name in (*STRATEGIES, TABLE_PLAYER) if name in book.players] or ["random"]
    tables = [Table(r, p, seats) for r in book.rule_sets for p in players for seats in book.seats]
    results = _Trial(deck).play(tables)
    report: list[str] = []
    if isinstance(deck, QuestathonDeck):
        report += _solo_report(deck, results)
    elif isinstance(deck, RoundTableDeck):
        report += _table_report(deck, results)
    games = min(map(len, results.values()))
    report.append(f"Each average is of {_count(games, 'simulated game')}, so take it as rough.")
    return Examined(deck, report)


class _Endless(Exception):
    """A game has outrun its turns or its moves."""


class _OutOfTime(Exception):
    pass


class _Trial:
    def __init__(self, deck: BaseDeck) -> None:
        self.deck = deck
        self.book = RULEBOOKS[deck.game]
        self.moves = 0
        self.deadline = thread_time() + MOST_CPU_SECONDS

    def play(self, tables: list[Table]) -> Results:
        """Round after round of one game at each table."""
        results: Results = {table: [] for table in tables}
        for number in range(ENOUGH_ROUNDS):
            for table in tables:
                try:
                    results[table].append(self._game(table, number))
                except _Endless:
                    raise DeckProblems([_endless(table)]) from None
                except _OutOfTime:
                    if number == 0:
                        raise DeckProblems([TOO_SLOW]) from None
                    return results
            if self.moves >= ENOUGH_MOVES:
                break
        return results

    def _game(self, table: Table, number: int) -> Outcome:
        last_move = self.moves + MOST_MOVES

        def metered(view: Any, rng: Random) -> Any:
            self.moves += 1
            if view.turn > MOST_TURNS or self.moves > last_move:
                raise _Endless
            if thread_time() > self.deadline:
                raise _OutOfTime
            return self.book.players[table.player](view, rng)

        book = replace(self.book, players={table.player: metered})
        return play_game(book, self.deck, table.rules, [table.player] * table.seats, 0, number)


TOO_SLOW = (
    "deck: computer players need too long to weigh its hands; deal and draw fewer cards, "
    "round the strengths to multiples of 5, or give the foes different strengths"
)


def _endless(table: Table) -> str:
    return (
        f"ranks: a simulated game of {table.seats} players under the {table.rules} rules had no "
        f"winner after {MOST_TURNS} turns or {MOST_MOVES:,} decisions; make ranks cheaper, "
        "prizes bigger or foes weaker, or have Events take fewer shields"
    )


def _solo_report(deck: QuestathonDeck, results: Results) -> Iterator[str]:
    quests = len(deck.quests)
    yield f"{_count(quests, 'Quest')}, with {STARS * quests} Stars to win."
    for rules in dict.fromkeys(table.rules for table in results):
        scores = (
            f"{fmean(o.placings[0].score for o in games if o.placings):.1f} Stars "
            f"rolling {STRATEGIES[table.player]}"
            for table, games in results.items()
            if table.rules == rules
        )
        yield f"{rules.capitalize()} rules: {', '.join(scores)}."
    odds, name, number = min(
        (chances(star, (), len(star) + 1)[-1], quest.name, number)
        for quest in deck.quests
        for number, star in enumerate(quest.stars, 1)
    )
    yield f"Hardest: Star {number} of {name}, met {float(odds):.1%} of the time with one spare die."


def _table_report(deck: RoundTableDeck, results: Results) -> Iterator[str]:
    yield f"{_count(sum(rank.shields for rank in deck.ranks), 'shield')} to win."
    for rules in dict.fromkeys(table.rules for table in results):
        cards = deck.adventure_cards(RULE_SETS[rules]), deck.story_cards(RULE_SETS[rules])
        lengths = (
            f"{fmean(game.turns for game in games):.0f} turns and "
            f"{fmean(game.decisions for game in games):.0f} decisions for {table.seats} players"
            for table, games in results.items()
            if table.rules == rules
        )
        yield (
            f"{rules.capitalize()} rules, with {len(cards[0])} Adventure and "
            f"{len(cards[1])} Story cards: {'; '.join(lengths)}."
        )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
