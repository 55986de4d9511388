"""A hosted game of Round Table."""

from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.view import View
from bot.matches.match import Match

TableMatch = Match[Deck, Action, View]
