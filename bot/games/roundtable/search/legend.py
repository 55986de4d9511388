"""The strongest level: it plays by the search, on a fixed budget."""

from random import Random

from bot.games.roundtable.actions import Action, Move, Pass, Play
from bot.games.roundtable.opponents import champion, knight
from bot.games.roundtable.search.deals import NoDeal
from bot.games.roundtable.search.playouts import Playouts
from bot.games.roundtable.search.ranking import best_move, sensible_moves
from bot.games.roundtable.view import View

BUDGET = 4000  # play-outs for one move
# Chances of winning. It gives up this much to take part in a tournament, since that is more fun
# to play against, and it needs this much more to overrule the champion's judgement.
COMPANY, TRUST = 0.01, 0.003


def choose(view: View, rng: Random) -> Action:
    if champion.is_routine(view):
        return knight.choose(view, rng)
    choices = sensible_moves(view)
    if len(choices) == 1:
        return choices[0]
    bonus = {move: -COMPANY * _sits_out(view, move) for move in choices}
    bonus[choices[0]] += TRUST
    try:
        return best_move(Playouts(view, "legend"), choices, BUDGET, bonus)
    except NoDeal:
        return choices[0]


def _sits_out(view: View, move: Move) -> bool:
    if isinstance(move, Play):
        return not (view.quest or move.cards)
    return isinstance(move, Pass) and view.awaited[view.me].kind == "enter"
