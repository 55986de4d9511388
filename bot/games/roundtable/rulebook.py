"""Round Table, as its hosts see it."""

from pydantic import TypeAdapter

from bot.games.contract import DeckChecks, Measures, Rulebook
from bot.games.roundtable.actions import Action
from bot.games.roundtable.ahead import answer_ahead, answerable_ahead
from bot.games.roundtable.balance import balance_report
from bot.games.roundtable.daily import DAILY
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.length import SUMMARIES, usual_waits
from bot.games.roundtable.levels import LEVELS
from bot.games.roundtable.liveliness import tallies
from bot.games.roundtable.opponents import PLAYERS
from bot.games.roundtable.playable import file_problems, unfinishable
from bot.games.roundtable.rule_sets import RULE_SETS, SWIFT
from bot.games.roundtable.slips import slips
from bot.games.roundtable.state import State
from bot.games.roundtable.turns import placings
from bot.games.roundtable.view import View
from bot.i18n import mark

ROUNDTABLE = Rulebook[Deck, State, Action, View](
    name="roundtable",
    title=mark("Quests of the Round Table"),
    rule_sets=tuple(RULE_SETS),
    seats=range(2, 5),
    deck=Deck,
    state=TypeAdapter(State),
    action=TypeAdapter(Action),
    start=RoundTable.start,
    resume=RoundTable,
    players={name: level.choose for name, level in LEVELS.items()} | PLAYERS,
    copy=State.copy,
    levels=LEVELS,
    rule_summaries=SUMMARIES,
    usual_waits=usual_waits,
    daily_table=DAILY,
    stand_in="knight",
    standing=placings,
    long_decisions=frozenset({"sponsor"}),
    events=lambda state: len(state.history),
    answer_ahead=lambda view, key, yes: answer_ahead(view, key, yes=yes),
    deck_checks=DeckChecks(
        problems=unfinishable,
        file_problems=file_problems,
        warnings=slips,
        trial_players=("knight",),
        later_rule_sets=frozenset({SWIFT.name}),
        balance_report=balance_report,
    ),
    measures=Measures(tallies=tallies, answerable_ahead=answerable_ahead),
)
