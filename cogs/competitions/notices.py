"""The messages that notify entrants: a reminder, where to play each round, and the result."""

from collections.abc import Sequence
from contextlib import suppress

from bot.competitions import store
from bot.competitions.kinds import Competition, at_tables, final_round
from bot.competitions.store import NoSuchCompetition, numbers_of
from bot.hosting.match import Member
from bot.hosting.outbox import Post
from bot.i18n import Translator
from cogs.competitions import screens, wording
from cogs.core.wiring import Services
from cogs.matches.posts import PostKind
from cogs.ui.notice import Notice
from cogs.ui.screen import Button, lines
from cogs.ui.text import countdown, plain


class Notices:
    """None has words that change with time, since a crash is mended by looking for those words."""

    def __init__(self, services: Services) -> None:
        self._store, self._games = services.competitions.store, services.competitions.games
        services.poster.kinds |= {
            store.CALL: PostKind(self._call, self._seat),
            store.REMINDER: PostKind(self._reminder),
            store.MOVED: PostKind(self._moved),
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
        name = plain(competition.name)
        if competition.kind == "race":
            words = tr("🏁 The race is on! Press **Play** to run.")
        elif not at_tables(competition):
            words = tr("🏆 **{name}**: round {n} is open. Press **Play**.", name=name, n=number)
        elif number == final_round(competition):
            words = tr("🏆 **{name}**: the final table is in this message's thread.", name=name)
        elif competition.kind == "night":
            words = tr(
                "🏆 **{name}**: table {table} is in this message's thread.", name=name, table=table
            )
        else:
            words = tr(
                "🏆 **{name}**: round {n}, table {table} is in this message's thread.",
                name=name,
                n=number,
                table=table,
            )
        buttons = wording.play_button(tr, competition), wording.standings_button(tr, competition)
        return _to(await self._games.called(competition, number, table), words, *buttons)

    async def _seat(self, post: Post) -> None:
        with suppress(NoSuchCompetition):
            await self._games.seat_table(post)

    async def _reminder(self, tr: Translator, post: Post) -> Notice | None:
        competition, (_, starts_at, group) = await self._about(post), numbers_of(post)
        if not competition or (competition.status, int(competition.starts_at)) != (
            "signup",
            starts_at,
        ):
            return None
        words = tr(
            "⏰ **{name}** starts {when}. If you cannot come, please withdraw.",
            name=plain(competition.name),
            when=countdown(starts_at),
        )
        withdraw = wording.button(tr("Withdraw"), "withdraw", competition, "danger")
        return _to(await self._store.group(competition, group), words, withdraw)

    async def _moved(self, tr: Translator, post: Post) -> Notice | None:
        competition, (_, starts_at, _, group) = await self._about(post), numbers_of(post)
        if not competition or int(competition.starts_at) != starts_at:
            return None
        words = tr(
            "📅 **{name}** has moved to {date}. You are still signed up. "
            "If you cannot come then, please withdraw.",
            name=plain(competition.name),
            date=wording.moment(starts_at),
        )
        withdraw = wording.button(tr("Withdraw"), "withdraw", competition, "danger")
        return _to(await self._store.group(competition, group), words, withdraw)

    async def _result(self, tr: Translator, post: Post) -> Notice | None:
        if not (competition := await self._about(post)):
            return None
        standings = await self._store.standings(post.guild_id, competition.id)
        title = f"🏆 **{plain(competition.name)}**"
        words = lines(title, screens.outcome(tr, standings))
        if competition.kind == "race":
            words = tr("🏁 The race is over. **Standings** shows how it went.")
        buttons = (wording.standings_button(tr, competition),) if competition.round else ()
        return Notice(words, buttons)


def _to(members: Sequence[Member], words: str, *buttons: Button) -> Notice | None:
    ids = tuple(member.id for member in members)
    text = lines(words, " ".join(f"<@{each}>" for each in ids))
    return Notice(text, buttons, ids) if ids else None
