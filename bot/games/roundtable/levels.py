"""The computers that a table can seat."""

from bot.games.contract import Level
from bot.games.roundtable.actions import Action
from bot.games.roundtable.opponents import champion, knight, squire
from bot.games.roundtable.search import legend
from bot.games.roundtable.view import View
from bot.i18n import mark

# The strengths are from tools/benchmarks/levels.py, which goes by places. The legend wins more
# games than the champion, but places no better.
# Weakest first. Commands, lobbies, the solo rating and /stats all go by this table.
LEVELS: dict[str, Level[View, Action]] = {
    "squire": Level(squire.choose, mark("Squire"), mark("Predictable, and a gentle start"), 1000),
    "knight": Level(knight.choose, mark("Knight"), mark("Sound judgement"), 1330),
    "champion": Level(
        champion.choose, mark("Champion"), mark("Counts cards and plays to win"), 1450
    ),
    "legend": Level(
        legend.choose, mark("Legend"), mark("Thinks ahead before every move"), 1450, "champion"
    ),
}
