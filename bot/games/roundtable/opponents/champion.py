"""Count cards, list the sensible moves, and let a trained network pick.

`tools/training` makes the .npz files. The weights mean nothing without the figures of
position.py and prospects.py, so train again after changing either.
"""

from functools import cache
from importlib import resources
from random import Random

import numpy as np

from bot.games.roundtable import options
from bot.games.roundtable.actions import Action, Move
from bot.games.roundtable.opponents import facts, knight
from bot.games.roundtable.opponents.network import Matrix, Network
from bot.games.roundtable.opponents.position import Position
from bot.games.roundtable.opponents.prospects import prospects
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.view import View

FOLDER = resources.files("bot.games.roundtable.opponents")
WEIGHTS, WEIGHTS_WITH_A_FEE = FOLDER / "champion.npz", FOLDER / "champion-swift.npz"
LARGEST_FIGURE = 8  # an odd deck can give figures far beyond any met in training
# The pace below which it sponsors as a knight does: after a few turns, so many for each shield.
GRACE, TURNS_A_SHIELD = 4, 1.4


def choose(view: View, rng: Random) -> Action:
    if is_routine(view):
        return knight.choose(view, rng)
    moves, scores = scored(Position(view))
    return moves[int(scores.argmax())]


def scored(position: Position) -> tuple[list[Move], Matrix]:
    moves, rows = weigh(position)
    return moves, _network(position.view.rules.sponsor_fee).scores(rows)


def is_routine(view: View) -> bool:
    """Whether the knight's answer serves: there is little to weigh, or the game must move on."""
    kind, quest = view.awaited[view.me].kind, view.quest
    foreseen_end = bool(quest and quest.stage == len(quest.piles) - 1 and quest.piles[-1])
    return (
        kind == "join"
        or (kind == "play" and (view.final or foreseen_end))
        or bool(options.stages_to_look_at(view))
        or facts.is_stuck(view)
        or (kind == "sponsor" and not view.rules.sponsor_fee and _is_dragging(view))
    )


def _is_dragging(view: View) -> bool:
    need = min(view.shields_to_win(seat) for seat in range(len(view.knights)))
    return view.turn > GRACE + TURNS_A_SHIELD * (survey(view).goal - need)


def weigh(position: Position) -> tuple[list[Move], Matrix]:
    """The moves to choose from, each with a row: the position's figures, then its own."""
    moves, own = prospects(position)
    shared = position.figures()
    rows = np.empty((len(moves), len(shared) + len(own[0])))
    rows[:, : len(shared)] = shared
    rows[:, len(shared) :] = own
    return moves, rows.clip(-LARGEST_FIGURE, LARGEST_FIGURE)


@cache
def _network(fee: bool) -> Network:
    with (WEIGHTS_WITH_A_FEE if fee else WEIGHTS).open("rb") as file:
        return Network.load(file)
