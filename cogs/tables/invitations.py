"""Calling members to a lobby. Its controls are added under each game's name."""

from dataclasses import replace
from typing import Any, cast

from bot.games.contract import Refusal
from bot.i18n import mark
from bot.matches.match import AnyMatch
from bot.messages import table_posts
from bot.tasks.rate_limit import RateLimit
from cogs.delivery import permissions
from cogs.matches.access import GameAccess
from cogs.presenting.wording import button
from cogs.roles.pings import ping_button, ping_role
from cogs.tables.invitation_posts import InvitationPosts
from cogs.tables.links import join_button
from cogs.ui.controls import GameId, control, handles, picked_ids
from cogs.ui.locales import ServerLanguages
from cogs.ui.notice import Notice
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Picker, row, screen
from cogs.ui.text import member_name, small, time_of_day

AT_ONCE = 5  # members in one invitation
AN_HOUR = 4  # invitations from one member
QUIET = 900  # seconds in which a member, or the role, is called only once
LATE = mark("Discord has not taken the invitation yet. I will keep trying for a few minutes.")


class Invitations:
    def __init__(
        self, games: GameAccess[Any, Any, Any], languages: ServerLanguages, posts: InvitationPosts
    ) -> None:
        self._posts = posts
        self._games = games
        self._languages = languages
        self._sent = RateLimit({3600: AN_HOUR}, games.host.clock)
        self._called = RateLimit({QUIET: 1}, games.host.clock)

    @handles("invite", repeatable=True)
    async def on_invite(self, reply: Reply, game: GameId) -> None:
        match, tr = await self._own_lobby(reply, game), reply.tr
        role, name = (
            ping_role(reply, self._games.settings),
            control(f"{match.book.name}:call", game),
        )
        shown = screen(
            tr("Whom shall I call? They take a seat only by pressing **Join** themselves."),
            Picker(name, tr("Choose members"), (), 1, AT_ONCE, "members"),
            row(button(tr("Ping {role}", role=f"@{role.name}"), "ping", match)) if role else None,
            small(tr("Nobody is called twice in {n} minutes.", n=QUIET // 60)),
        )
        await reply.private(shown)

    @handles("call")
    async def on_call(self, reply: Reply, game: GameId) -> None:
        match, tr, guild_id = await self._own_lobby(reply, game), reply.tr, reply.place.guild_id
        data = cast("dict[str, Any]", reply.interaction.data)
        users = data.get("resolved", {}).get("users", {})
        asked = [
            each
            for each in picked_ids(reply, AT_ONCE)
            if match.find_seat(each) is None and not users.get(str(each), {}).get("bot")
        ]
        if not asked:
            raise Refusal("Choose members who are not bots, and have no seat here yet.")
        if until := self._sent.take((guild_id, reply.member.id)):
            words = tr(
                "That is enough invitations for now. Try again after {time}.",
                time=time_of_day(until),
            )
            await reply.in_private(words)
            return
        called = tuple(each for each in asked if not self._called.take((guild_id, each)))
        if not called:
            raise Refusal(
                "They were called to a table a moment ago, so I will leave them in peace."
            )
        mentions = [f"<@{each}>" for each in called]
        notice = await self._notice(reply, match, reply.public_tr.list(mentions))
        sent = await self._posts.send(match, match.channel_id, replace(notice, members=called))
        await reply.in_private(tr("I have invited {names}.", names=mentions) if sent else tr(LATE))

    @handles("ping")
    async def on_ping(self, reply: Reply, game: GameId) -> None:
        match, tr = await self._own_lobby(reply, game), reply.tr
        if (role := ping_role(reply, self._games.settings)) is None:
            raise Refusal("This server has no role for pings. A manager can choose one in /setup.")
        if until := self._called.take(role.id):
            words = tr(
                "That role was pinged a moment ago. Try again after {time}.",
                time=time_of_day(until),
            )
            await reply.in_private(words)
            return
        notice = await self._notice(reply, match, role.mention, ping_button(reply.public_tr))
        # In a thread, a ping would make every holder of the role a member of it.
        where = (self._games.host.database, match.guild_id, match.channel_id)
        channel_id = await table_posts.parent_of(*where) or match.channel_id
        sent = await self._posts.send(match, channel_id, replace(notice, roles=(role.id,)))
        await reply.in_private(tr("I have pinged {role}.", role=role.mention) if sent else tr(LATE))

    async def _own_lobby(self, reply: Reply, game: int) -> AnyMatch:
        match = await self._games.load(reply, game)
        match.require_open()
        if match.status != "lobby":
            raise Refusal("This game has already begun.")
        if match.find_seat(reply.member.id) is None:
            raise Refusal("Only its players can invite others. Press Join to take a seat.")
        if len(match.seats) >= match.book.seats[-1]:
            raise Refusal("The table is full: it seats {most}.", most=match.book.seats[-1])
        await permissions.require_posting(reply)
        reply.public_tr = self._languages.of(match.guild_id, match.details.language)
        return match

    async def _notice(self, reply: Reply, match: AnyMatch, whom: str, *more: Button) -> Notice:
        tr = reply.public_tr
        words = tr(
            "{whom}: **{name}** invites you to {game}. {link}",
            whom=whom,
            name=member_name(tr, reply.member.name),
            game=tr(match.book.title),
            link=await self._games.boards.address(match),
        )
        return Notice(words, (join_button(tr, match), *more))
