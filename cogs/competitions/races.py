"""Opening a race, whose sign-up is the answer to the command."""

from dataclasses import dataclass

from bot.competitions.signup import SignUp
from bot.matches.host import Options
from bot.matches.quotas import Quotas
from bot.servers.server_settings import SettingsStore
from cogs.competitions import access
from cogs.competitions.boards import CompetitionBoards
from cogs.ui.reply import Reply


@dataclass
class Races:
    signup: SignUp
    boards: CompetitionBoards
    settings: SettingsStore
    quotas: Quotas

    async def open(self, reply: Reply, options: Options, *, or_join: bool = False) -> None:
        await access.require_channel(self.settings, reply, "race")
        await self.quotas.allow_start(reply.place.guild_id, reply.member.id)
        race, new = await self.signup.open_race(reply.place, reply.member, options)
        if new:
            reply.saved = True
            await self.boards.bring(reply, race)
            return
        tr, link = reply.tr, await self.boards.link(race)
        if or_join:
            await self.signup.join(race.guild_id, race.id, reply.member)
            await reply.private(tr("You are in the next race: {link}", link=link))
        else:
            await reply.private(tr("A race is signing up here already. Join it: {link}", link=link))
