"""The /roundtable commands: a typed route to the same actions as the buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.decks.library import DeckLibrary
from bot.games.catalog import for_deck
from bot.games.roundtable.actions import Action, Bid, Discard, Join, Look, Move, Pass, Play, Sponsor
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.view import View
from bot.i18n import Translator
from bot.matches.details import Pace
from cogs.core.base import BaseCog
from cogs.matches.access import GameAccess
from cogs.matches.dailies import DailyButtons
from cogs.matches.starting import suggest_decks
from cogs.roundtable.match import TableMatch
from cogs.roundtable.moves import Moves, PlayTyped
from cogs.roundtable.tutorial import Tutorial
from cogs.roundtable.typed import (
    LONGEST,
    read_cards,
    read_layout,
    suggest_allies,
    suggest_cards,
    suggest_strikes,
    with_extras,
)
from cogs.tables.seating import Seating
from cogs.ui import locales
from cogs.ui.reply import member_of
from cogs.ui.suggest import Suggestions, in_time, suggestions

GAME = ROUNDTABLE.name
Typed = app_commands.Range[str, 1, LONGEST]
STRIKE = "Full rules: an Ally for your Mordred to strike"
EXTRAS = {"allies": "Full rules: Allies to put into play", "strike": STRIKE}


@dataclass(eq=False)
class RoundTable(BaseCog):
    games: GameAccess[Deck, Action, View]
    seating: Seating
    library: DeckLibrary
    daily_buttons: DailyButtons

    commands = app_commands.Group(
        name=GAME, description="Quests of the Round Table: 2 to 4 players"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        self.moves = Moves(self.games, self.seating)
        self.tutorial = Tutorial(self.games.host, self.seating)
        self.answers.controls.add(self.moves)
        self.answers.controls.add(self.tutorial)

    @commands.command(description="Open a lobby here, or in a thread if this channel is taken")
    @app_commands.describe(
        rules="swift is our short house game; full is the published one, with Tests and bidding",
        deck="The cards",
        pace="live gives 2 minutes a decision, and relaxed a day",
        computers="Computer players to seat",
        level="How well they play (knight unless you say)",
    )
    @app_commands.choices(
        rules=[app_commands.Choice(name=r, value=r) for r in ROUNDTABLE.rule_sets],
        level=[app_commands.Choice(name=each, value=each) for each in ROUNDTABLE.levels],
    )
    async def start(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        deck: str | None = None,
        pace: Pace | None = None,
        computers: app_commands.Range[int, 0, 3] = 0,
        level: str = "knight",
    ) -> None:
        async with self.answering(interaction) as reply:
            options = await self.games.options(reply, rules, deck, pace)
            await self.seating.open_lobby(reply, options._replace(computers=(level,) * computers))

    @commands.command(description="Join the lobby, a quest or a tournament, or take your seat back")
    @app_commands.describe(**EXTRAS)
    async def join(
        self,
        interaction: discord.Interaction,
        allies: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            if await self.seating.lead_to_threads(reply, joining=True):
                return
            match = await self.seating.finder.meant(interaction, joining=True)
            seat = match.find_seat(reply.member.id)
            if match.status == "lobby" or seat is None:
                await self.seating.on_join(reply, match.id)
            elif not match.seats[seat].present:
                await self.seating.on_back(reply, match.id)
            else:
                joining = partial(
                    with_extras,
                    action=Join(),
                    allies=allies,
                    strike=strike,
                    tr=for_deck(reply.tr, match.deck),
                )
                await self.moves.move(reply, match.id, PlayTyped(reply.member, joining))

    @commands.command(
        description="Today's private game against computers, dealt alike for all here"
    )
    @app_commands.describe(day="A past daily, to play unranked")
    async def daily(self, interaction: discord.Interaction, day: Typed | None = None) -> None:
        async with self.answering(interaction) as reply:
            await self.daily_buttons.open(reply, day)

    @commands.command(description="Open your private panel")
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            if not await self.seating.lead_to_threads(reply, joining=False):
                await self.games.panels.show(reply, await self._table(interaction))

    @commands.command(description="Sponsor the quest")
    @app_commands.describe(stages="Such as: saxons / boar + sword", **EXTRAS)
    async def sponsor(
        self,
        interaction: discord.Interaction,
        stages: Typed,
        allies: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        await self._typed(
            interaction, lambda view, tr: Sponsor(read_layout(view, stages, tr)), allies, strike
        )

    @commands.command(description="Make your secret play")
    @app_commands.describe(
        cards="Such as: sword, horse. Leave it out to play nothing", strike=STRIKE
    )
    async def play(
        self,
        interaction: discord.Interaction,
        cards: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        await self._typed(
            interaction, lambda view, tr: Play(read_cards(view, cards or "", tr)), None, strike
        )

    @commands.command(name="pass", description="Decline, leave the bidding, or play nothing")
    @app_commands.describe(**EXTRAS)
    async def decline(
        self,
        interaction: discord.Interaction,
        allies: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        await self._typed(interaction, _declining, allies, strike)

    @commands.command(description="Bid at a Test")
    @app_commands.describe(
        amount="Free bids included", allies="Allies or an Amour to play with it", strike=STRIKE
    )
    async def bid(
        self,
        interaction: discord.Interaction,
        amount: int,
        allies: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        await self._typed(interaction, lambda *_: Bid(amount), allies, strike)

    @commands.command(description="Discard for the hand limit, a bid or an Event")
    @app_commands.describe(cards="Such as: thieves x2, dagger", **EXTRAS)
    async def discard(
        self,
        interaction: discord.Interaction,
        cards: Typed | None = None,
        allies: Typed | None = None,
        strike: Typed | None = None,
    ) -> None:
        await self._typed(
            interaction, lambda view, tr: Discard(read_cards(view, cards or "", tr)), allies, strike
        )

    @commands.command(description="Look at a face-down stage, with Merlin in play")
    @app_commands.describe(stage="Its number, from 1")
    async def look(self, interaction: discord.Interaction, stage: int) -> None:
        async with self.answering(interaction) as reply:
            look = PlayTyped(reply.member, lambda _: Look(stage - 1))
            await self.moves.move(reply, (await self._table(interaction)).id, look)

    @commands.command(description="Bring the board to the bottom of the channel")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            match = await self.games.find(interaction) or await self._table(interaction)
            await (self.games.panels.show if match.origin.private else self.games.boards.bring)(
                reply, match
            )

    @commands.command(description="Pause the game, once every member at the table agrees")
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.seating.ask_to_pause(reply, (await self._table(interaction)).id)

    @commands.command(description="Give up your seat")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.seating.on_leave(reply, (await self._table(interaction)).id)

    @commands.command(description="End the game with no result: all agree, or Manage Messages")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            match = await self.games.find(interaction) or await self._table(interaction)
            await self.seating.ask_to_end(
                reply, match, moderating=interaction.permissions.manage_messages
            )

    @commands.command(name="tutorial", description="Learn the game in three turns, in private")
    async def begin_tutorial(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.tutorial.on_lesson(reply, "")

    @start.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggest_decks(self.library, interaction, GAME, typed)

    @daily.autocomplete("day")
    async def past_days(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.daily_buttons.suggest(interaction, typed)

    @sponsor.autocomplete("stages")
    @play.autocomplete("cards")
    @discard.autocomplete("cards")
    async def card_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await in_time(self._suggest(interaction, suggest_cards, typed))

    @join.autocomplete("allies")
    @sponsor.autocomplete("allies")
    @decline.autocomplete("allies")
    @bid.autocomplete("allies")
    @discard.autocomplete("allies")
    async def ally_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await in_time(self._suggest(interaction, suggest_allies, typed))

    @join.autocomplete("strike")
    @sponsor.autocomplete("strike")
    @play.autocomplete("strike")
    @decline.autocomplete("strike")
    @bid.autocomplete("strike")
    @discard.autocomplete("strike")
    async def target_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await in_time(self._suggest(interaction, suggest_strikes, typed))

    async def _suggest(
        self,
        interaction: discord.Interaction,
        suggest: Callable[[View, str, Translator], list[str]],
        typed: str,
    ) -> Suggestions:
        match = await self._table(interaction)
        view = match.game.view(match.seat_of(member_of(interaction)))
        tr = for_deck(locales.for_member(interaction), match.deck)
        return suggestions((each, each) for each in suggest(view, typed[:LONGEST], tr))

    async def _table(self, interaction: discord.Interaction) -> TableMatch:
        return await self.seating.finder.meant(interaction)

    async def _typed(
        self,
        interaction: discord.Interaction,
        read: Callable[[View, Translator], Move],
        allies: str | None,
        strike: str | None,
    ) -> None:
        async with self.answering(interaction) as reply:
            match = await self._table(interaction)
            tr = for_deck(reply.tr, match.deck)
            move = PlayTyped(
                reply.member, lambda view: with_extras(view, read(view, tr), allies, strike, tr)
            )
            await self.moves.move(reply, match.id, move)


def _declining(view: View, _tr: Translator) -> Move:
    kind = view.decision.kind if view.decision else None
    if kind == "play":
        return Play()
    return Discard(()) if kind == "tribute" else Pass()
