"""The host's private screen for a lobby's pace and deck. The rules have a menu on the lobby."""

from dataclasses import replace
from typing import Any

from bot.games.contract import Refusal
from bot.matches import lobby
from bot.matches.match import AnyMatch
from cogs.matches.access import GameAccess
from cogs.presenting.lobby import PACES, usual_length
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import OPTIONS, Menu, Option, Screen, screen
from cogs.ui.text import small

DECK_KEY = 12  # the letters of its hash by which a menu names a deck


class LobbySettings:
    """Its controls are added under each game's name."""

    def __init__(self, games: GameAccess[Any, Any, Any]) -> None:
        self._games, self._library = games, games.host.library

    @handles("settings", repeatable=True)
    async def on_settings(self, reply: Reply, game: GameId) -> None:
        match = await self._games.load(reply, game)
        # On a copy, since only a change makes a member take over as host.
        trial = replace(match, details=match.details.model_copy(deep=True))
        lobby.require_settings(trial, reply.member)
        await reply.private(await self._screen(reply, match))

    @handles("pace")
    async def on_pace(self, reply: Reply, game: GameId) -> None:
        if (pace := next((each for each in PACES if [each] == reply.values), None)) is None:
            raise Refusal(MALFORMED)
        await self._change(reply, game, lobby.Configure(reply.member, pace=pace))

    @handles("deck")
    async def on_deck(self, reply: Reply, game: GameId, _menu: Number) -> None:
        for offer in await self._library.offers(reply.place.guild_id, self._games.book.name):
            if [offer.deck_hash[:DECK_KEY]] == reply.values:
                deck = offer, await self._library.deck_of(offer)
                await self._change(reply, game, lobby.Configure(reply.member, deck=deck))
                return
        raise Refusal("That deck is no longer on offer in this server.")

    async def _change(self, reply: Reply, game: int, change: lobby.Configure) -> None:
        match = await self._games.submit(reply, game, change)
        await reply.in_private(await self._screen(reply, match))

    async def _screen(self, reply: Reply, match: AnyMatch) -> Screen:
        tr, book, pace = reply.tr, match.book, match.details.pace
        paces = tuple(
            Option(
                each,
                tr(words),
                usual_length(tr, book, match.deck, match.rules, each),
                chosen=each == pace,
            )
            for each, words in PACES.items()
        )
        decks = []
        for offer in await self._library.offers(match.guild_id, book.name):
            length = usual_length(tr, book, await self._library.deck_of(offer), match.rules, pace)
            notes = [length, "" if offer.source == "default" else tr("unrated")]
            key, chosen = offer.deck_hash[:DECK_KEY], offer.deck_hash == match.deck_hash
            decks.append(Option(key, offer.title(tr), " · ".join(filter(None, notes)), chosen))
        return screen(
            f"### {tr('Pace and deck')}",
            Menu(control(f"{book.name}:pace", match.id), tr("Choose the pace"), paces),
            *(
                Menu(
                    control(f"{book.name}:deck", match.id, first),
                    tr("Choose the deck"),
                    tuple(decks[first : first + OPTIONS]),
                )
                for first in range(0, min(len(decks), 4 * OPTIONS), OPTIONS)
            ),
            small(tr("The lobby shows each change at once.")),
        )
