"""/help, /card and the Rules button."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.decks.library import DeckLibrary
from bot.games.catalog import for_deck
from bot.games.contract import Refusal
from bot.i18n import ENGLISH, Translator, mark
from bot.matches.deadlines import DAY
from bot.servers.membership import PURGE_AFTER
from cogs.commands.cards import Listed, cards_on_offer, find_card
from cogs.commands.welcome import ways_to_start
from cogs.competitions import guide
from cogs.core.base import BaseCog
from cogs.presenting.presenter import HelpPage, Presenters
from cogs.ui import locales
from cogs.ui.controls import MALFORMED, Number, control, handles
from cogs.ui.homes import home_of
from cogs.ui.pages import one_page
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Menu, Option, Row, Screen, row, screen
from cogs.ui.suggest import Suggestions, chosen, in_time, suggestions
from cogs.ui.text import small

START = mark(
    "`/games` finds your games, `/leaderboard` and `/stats` keep score, and `/card` explains any "
    "card. Managers have `/setup`."
)
RULES = mark("Choose a game's rules below. In a game, **More** has the rules for each question.")
ALONE = mark(
    "**The Round Table daily** is one private swift game a day against three computers, on the "
    "same deal for everyone here: `/roundtable daily`. It is ranked by place, then by how soon you "
    "won or how near you came.\n\n"
    "**Your solo rating** moves in every other game that you play alone against computers. Beating "
    "a level soon gains nothing, so move up. A game that you give up is a loss.\n\n"
    "**The Review** of a finished game shows your costliest choices, and what was hidden.\n\n"
    "**Anywhere.** All of this works in a DM with me, as do runs and puzzles. Each chat keeps its "
    "own scores."
)
TOGETHER = mark(
    "**The daily** is one run a day, on 12 of 48 Quests, with the same dice for everyone here. "
    "Press **Play** on its post, or use `/questathon daily`.\n\n"
    "**Tables.** If a channel has one, `/roundtable start` opens yours in a thread. **Invite**, in "
    "a lobby, calls your friends. `/games` lists your games, lobbies to join and tables to "
    "watch.\n\n"
    "**Seasons.** When one ends, whoever leads a leaderboard wins a title. The hall of fame is in "
    "`/leaderboard`, and your titles are in `/stats`."
)
MANAGERS = mark(
    "Apart from one welcome, I post nothing unasked. With Manage Server, **`/setup`** sets:\n"
    "- where games may start, and whether every table gets a thread\n"
    "- a daily post, its hour and your time zone\n"
    "- each game's usual rules, pace and deck\n"
    "- a season's length, and a role for its champions\n"
    "- a role to ping, and my language\n\n"
    "A ⚠️ there marks a missing permission, or something deleted.\n\n"
    "`/standings` ends a season or removes a member's results. `/decks` adds your own decks."
)
KEPT = mark(
    "**What I keep.** Your Discord id and display name once you play, or end a game as "
    "a moderator, with your username if you share that name; the games that you play, "
    "with their server and channel; the events that you enter; your results, ratings, titles, "
    "puzzles and Reviews; whether you prefer text or want DMs; "
    "the language of each game that you open; "
    "and a server's decks and settings. I cannot read messages, and I pass nothing on."
)
SEEN_BY = mark(
    "**Who sees it.** Members of the same server or chat, and whoever runs this bot. A daily's "
    "accuracy counts, under no name, in a comparison across servers. Logs name servers, channels "
    "and games, not members."
)
FORGETTING = mark(
    "**`/forget-me`** gives up your seats and runs, then removes your id, name, results, titles "
    "and standings in every server. Your moves stay in other players' replays, under no name. "
    "If you have played a daily that is still open, an anonymous mark stays until it closes, "
    "so that it is not dealt twice. Messages already posted in Discord stay, as does any "
    "backup that the operator has made."
)
ERASING = mark(
    "**A server's data** is erased {days} days after I am removed from it, or when a manager asks "
    "in `/setup`."
)
KEPT_LONGER = mark(
    "**My own backups** keep erased data for up to a week. If the operator blocks you, your id "
    "stays on their list."
)


@dataclass(eq=False)
class Help(BaseCog):
    presenters: Presenters
    library: DeckLibrary

    def pages(self, tr: Translator) -> dict[str, HelpPage]:
        games = self.presenters.values()
        erasing = tr(ERASING, days=PURGE_AFTER // DAY)
        privacy = [tr(KEPT), tr(SEEN_BY), tr(FORGETTING), erasing, tr(KEPT_LONGER)]
        return {
            "start": HelpPage(tr("Getting started"), small(tr(START))),
            "rules": HelpPage(tr("Rules"), tr(RULES)),
            **{topic: page for game in games for topic, page in game.help_pages(tr).items()},
            "alone": HelpPage(tr("Playing alone, anywhere"), tr(ALONE)),
            "together": HelpPage(tr("The daily, tables and seasons"), tr(TOGETHER)),
            **guide.pages(tr),
            "managers": HelpPage(tr("For server managers"), tr(MANAGERS)),
            "privacy": HelpPage(tr("Privacy"), "\n\n".join(privacy)),
        }

    @app_commands.command(name="help", description="How to play, and what the bot keeps")
    @app_commands.describe(topic="A game, a rule set, or privacy")
    async def show_help(self, interaction: discord.Interaction, topic: str = "start") -> None:
        async with self.answering(interaction) as reply:
            await reply.private(self._page(reply.tr, topic))

    @app_commands.command(description="Look up a card from either game")
    @app_commands.describe(name="Its name, or part of it")
    async def card(self, interaction: discord.Interaction, name: str) -> None:
        async with self.answering(interaction) as reply:
            english, own = await self._cards(reply.tr, reply.place.guild_id)
            *_, card, deck = find_card([*english, *own], name)
            presenter = self.presenters[deck.game]
            await reply.private(presenter.card(for_deck(reply.tr, deck), deck, card))

    @show_help.autocomplete("topic")
    async def topics(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return self._suggested(locales.for_member(interaction), typed)

    @card.autocomplete("name")
    async def card_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        async def look() -> Suggestions:
            tr = locales.for_member(interaction)
            english, own = await self._cards(tr, home_of(interaction).key)
            labels = ((card.label, same.label) for card, same in zip(own, english, strict=True))
            return suggestions(labels, typed, english=str)

        return await in_time(look())

    @handles("help:topic")
    async def on_topic(self, reply: Reply) -> None:
        await reply.in_private(self._page(reply.tr, "".join(reply.values)))

    @handles("help:page", repeatable=True)
    async def on_page(self, reply: Reply, topic: str) -> None:
        await reply.in_private(self._page(reply.tr, topic))

    @handles("help:phase", repeatable=True)
    async def on_phase(self, reply: Reply, game: str, rules: str, phase: str) -> None:
        await reply.private(self._rules(reply, game, rules, phase, 1))

    @handles("help:rules", repeatable=True)
    async def on_rules(self, reply: Reply, game: str, rules: str, phase: str, page: Number) -> None:
        await reply.in_private(self._rules(reply, game, rules, phase, page))

    def _rules(self, reply: Reply, game: str, rules: str, phase: str, page: int) -> Screen:
        presenter = self.presenters.get(game)
        known = presenter and rules in presenter.book.rule_sets
        text = presenter.phase_rules(reply.tr, rules, phase) if presenter and known else None
        if text is None:
            raise Refusal(MALFORMED)
        to = partial(control, "help:rules", game, rules, phase)
        leaf = one_page(reply.tr, text, page, to)
        return screen(f"### {reply.tr('The rules just now')}", *leaf, self._menu(reply.tr, None))

    def _page(self, tr: Translator, typed: str) -> Screen:
        pages = self.pages(tr)
        titles, partly = self._titles(tr) + self._titles(ENGLISH), self._suggested(tr, typed)
        if topic := chosen(titles, typed) or (partly[0].value if len(partly) == 1 else None):
            page, support = pages[topic], self.answers.support(tr)
            starters = ways_to_start(tr, self.presenters) if topic == "start" else []
            rule_books = self._rule_books(tr) if topic == "rules" else []
            heading, menu = f"### {page.title}", self._menu(tr, topic)
            return screen(heading, *starters, page.text, *rule_books, support, menu)
        raise Refusal(
            "There is no such page. The topics are: {topics}.",
            topics="; ".join(page.title for page in pages.values()),
        )

    def _rule_books(self, tr: Translator) -> list[Row | None]:
        return [
            row(*(Button(page.title, f"help:page:{topic}") for topic, page in pages.items()))
            for pages in (game.help_pages(tr) for game in self.presenters.values())
        ]

    def _titles(self, tr: Translator) -> list[tuple[str, str]]:
        return [(page.title, topic) for topic, page in self.pages(tr).items()]

    def _suggested(self, tr: Translator, typed: str) -> Suggestions:
        english = self.pages(ENGLISH)
        return suggestions(self._titles(tr), typed, lambda topic: english[topic].title)

    def _menu(self, tr: Translator, shown: str | None) -> Menu:
        pages = self.pages(tr).items()
        options = (Option(topic, page.title, chosen=topic == shown) for topic, page in pages)
        return Menu("help:topic", tr("More help"), tuple(options))

    async def _cards(self, tr: Translator, guild_id: int) -> list[list[Listed]]:
        """In English, and in the member's language."""
        library, presenters = self.library, self.presenters
        return [await cards_on_offer(each, library, presenters, guild_id) for each in (ENGLISH, tr)]
