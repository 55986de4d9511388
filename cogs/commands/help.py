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
from cogs.competitions import guide
from cogs.core.base import BaseCog
from cogs.presenting.presenter import HelpPage, Presenters
from cogs.ui import locales
from cogs.ui.controls import MALFORMED, Number, control, handles
from cogs.ui.homes import home_of
from cogs.ui.pages import one_page
from cogs.ui.reply import Reply
from cogs.ui.screen import Menu, Option, Screen, screen
from cogs.ui.suggest import Suggestions, chosen, in_time, suggestions

START = mark(
    "Everything after that is buttons, and every board has one for **Rules**.\n\n"
    "`/games` finds your games and open tables. `/leaderboard` and `/stats` keep score, `/card` "
    "explains any card, `/replay` shows a finished game, and `/decks` lists this server's decks. "
    "Managers have `/setup` and `/standings`."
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
    "I post nothing unasked. With Manage Server, **`/setup`** sets:\n"
    "- where games may start, and whether every table gets a thread\n"
    "- a daily post, its hour and your time zone\n"
    "- each game's usual rules, pace and deck\n"
    "- a season's length, and a role for its champions\n"
    "- a role to ping, and my language\n\n"
    "A ⚠️ there marks a missing permission, or something deleted.\n\n"
    "`/standings` ends a season or removes a member's results. `/decks` adds your own decks."
)
PRIVACY = mark(
    "**What I keep.** Your Discord id and display name once you play, or end a game as "
    "a moderator, with your username if you share that name; the games that you play, "
    "with their server and channel; the events that you enter; your results, standings and "
    "titles; your puzzles and puzzle rating; whether you prefer text; "
    "the language of each game that you open; "
    "and a server's decks and settings. I cannot read messages, and I pass nothing "
    "on.\n\n"
    "**Who sees it.** Members of the same server, and whoever runs this bot. Logs name servers, "
    "channels and games, not members.\n\n"
    "**`/forget-me`** gives up your seats and runs, then removes your id, name, results, titles "
    "and standings in every server. Your moves stay in other players' replays, under no name. "
    "If you have played a daily that is still open, an anonymous mark stays until it closes, "
    "so that it is not dealt twice. Messages already posted in Discord stay, as does any "
    "backup that the operator has made.\n\n"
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
        start = "\n\n".join([*(tr(game.intro) for game in games), tr(START)])
        return {
            "start": HelpPage(tr("Getting started"), start),
            **{topic: page for game in games for topic, page in game.help_pages(tr).items()},
            "together": HelpPage(tr("The daily, tables and seasons"), tr(TOGETHER)),
            **guide.pages(tr),
            "managers": HelpPage(tr("For server managers"), tr(MANAGERS)),
            "privacy": HelpPage(
                tr("Privacy"), f"{tr(PRIVACY, days=PURGE_AFTER // DAY)}\n\n{tr(KEPT_LONGER)}"
            ),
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
            return screen(f"### {page.title}", page.text, support, self._menu(tr, topic))
        raise Refusal(
            "There is no such page. The topics are: {topics}.",
            topics="; ".join(page.title for page in pages.values()),
        )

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
