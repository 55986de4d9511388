"""Erasing all of a server's data, when a manager asks."""

from bot.i18n import Translator
from bot.matches import retention
from bot.matches.host import Host
from bot.rankings.champions_role import ChampionsRole
from bot.rankings.service import Rankings
from bot.servers.membership import Membership
from cogs.ui.confirm import Question
from cogs.ui.controls import handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button


def erase_button(tr: Translator) -> Button:
    return Button(tr("Erase this server's data"), "setup:erase", "danger")


class Erase:
    def __init__(
        self, host: Host, membership: Membership, rankings: Rankings, champions: ChampionsRole
    ) -> None:
        self._host = host
        self._membership = membership
        self._rankings = rankings
        self._champions = champions

    @handles("setup:erase", repeatable=True)
    async def on_ask(self, reply: Reply) -> None:
        await (await self._question(reply)).ask(reply)

    @handles("erase:server")
    async def on_erase(self, reply: Reply, terms: str) -> None:
        guild_id = reply.place.guild_id
        if await (await self._question(reply)).agreed(reply, terms):
            await self._champions.release_all(guild_id)
            await retention.close_games(self._host, "moderator", guild_id, None)
            await self._membership.erase(guild_id)
            reply.saved = True
            await reply.in_private(
                reply.tr("This server's data is being erased. Messages already posted stay.")
            )

    async def _question(self, reply: Reply) -> Question:
        reply.require("manage_guild")
        tr, guild_id = reply.tr, reply.place.guild_id
        words = tr(
            "Erase **everything** that I keep about this server? Its games and events end. Every "
            "member's results, ratings and titles go, with its replays, decks and settings. "
            "It cannot be undone."
        )
        # So that an old question cannot erase what has been played since.
        finished = await self._rankings.count_finished(guild_id)
        return Question(words, tr("Erase everything"), "erase:server", str(finished))
