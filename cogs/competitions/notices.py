"""The messages that notify entrants: a reminder, a move, where to play, and how it ended."""

from collections.abc import Sequence
from contextlib import suppress

from bot.competitions import store
from bot.competitions.kinds import Competition, format_of
from bot.competitions.service import Competitions
from bot.competitions.store import NoSuchCompetition, numbers_of
from bot.i18n import Translator, mark
from bot.matches.match import Member
from bot.messages.outbox import Post
from cogs.competitions import screens, wording
from cogs.competitions.styles import style_of
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.ui.notice import Notice
from cogs.ui.screen import Button, lines
from cogs.ui.text import countdown, date_and_time, plain

BEFORE_THE_START = {
    store.REMINDER: mark("⏰ **{name}** starts {when}. If you cannot come, please withdraw."),
    store.MOVED: mark(
        "📅 **{name}** has moved to {when}. You are still signed up. "
        "If you cannot come then, please withdraw."
    ),
    store.DELAYED: mark(
        "⏰ I could not start **{name}** on time, so it now starts {when}. "
        "If you cannot come, please withdraw."
    ),
}


class Notices:
    """Those that call for something are deleted once it is past."""

    def __init__(self, competitions: Competitions, writer: Writer) -> None:
        self._store, self._games = competitions.store, competitions.games
        self._signup = competitions.signup
        writer.kinds |= dict.fromkeys(BEFORE_THE_START, PostKind(self._before_start, retires=True))
        writer.kinds |= {
            store.CALL: PostKind(self._call, self._posted, given_up=self._unposted, retires=True),
            store.RESULT: PostKind(self._result),
        }

    async def _about(self, post: Post) -> Competition | None:
        with suppress(NoSuchCompetition):
            return await self._store.load(post.guild_id, numbers_of(post)[0])
        return None

    async def _call(self, tr: Translator, post: Post) -> Notice | None:
        competition, (_, number, table) = await self._about(post), numbers_of(post)
        if not competition or (competition.status, competition.round) != ("running", number):
            return None
        words = style_of(competition).call(tr, competition, table)
        buttons = wording.play_button(tr, competition), wording.standings_button(tr, competition)
        called = await self._games.called(competition, number, table)
        return _to(called, words, *buttons) if called else None

    async def _posted(self, call: Post) -> None:
        with suppress(NoSuchCompetition):
            await self._games.call_posted(call)

    async def _unposted(self, call: Post) -> None:
        if (competition := await self._about(call)) and competition.round == numbers_of(call)[1]:
            await self._signup.call_off(competition, "unseated")

    async def _before_start(self, tr: Translator, post: Post) -> Notice | None:
        competition, (_, starts_at, *_, group) = await self._about(post), numbers_of(post)
        if not competition or competition.status != "signup":
            return None
        if int(competition.starts_at) != starts_at:
            return None
        when = (date_and_time if post.kind == store.MOVED else countdown)(starts_at)
        words = tr(BEFORE_THE_START[post.kind], name=plain(competition.name), when=when)
        withdraw = wording.button(tr("Withdraw"), "withdraw", competition, "danger")
        told = await self._store.group(competition, group)
        return _to(told, words, withdraw) if told else None

    async def _result(self, tr: Translator, post: Post) -> Notice | None:
        if not (competition := await self._about(post)):
            return None
        standings = await self._store.standings(post.guild_id, competition.id)
        words = lines(style_of(competition).title(tr, competition), screens.outcome(tr, standings))
        told, button = [], wording.standings_button(tr, competition)
        if competition.called_off or not format_of(competition).organised:
            told = await self._store.group(competition, numbers_of(post)[-1])
        if competition.called_off:
            button = Button(tr("Your games"), "games:page:1")
        return _to(told, words, button)


def _to(members: Sequence[Member], words: str, *buttons: Button) -> Notice:
    ids = tuple(member.id for member in members)
    return Notice(lines(words, " ".join(f"<@{each}>" for each in ids)), buttons, ids)
