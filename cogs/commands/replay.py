"""/replay: stepping through a finished game, and taking its record away."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.games.catalog import for_deck
from bot.games.chance import SeededChance
from bot.games.contract import AnyGame, Refusal
from bot.games.records import Move, replay, write_record
from bot.i18n import Translator, term
from bot.matches.ended import latest_ended
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.match_store import NoSuchGame
from cogs.commands.replay_list import ListedReplay, entry, labelled, matching
from cogs.core.base import BaseCog
from cogs.presenting import news
from cogs.presenting.presenter import Presenters
from cogs.presenting.wording import ended_early, fingerprint, player, setup
from cogs.ui import locales
from cogs.ui.controls import GameId, Number, control, handles
from cogs.ui.homes import home_of
from cogs.ui.reply import Reply
from cogs.ui.screen import OPTIONS, Button, Download, Menu, Option, Picture, lines, row, screen
from cogs.ui.suggest import Suggestions, chosen, in_time, suggestions
from cogs.ui.text import small

SEARCHED = 200  # of the latest games, by autocomplete


class Position(NamedTuple):
    game: AnyGame
    events: Sequence[Any]
    turns: list[int]  # the turn in play before the first move, and after each


@dataclass(eq=False)
class Replay(BaseCog):
    presenters: Presenters
    host: Host

    @app_commands.command(description="Step through a finished game, with nothing hidden")
    @app_commands.describe(game="Leave it out to choose among the latest")
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            if game is not None:
                await self.on_open(reply, await self._meant(reply, game))
                return
            latest = await self._latest(reply.tr, reply.place.guild_id, OPTIONS)
            if not latest:
                raise Refusal("No game in this server has finished yet.")
            options = tuple(Option(str(each.id), each.outcome, each.setting) for each in latest)
            menu = Menu("replay:choose", reply.tr("Choose a game"), options)
            await reply.private(screen(reply.tr("Which game?"), menu))

    @replay.autocomplete("game")
    async def finished_games(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        async def look() -> Suggestions:
            latest = await self._latest(
                locales.for_member(interaction), home_of(interaction).key, SEARCHED
            )
            return suggestions(matching(latest, typed))

        return await in_time(look())

    @handles("replay:open", repeatable=True)
    async def on_open(self, reply: Reply, game: GameId) -> None:
        await self.on_step(reply, game, 0, "")

    @handles("replay:choose")
    async def on_choose(self, reply: Reply) -> None:
        await self.on_open(reply, _game_id("".join(reply.values)))

    @handles("replay:step", repeatable=True)
    async def on_step(self, reply: Reply, game: GameId, move: Number, _key: str) -> None:
        match = await self._finished(reply, game)
        moves = await self.host.store.moves(match)
        move = min(move, len(moves))
        position = await asyncio.to_thread(_position, match, moves, move)
        turn = position.turns[move]
        turn_starts = [
            0,
            *(n for n in range(1, len(moves) + 1) if position.turns[n] != position.turns[n - 1]),
        ]

        def step(key: str, label: str, to: int) -> Button:
            """The key keeps two buttons that lead to one move apart."""
            to = min(max(to, 0), len(moves))
            return Button(label, control("replay:step", game, to, key), disabled=to == move)

        tr, presenter = for_deck(reply.tr, match.deck), self.presenters[match.book.name]
        resigned = bool(moves) and moves[-1].action == match.book.resignation
        ending = ended_early(tr, match) if resigned or match.details.reason else None
        title = tr("Replay · move {n} of {total}", n=move, total=len(moves))
        if move and not (move == len(moves) and resigned and match.details.reason):
            name = player(tr, match, moves[move - 1].seat)
            title = tr(
                "Replay · move {n} of {total} by {name}", n=move, total=len(moves), name=name
            )
        earlier = max((n for n in turn_starts if n < move), default=0)
        later = min((n for n in turn_starts if n > move), default=len(moves))
        frame = presenter.frame(tr, match.seen_by(None), position.game, position.events)
        # The buttons go straight under the picture, so that they stay in view and do not move.
        pictured = next((n for n, b in enumerate(frame.blocks, 1) if isinstance(b, Picture)), 0)
        notes = [tr(match.book.title), setup(tr, match), tr("turn {n}", n=turn)]
        await reply.in_private(
            screen(
                lines(f"### {title}", ending and small(ending)),
                *frame.blocks[:pictured],
                row(
                    step("a", tr("Previous turn"), earlier),
                    step("b", tr("Back"), move - 1),
                    step("c", tr("Next"), move + 1),
                    step("d", tr("Next turn"), later),
                ),
                row(
                    step("e", tr(term("first move", "Start")), 0),
                    step("f", tr(term("last move", "End")), len(moves)),
                    Button(tr(term("a game's file", "Record")), control("replay:record", game)),
                ),
                lines(*news.before_move(tr, match, move)),
                *frame.blocks[pictured:],
                lines(small(" · ".join(notes)), fingerprint(tr, match.seen_by(None))),
                accent=frame.accent,
            )
        )

    @handles("replay:record", repeatable=True)
    async def on_record(self, reply: Reply, game: GameId) -> None:
        match = await self._finished(reply, game)
        if not reply.pictures:
            raise Refusal("I need Attach Files in this channel to hand you the record.")
        moves, name = await self.host.store.moves(match), f"{match.book.name}-{game}.json"
        setting = (match.book, match.deck, match.rules, len(match.seats), match.seed)
        record = write_record(*setting, moves, match.game.result())
        words = reply.tr(
            "`questbot verify {name}` plays this again offline. It proves that the dice and the "
            "deal were fixed before play, by the hash shown at the start.",
            name=name,
        )
        await reply.private(screen(Download(name, record), words))

    async def _finished(self, reply: Reply, game: int) -> AnyMatch:
        reply.game_id = game
        match = await self.host.load(game)
        if match.guild_id != reply.place.guild_id or (match.over and match.started is None):
            raise NoSuchGame
        if not match.over:
            raise Refusal(
                "That game is still being played, so it can be neither replayed nor exported."
            )
        if match.sealed and match.origin.shared:
            raise Refusal("This run's replay opens when its deal is over for everyone.")
        if match.sealed:
            raise Refusal(
                "A daily's replay opens two hours after its day ends, "
                "when nobody can still play it."
            )
        return match

    async def _latest(self, tr: Translator, guild_id: int, limit: int) -> list[ListedReplay]:
        ended = await latest_ended(self.host.library, guild_id, limit)
        return [entry(tr, game) for game in ended]

    async def _meant(self, reply: Reply, typed: str) -> int:
        if not typed.strip().isdecimal():
            latest = await self._latest(reply.tr, reply.place.guild_id, SEARCHED)
            typed = chosen(labelled(latest), typed) or typed
        return _game_id(typed)


def _game_id(typed: str) -> int:
    typed = typed.strip()
    if not (typed.isdecimal() and len(typed) < 19):
        raise Refusal("Choose a game from the suggestions, or leave the option out for a list.")
    return int(typed)


def _position(match: AnyMatch, moves: Sequence[Move], made: int) -> Position:
    setting = (match.deck, match.rules, len(match.seats))
    turns = [game.turn for game in replay(match.book, *setting, match.seed, moves)]
    game = match.book.start(*setting, SeededChance(match.seed))
    events: Sequence[Any] = ()
    for seat, action in moves[:made]:
        events = game.apply(seat, action)
    return Position(game, events, turns)
