"""What a member is asked before leaving a table or ending its game."""

from dataclasses import replace

from bot.games.contract import Refusal
from bot.i18n import Translator
from bot.matches import attendance
from bot.matches.commands import Command, EndAsModerator
from bot.matches.match import AnyMatch, Member
from bot.rankings import scoring
from cogs.presenting.wording import button
from cogs.ui.confirm import Question


def leaving(tr: Translator, match: AnyMatch, member: Member) -> Question:
    match.require_open()
    if match.seats[match.seat_of(member)].presence == "left":
        raise Refusal("You have already left. Press My hand to take your seat back.")
    if match.origin.refereed:
        words = tr(
            "Leave the table? Unless you take your seat back with **My hand** while the game "
            "lasts, you place last and score nothing this round. It ends once no member is left."
        )
    elif scoring.is_lost_if_given_up(match):
        words = tr("Give up this game? It counts as a loss.")
    elif not _would_close(match, attendance.Leave(member)):
        words = tr(
            "Leave the table? A computer takes your seat. You can take it back with "
            "**My hand** while the game lasts; if you do not, you place last."
        )
    elif len(attendance.voters(match, "end")) == 1:
        words = tr("You are the last member here, so leaving closes the game for good. Leave?")
    else:
        words = tr("The others have asked to end, so leaving closes the game for good. Leave?")
    return _question(words, tr("Leave the game"), "left", match)


def end(member: Member, *, moderating: bool) -> Command[AnyMatch]:
    return EndAsModerator(member) if moderating else attendance.Vote(member, "end")


def ending(tr: Translator, match: AnyMatch, member: Member, *, moderating: bool) -> Question:
    if moderating and match.origin.refereed:
        words = tr("End this game now, as a moderator? Its players are placed as they stand.")
    elif moderating:
        words = tr(
            "End this game now, as a moderator? It will have no winner, and move no rating. "
            "Its players are told that you ended it."
        )
    elif scoring.is_lost_if_given_up(match):
        words = tr("Give up this game? It counts as a loss.")
    elif _would_close(match, end(member, moderating=False)):
        words = tr("End this game now? It will have no winner, and move no rating.")
    else:
        words = tr(
            "Ask to end this game? It will have no winner, and move no rating. "
            "It ends once every member at the table has agreed."
        )
    question = _question(words, tr("End the game"), "end", match, int(moderating))
    return question._replace(about="lobby") if match.status == "lobby" else question


def _question(words: str, label: str, verb: str, match: AnyMatch, *arguments: object) -> Question:
    return Question(words, label, button(label, verb, match, *arguments).control)


def _would_close(match: AnyMatch, command: Command[AnyMatch]) -> bool:
    """Tried on a copy, so that the question cannot drift from the rule. Neither makes a move."""
    trial = replace(match, details=match.details.model_copy(deep=True))
    command.apply(trial)
    return trial.over
