"""A hosted game of Round Table: whole, and as one seat or an onlooker may know it."""

from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.view import View
from bot.matches.match import Match
from bot.matches.match_view import MatchView

TableMatch = Match[Deck, Action, View]
SeenTable = MatchView[Deck, View]

CRIMSON = 0x9B2335  # the accent of its messages
