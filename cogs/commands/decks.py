"""/decks: a server's own decks."""

import asyncio
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.decks.library import DECKS_A_SERVER, DeckLibrary, Offer
from bot.decks.reader import MAX_BYTES, DeckProblems, read_deck, write_deck
from bot.decks.trial import examine
from bot.games.catalog import RULEBOOKS
from bot.games.contract import Refusal
from bot.games.decks import BaseDeck
from bot.i18n import Phrase, Translator, mark, plural_phrase
from bot.rankings import leaderboards
from bot.rankings.service import Rankings
from bot.tasks.rate_limit import RateLimit
from bot.tasks.workers import Workers
from cogs.core.base import BaseCog
from cogs.matches.starting import suggest_decks
from cogs.presenting.presenter import Presenters
from cogs.ui import errors
from cogs.ui.confirm import Question
from cogs.ui.controls import control, handles
from cogs.ui.homes import home_of
from cogs.ui.reply import Reply
from cogs.ui.screen import Download, Picture, Screen, lines, screen
from cogs.ui.suggest import Suggestions, in_time, suggestions
from cogs.ui.text import length, plain, small

UPLOADS_A_MINUTE = 5
PROBLEMS_ROOM = 3000  # characters, beyond which the whole list comes as a file
SOURCES = {
    "default": mark("the default"),
    "shipped": mark("built in"),
    "operator": mark("from the bot's operator"),
    "server": mark("added here"),
}


