"""Opening a race, whose sign-up is the answer to the command."""

from bot.matches.host import Options
from cogs.competitions import access
from cogs.competitions.boards import CompetitionBoards
from cogs.core.wiring import Services
from cogs.ui.reply import Reply


async def open_race(
    services: Services, reply: Reply, options: Options, *, or_join: bool = False
) -> None:
    await access.require_channel(services, reply, "race")
    await services.host.quotas.allow_start(reply.place.guild_id, reply.member.id)
    signup, boards, tr = services.competitions.signup, CompetitionBoards(services), reply.tr
    race, new = await signup.open_race(reply.place, reply.member, options)
    if new:
        reply.saved = True
        await boards.bring(reply, race)
    elif or_join:
        await signup.join(race.guild_id, race.id, reply.member)
        await reply.private(tr("You are in the next race: {link}", link=await boards.link(race)))
    else:
        link = await boards.link(race)
        await reply.private(tr("A race is signing up here already. Join it: {link}", link=link))
