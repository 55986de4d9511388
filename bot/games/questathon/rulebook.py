"""Quest-a-Thon, as its hosts see it."""

from pydantic import TypeAdapter

from bot.games.contract import DeckChecks, Rulebook
from bot.games.questathon.actions import Action, Quit
from bot.games.questathon.balance import TRIAL_PLAYERS, balance_report
from bot.games.questathon.deck import Deck
from bot.games.questathon.pool import GREATER_TILLY
from bot.games.questathon.rules import Run, State
from bot.games.questathon.slips import slips
from bot.games.questathon.strategies import STRATEGIES
from bot.games.questathon.view import View
from bot.i18n import mark

QUESTATHON = Rulebook[Deck, State, Action, View](
    name="questathon",
    title=mark("The Annual Quest-a-Thon"),
    rule_sets=("standard", "second-wind"),
    seats=range(1, 2),
    deck=Deck,
    state=TypeAdapter(State),
    action=TypeAdapter(Action),
    start=Run.start,
    resume=Run,
    players=STRATEGIES,
    resignation=Quit(),
    pool=GREATER_TILLY,
    standing=Run.standing,
    deck_checks=DeckChecks(
        warnings=slips, trial_players=tuple(TRIAL_PLAYERS), balance_report=balance_report
    ),
)
