"""Training games: who sits at the table, and what each pupil chose and earned."""

from collections.abc import Callable
from math import exp, tanh
from random import Random
from typing import NamedTuple

import numpy as np

from bot.games.chance import SeededChance
from bot.games.roundtable.actions import Discard, Move
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.opponents import PLAYERS, champion, facts, knight
from bot.games.roundtable.opponents.forecast import LEAD
from bot.games.roundtable.opponents.network import Matrix, Network
from bot.games.roundtable.opponents.position import Position, hand_figures
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View
from tools.training.habits import LEAGUE
from tools.training.learning import Choice

PUPIL = "pupil"
RIVALS = {**PLAYERS, **LEAGUE, PUPIL: knight.choose}  # the knight makes a pupil's routine moves
MARGIN = 1.0  # the reward for leading by a whole game's shields, beside 1 for the win

# The place of the chosen move and its chance, or None for the knight's move, which is not listed.
Pick = Callable[[View, list[Move], Matrix, Random], tuple[int, float] | None]


class Lesson(NamedTuple):
    """One pupil's game."""

    choices: list[Choice]
    won: float
    reward: float


def draw_table(rng: Random) -> list[str]:
    others = [PUPIL, "knight", "squire", rng.choice(list(LEAGUE))]
    tables = [
        [PUPIL, "knight", "knight", "knight"],
        [PUPIL, PUPIL, "knight", "knight"],
        [PUPIL, *rng.choices(others, [4, 2, 1, 4], k=rng.choice([1, 1, 2, 3]))],
    ]
    return rng.choices(tables, [35, 25, 40])[0]


def as_the_knight(
    view: View, moves: list[Move], rows: Matrix, rng: Random
) -> tuple[int, float] | None:
    move = knight.answer(view)
    if isinstance(move, Discard):
        move = Discard(tuple(sorted(move.cards)), allies=move.allies)
    return next(((place, 1.0) for place, each in enumerate(moves) if each == move), None)


def sampling(network: Network) -> Pick:
    def pick(view: View, moves: list[Move], rows: Matrix, rng: Random) -> tuple[int, float]:
        scores = network.scores(rows)
        weights = np.exp(scores - scores.max()).tolist()
        taken = rng.choices(range(len(moves)), weights)[0]
        return taken, weights[taken] / sum(weights)

    return pick


def play(deck: Deck, rules: str, table: list[str], seed: str, pick: Pick) -> list[Lesson]:
    rng = Random(seed)
    seats = rng.sample(table, len(table))
    game = RoundTable.start(deck, rules, len(seats), SeededChance(seed))
    choices: dict[int, list[Choice]] = {s: [] for s, name in enumerate(seats) if name == PUPIL}
    while game.state.open:
        seat = min(game.state.open)
        view = game.view(seat)
        if seat in choices and not champion.is_routine(view):
            position = Position(view)
            moves, rows = champion.weigh(position)
            rows = rows.astype(np.float32)
            if picked := pick(view, moves, rows, rng):
                if len(moves) > 1:
                    choices[seat].append(Choice(rows, *picked, _secrets(game, position)))
                game.perform(seat, moves[picked[0]])
                continue
        game.perform(seat, RIVALS[seats[seat]](view, rng))
    return [_lesson(game.view(seat), made) for seat, made in choices.items()]


def _lesson(view: View, choices: list[Choice]) -> Lesson:
    won = (view.me in view.winners) / len(view.winners)
    nearest = min(view.shields_to_win(seat) for seat in facts.rivals(view))
    lead = nearest - view.shields_to_win(view.me)
    return Lesson(choices, won, won + MARGIN * lead / view.deck.goal)


def _secrets(game: RoundTable, position: Position) -> Matrix:
    """The position, with every hand and stage face up."""
    view, known, scale = position.view, position.known, position.scale
    figures = position.figures()
    for seat in position.rivals:
        figures += hand_figures(known, tuple(game.state.knights[seat].hand))
    figures += [0] * (3 - len(position.rivals)) * len(position.hand)
    quest, totals = game.state.quest, [0]
    if quest:
        piles = quest.piles[quest.revealed :]
        totals = [pile_total(view.deck, view.quest_card, pile) for pile in piles] or totals
    best = view.strength(view.me, facts.all_in(view))
    on_quest = bool(quest) and view.me in view.contenders
    able = on_quest * tanh((best + 1 - max(totals)) / known.unit)
    odds = [exp(-need / (LEAD * known.goal)) for need in position.needs]
    figures += [totals[0] / scale, max(totals) / scale, sum(totals) / scale / 2, on_quest]
    figures += [best / scale, able, able * position.prize / 3, 4 * odds[view.me] / sum(odds)]
    return np.array(figures, dtype=np.float32)
