"""What a newcomer sees first: in /help, and posted once when a server adds the bot."""

from dataclasses import dataclass

import discord

from bot.i18n import Translator
from bot.jobs.scheduler import Scheduler
from bot.messages.outbox import DAY, Outbox, Post
from cogs.commands.hall_of_fame import GOLD
from cogs.delivery import threads
from cogs.delivery.channel import permissions_in
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.presenter import Presenters
from cogs.ui.screen import Block, Screen, row, screen
from cogs.ui.text import small

WELCOME = "welcome"


def ways_to_start(tr: Translator, presenters: Presenters) -> list[Block | None]:
    return [
        each for game in presenters.values() for each in (tr(game.intro), row(*game.starters(tr)))
    ]


@dataclass
class Welcome:
    presenters: Presenters
    outbox: Outbox
    scheduler: Scheduler
    writer: Writer

    def __post_init__(self) -> None:
        self.writer.kinds[WELCOME] = PostKind(self._show)

    async def greet(self, guild: discord.Guild) -> None:
        """Only where the server has its own welcomes posted, and only if the bot may."""
        channel = guild.system_channel
        if channel is None or threads.lacking(permissions_in(guild, channel.id), threads.TO_POST):
            return
        post = Post(guild.id, WELCOME, "", channel.id, send_by=self.outbox.clock() + DAY)
        async with self.outbox.database.transaction() as tx:
            await self.outbox.add(tx, post)
        self.scheduler.look()

    async def _show(self, tr: Translator, _post: Post) -> Screen:
        managers = tr(
            "`/help` brings this back. Managers can choose channels and a daily post in `/setup`."
        )
        return screen(
            tr("### Thanks for having me! Press a button to play."),
            *ways_to_start(tr, self.presenters),
            small(managers),
            accent=GOLD,
        )
