"""What a server has set for starting games: where, and with which rules, pace and deck."""

from collections.abc import Iterable

import discord

from bot.decks.library import DeckLibrary, Offer
from bot.games.contract import AnyRulebook
from bot.games.normalize import folded
from bot.i18n import ENGLISH, Translator, phrase
from bot.matches.details import Pace
from bot.matches.host import Options
from bot.servers.server_settings import ServerSettings
from cogs.ui import locales
from cogs.ui.homes import home_of
from cogs.ui.refusals import LinkedRefusal
from cogs.ui.reply import Reply
from cogs.ui.suggest import Suggestions, in_time, suggestions


def game_channels(reply: Reply, settings: ServerSettings) -> list[int]:
    """The chosen channels that have not been deleted. With none, any will do."""
    guild = reply.interaction.guild
    return [each for each in settings.game_channels if guild and guild.get_channel(each)]


def text_channels(guild: discord.Guild, ids: Iterable[int]) -> list[int]:
    """Only these can hold tables' threads."""
    return [each for each in ids if isinstance(guild.get_channel(each), discord.TextChannel)]


def require_game_channel(reply: Reply, settings: ServerSettings) -> None:
    allowed, channel = game_channels(reply, settings), reply.interaction.channel
    if allowed and getattr(channel, "parent_id", reply.place.channel_id) not in allowed:
        places = " ".join(f"<#{each}>" for each in allowed)
        raise LinkedRefusal(
            phrase("This server keeps its games elsewhere. Start one here:"), places
        )


async def options(
    library: DeckLibrary,
    settings: ServerSettings,
    book: AnyRulebook,
    guild_id: int,
    *,
    rules: str | None = None,
    deck: str | None = None,
    pace: Pace | None = None,
    tr: Translator = ENGLISH,
) -> Options:
    """What was asked for, with the server's defaults for the rest."""
    usual, offer = settings.defaults_of(book.name), None
    if deck is None and usual.deck:
        offer = offer_named(await library.offers(guild_id), book.name, usual.deck)
    return Options(
        next(
            each
            for each in (rules, usual.rules, book.rule_sets[0])
            if each and each in book.rule_sets
        ),
        offer or await library.find(guild_id, book.name, deck, tr),
        pace or usual.pace or "live",
        language=tr.language,
    )


def offer_named(offers: Iterable[Offer], game: str, name: str) -> Offer | None:
    return next((o for o in offers if o.game == game and folded(o.name) == folded(name)), None)


async def suggest_decks(
    library: DeckLibrary, interaction: discord.Interaction, game: str | None, typed: str
) -> Suggestions:
    async def look() -> Suggestions:
        offers = await library.offers(home_of(interaction).key, game)
        tr = locales.for_member(interaction)
        names = (
            (each.title(tr), each.name) if game else (each.full_name(tr), each.full_name())
            for each in offers
        )
        return suggestions(names, typed, english=str)

    return await in_time(look())
