"""Ending a run early, by its player or by a moderator."""

from functools import partial

from bot.coach.service import RunMatch
from bot.games.questathon.actions import Action, Quit
from bot.games.questathon.dice import STARS
from bot.matches.commands import EndAsModerator, Play
from bot.matches.origin import PastDaily
from cogs.presenting import dailies
from cogs.presenting.wording import player
from cogs.questathon import screens, wording
from cogs.questathon.runs import Runs
from cogs.ui.confirm import Question, ask_which
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply


class Quitting:
    def __init__(self, runs: Runs) -> None:
        self._runs, self._games = runs, runs.games

    async def ask(self, reply: Reply) -> None:
        """About each run that a typed command could mean."""
        runs = await self._runs.within_reach(reply.interaction)
        await ask_which(reply, [_question(reply, run) for run in runs])

    @handles("questathon:quit", repeatable=True)
    async def on_quit(self, reply: Reply, game: GameId) -> None:
        await _question(reply, await self._games.load(reply, game)).ask(reply)

    @handles("questathon:end")
    async def on_end(self, reply: Reply, game: GameId, terms: str) -> None:
        moderating = _moderating(reply, await self._games.load(reply, game))
        end = EndAsModerator(reply.member) if moderating else Play[Action](reply.member, Quit())
        match = await self._games.confirm(reply, game, end, partial(_question, reply), terms)
        if match and match.origin.private:
            await self._runs.redraw(reply, match)
        elif match:
            score = wording.score(reply.tr, match.game.view(0))
            await reply.in_private(reply.tr("The run ended on {score}.", score=score))


def _question(reply: Reply, match: RunMatch) -> Question:
    tr, confirm = reply.tr, control("questathon:end", match.id)
    if not _moderating(reply, match):
        match.seat_of(reply.member)
    match.require_open()
    if _moderating(reply, match):
        words = tr(
            "End the run of **{name}**, as a moderator? It keeps the Stars that it has, and "
            "cannot be played on. Its board will say that you ended it.",
            name=player(tr, match, 0),
        )
        return Question(words, tr("Quit the run"), confirm)

    view, label = match.game.view(0), tr("Quit the run")
    if match.origin.day:
        which = tr(
            "Quit **your daily of {day}**? It is not dealt again.", day=dailies.day(tr, match)
        )
        label = tr("Quit the daily")
    elif isinstance(match.origin, PastDaily):
        which = tr("Quit this try at the daily of {day}?", day=dailies.day(tr, match))
    elif match.origin.private:
        private = tr("Quit **your private run**? It is not dealt again.")
        which = f"### {screens.title(tr, match)}\n{private}"
    else:
        which = tr("Quit **your run in this channel**?")
    if not view.attempts and not match.origin.refereed:
        unplayed = tr("You have rolled no die, so it will not count as played.")
        return Question(f"{which}\n{unplayed}", label, confirm)
    cost = tr.plural(
        "It counts as it stands, on {score}, and you give up the {n} Star still to play.",
        "It counts as it stands, on {score}, and you give up the {n} Stars still to play.",
        STARS * (len(view.to_come) + 1) - view.star,
        score=wording.score(tr, view),
    )
    return Question(f"{which}\n{cost}", label, confirm)


def _moderating(reply: Reply, match: RunMatch) -> bool:
    """Manage Messages can end someone else's run, unless it is private and troubles no channel."""
    stranger = match.find_seat(reply.member.id) is None
    return stranger and not match.origin.private and reply.interaction.permissions.manage_messages
