"""A run as its screens may know it."""

from bot.games.questathon.deck import Deck
from bot.games.questathon.view import View
from bot.matches.match_view import MatchView

SeenRun = MatchView[Deck, View]
