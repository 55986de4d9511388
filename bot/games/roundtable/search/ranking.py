"""Which of a seat's sensible moves is best: play all out a little, and the best ones more."""

from collections.abc import Mapping, Sequence

import numpy as np

from bot.games.roundtable.actions import Move
from bot.games.roundtable.opponents import champion, moves
from bot.games.roundtable.opponents.position import Position
from bot.games.roundtable.search.playouts import Playouts
from bot.games.roundtable.view import View

MOST_MOVES = 20
HEATS = (MOST_MOVES, 6, 3)  # the most moves in each, which share its play-outs equally
MOST_DEALS = 0.4  # for one move in one heat, as a share of its play-outs
SURE = 2.5  # standard errors
TRIFLE = 0.002  # of a win


def sensible_moves(view: View) -> list[Move]:
    """Legal moves for the open decision, the champion's favourite first."""
    if view.awaited[view.me].kind == "join":
        return list(moves.entries(view))
    found, scores = champion.scored(Position(view))
    return list(dict.fromkeys(found[place] for place in np.argsort(-scores, kind="stable")))[
        :MOST_MOVES
    ]


def best_move(
    playouts: Playouts, choices: Sequence[Move], budget: int, bonus: Mapping[Move, float] = {}
) -> Move:
    """It makes at most `budget` play-outs.

    A move's bonus is added to its chance wherever the game goes on, so it never outweighs a win.
    """
    running = list(choices)
    chances = np.zeros((len(running), 0))
    for most in HEATS:
        running, chances = running[:most], chances[:most]
        if len(running) == 1:
            break
        deals = max(2, int(budget / len(HEATS) * min(MOST_DEALS, 1 / len(running))))
        extra = np.array([bonus.get(move, 0) for move in running])[:, None]
        results = playouts.run(running, deals)
        chances = np.concatenate([chances, results.chance + extra * ~results.won], 1)
        order = np.argsort(-chances.mean(1), kind="stable")
        leads = chances[order] - chances[order[0]]
        could_gain = leads.mean(1) + SURE * leads.std(1) / leads.shape[1] ** 0.5 > TRIFLE
        order = order[could_gain | (order == order[0])]
        running, chances = [running[place] for place in order], chances[order]
    return running[0]