@dataclass(eq=False)
class Decks(BaseCog):
    presenters: Presenters
    library: DeckLibrary
    rankings: Rankings
    workers: Workers
    clock: Callable[[], float]

    commands = app_commands.Group(
        name="decks", description="The decks that this server can play", guild_only=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        self._uploads = RateLimit({60: UPLOADS_A_MINUTE}, self.clock)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Uploads that await a yes, by server and hash, with their reports.
        self._waiting: TTLCache[tuple[int, str], tuple[BaseDeck, list[Phrase]]] = TTLCache(
            100, 900, self.clock
        )

    @commands.command(name="list", description="The decks on offer here")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            offers, tr = await self.library.offers(reply.place.guild_id), reply.tr
            sections = {name: f"**{tr(book.title)}**" for name, book in RULEBOOKS.items()}
            for offer in offers:
                sections[offer.game] += f"\n{plain(offer.title(tr))} · {tr(SOURCES[offer.source])}"
            footer = tr(
                "Choose one with the `deck` option of `start`. This server has added {n} of "
                "{most}: `/decks export` gives a file to edit for `/decks add`.",
                n=sum(offer.source == "server" for offer in offers),
                most=DECKS_A_SERVER,
            )
            await reply.private(screen(f"### {tr('Decks')}", *sections.values(), small(footer)))

    @commands.command(description="Download a deck to edit (Manage Server)")
    @app_commands.describe(deck="The deck to start from")
    async def export(self, interaction: discord.Interaction, deck: str) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild")
            if not reply.pictures:
                raise Refusal("I need Attach Files in this channel to hand you the deck.")
            offer = await self.library.find(reply.place.guild_id, None, deck, reply.tr)
            data = write_deck(await self.library.deck_of(offer))
            stem = re.sub(r"[^a-z0-9]+", "-", offer.name.lower()).strip("-") or offer.game
            words = reply.tr(
                "Give it a `name` of its own, edit it as you like, then `/decks add` it."
            )
            await reply.private(screen(Download(f"{stem}.json", data), words))

    @commands.command(description="Add a deck, or replace one of the same name (Manage Server)")
    @app_commands.describe(file="A JSON deck file")
    async def add(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild")
            if file.size > MAX_BYTES:
                raise Refusal(
                    "That file is {size} KB, and a deck can be at most {most} KB.",
                    size=math.ceil(file.size / 1024),
                    most=MAX_BYTES // 1024,
                )
            self._count_upload(reply.place.guild_id)
            await reply.acknowledge()
            try:
                deck, report = await self._examine(reply.place.guild_id, await _download(file))
            except DeckProblems as refused:
                await reply.private(_problems(reply.tr, refused.phrases, attach=reply.pictures))
                return
            if question := await self._replacing(reply, deck):
                self._waiting[reply.place.guild_id, deck.content_hash] = deck, report
                await question.ask(reply)
            else:
                await self._add(reply, deck, report)

    @commands.command(description="Remove one of this server's decks (Manage Server)")
    @app_commands.describe(deck="The deck to remove")
    async def remove(self, interaction: discord.Interaction, deck: str) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild")
            offer = await self.library.find(reply.place.guild_id, None, deck, reply.tr)
            if offer.source != "server":
                raise Refusal(
                    "{name} is offered to every server, and cannot be removed.",
                    name=offer.title(reply.tr),
                )
            await (await self._removing(reply, offer)).ask(reply)

    @export.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggest_decks(self.library, interaction, None, typed)

    @remove.autocomplete("deck")
    async def own_deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        async def look() -> Suggestions:
            offers = await self.library.offers(home_of(interaction).key)
            names = (offer.full_name() for offer in offers if offer.source == "server")
            return suggestions(((name, name) for name in names), typed)

        return await in_time(look())

    @handles("decks:replace")
    async def on_replace(self, reply: Reply, deck_hash: str, terms: str) -> None:
        reply.require("manage_guild")
        upload = self._waiting.get((reply.place.guild_id, deck_hash))
        if upload is None:
            raise Refusal(
                "I no longer have that file, so nothing was replaced. Please add it again."
            )
        question = await self._replacing(reply, upload[0])
        if question is None or await question.agreed(reply, terms):
            await self._add(reply, *upload)

    @handles("decks:remove")
    async def on_remove(self, reply: Reply, deck_hash: str, terms: str) -> None:
        reply.require("manage_guild")
        offers = await self.library.offers(reply.place.guild_id)
        offer = next((o for o in offers if o.deck_hash == deck_hash and o.source == "server"), None)
        if offer is None:
            raise Refusal("That deck has already been removed or replaced.")
        if await (await self._removing(reply, offer)).agreed(reply, terms):
            await self.library.remove(reply.place.guild_id, offer)
            reply.saved = True
            await reply.in_private(reply.tr("**{name}** is removed.", name=plain(offer.name)))

    async def _add(self, reply: Reply, deck: BaseDeck, report: list[Phrase]) -> None:
        replaced = await self.library.add(reply.place.guild_id, deck)
        reply.saved = True
        tr, done = reply.tr, mark("{name} is replaced") if replaced else mark("{name} is added")
        await reply.in_private(
            screen(
                f"### {tr(done, name=plain(deck.name))}",
                Picture(partial(self.presenters[deck.game].preview, tr.as_written, deck)),
                lines(*(plain(tr(line)) for line in report)),
                tr("Play it with the `deck` option of `/{game} start`.", game=deck.game),
            )
        )

    async def _replacing(self, reply: Reply, deck: BaseDeck) -> Question | None:
        """Nothing is asked unless a leaderboard is at stake."""
        tr, old = reply.tr, await self.library.require_room(reply.place.guild_id, deck)
        if old is None or old.deck_hash == deck.content_hash:
            return None
        if (loss := await self._loss(reply, old)) is None:
            return None
        words = tr("Replace **{name}**? Any change makes it a new deck.", name=plain(old.name))
        confirm = control("decks:replace", deck.content_hash)
        return Question(lines(words, loss), tr("Replace the deck"), confirm, old.deck_hash)

    async def _removing(self, reply: Reply, offer: Offer) -> Question:
        tr, confirm = reply.tr, control("decks:remove", offer.deck_hash)
        words = tr(
            "Remove **{name}**? Running games and replays keep their copy.", name=plain(offer.name)
        )
        return Question(
            lines(words, await self._loss(reply, offer)), tr("Remove the deck"), confirm
        )

    async def _loss(self, reply: Reply, offer: Offer) -> str | None:
        ladders = leaderboards.deck_ladders(RULEBOOKS[offer.game], offer.deck_hash)
        members = await self.rankings.count_members(reply.place.guild_id, ladders)
        words = reply.tr.plural(
            "**Its leaderboard, with {n} member, will be gone.** Only adding the old deck again "
            "brings it back, so keep a copy from `/decks export`.",
            "**Its leaderboard, with {n} members, will be gone.** Only adding the old deck again "
            "brings it back, so keep a copy from `/decks export`.",
            members,
        )
        return words if members else None

    async def _examine(self, guild_id: int, data: bytes) -> tuple[BaseDeck, list[Phrase]]:
        """Reading is quick, so a deck that has no room is refused before its trial games."""
        workers = self.workers
        async with self._turns.setdefault(guild_id, asyncio.Lock()):  # so that servers take turns
            deck = await workers.run("checks", read_deck, data)
            await self.library.require_room(guild_id, deck)
            return deck, await workers.run("checks", examine, deck)

    def _count_upload(self, guild_id: int) -> None:
        if until := self._uploads.take(guild_id):
            left = until - self.clock()
            wait = plural_phrase("Wait {n} second.", "Wait {n} seconds.", math.ceil(left))
            raise Refusal(
                "A server can upload {n} decks a minute. {wait}", n=UPLOADS_A_MINUTE, wait=wait
            )


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except errors.FAILURES:
        raise Refusal("Discord would not hand me that file. Please attach it again.") from None


def _problems(tr: Translator, found: list[Phrase], *, attach: bool) -> Screen:
    problems = [tr(each) for each in found]
    told: list[str] = []
    for problem in problems:
        if length(lines(*told, plain(problem))) > PROBLEMS_ROOM:
            break
        told.append(f"• {plain(problem)}")
    rest = len(problems) - len(told)
    more = mark("And {n} more. With Attach Files I could list them all.")
    more = mark("And {n} more. The file lists them all.") if attach else more
    title = tr.plural(
        "That deck has {n} problem, and was not added",
        "That deck has {n} problems, and was not added",
        len(problems),
    )
    return screen(
        f"### {title}",
        lines(*told, small(tr(more, n=rest)) if rest else None),
        Download("problems.txt", "\n".join(problems).encode()) if rest and attach else None,
    )
