"""Private games against computers, dealt in one press. Its controls go under each game's name."""

from typing import Any

from bot.games.chance import new_seed
from bot.games.contract import Refusal
from bot.matches.host import Deal, Options
from bot.matches.origin import Solo
from bot.rankings import solo
from bot.rankings.service import Rankings
from cogs.matches.access import GameAccess
from cogs.ui.controls import MALFORMED, GameId, handles
from cogs.ui.reply import Reply


class SoloGames:
    def __init__(self, games: GameAccess[Any, Any, Any], rankings: Rankings) -> None:
        self._games, self._book = games, games.book
        self._rankings = rankings

    async def open(self, reply: Reply, options: Options) -> None:
        """A member has one at a time in each home. It waits for days, as a run does."""
        deal = Deal(Solo(), new_seed(), f"{self._book.name}/solo/{reply.member.id}")
        match, new = await self._games.host.open_private(
            self._book, reply.place, reply.member, options._replace(pace="relaxed"), deal
        )
        reply.game_id, reply.saved = match.id, new
        had = reply.tr(
            "You had a game against computers already. `/{game} leave` gives it up.",
            game=self._book.name,
        )
        await self._games.panels.show(reply, match, "" if new else had)

    @handles("quick")
    async def on_quick(self, reply: Reply) -> None:
        """The shortest rules, against the level that suits the member's solo rating."""
        book, home = self._book, reply.place.guild_id
        entry = await self._rankings.solo_entry(home, reply.member.id, book.name)
        level = solo.level_for(book, solo.shown(entry.standing if entry else None))
        offer = await self._games.host.library.find(home, book.name, None)
        rules = book.daily_table.rules if book.daily_table else book.rule_sets[0]
        await self.open(reply, Options(rules, offer, computers=(level,) * (book.seats[-1] - 1)))

    @handles("harder")
    async def on_harder(self, reply: Reply, game: GameId) -> None:
        played = await self._games.load(reply, game)
        if not (level := solo.is_rated(played) and solo.level_above(played)):
            raise Refusal(MALFORMED)
        same = await self._games.same_options(reply, game)
        await self.open(reply, same._replace(computers=(level,) * len(same.computers)))
