"""The Quest-a-Thon coach at work: solving decks in the background, hints, reviews and grades."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache

from bot.games.catalog import default_deck
from bot.games.contract import Refusal
from bot.games.questathon import coach, solver
from bot.games.questathon.deck import Deck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.view import View
from bot.games.records import Move, replay
from bot.hosting import scoring
from bot.hosting.background import Background
from bot.hosting.host import Host
from bot.hosting.ledger import DamagedGame, NewerGame, NoSuchGame
from bot.hosting.match import Match
from bot.hosting.timekeeper import Timekeeper
from bot.hosting.workers import Workers
from bot.storage import decks, results

log = logging.getLogger(__name__)


class Coach:
    def __init__(
        self, host: Host, timekeeper: Timekeeper, workers: Workers, background: Background
    ) -> None:
        self._host = host
        self._timekeeper = timekeeper
        self._workers = workers
        self._background = background
        self._solving: set[tuple[str, str]] = set()
        self._grading = asyncio.Lock()  # one at a time, so that a hint never queues behind many
        host.listeners.append(self._changed)

    async def catch_up(self) -> None:
        """Solve the default deck if that has not been done, and grade runs that are waiting."""
        for rules in QUESTATHON.rule_sets:
            await self._study(default_deck(QUESTATHON.name), rules)
        await self._grade_waiting()

    async def require_ready(self, match: Match) -> str:
        if len(match.deck.quests) > solver.MAX_QUESTS:
            raise Refusal(
                f"The coach is unavailable for decks of more than {solver.MAX_QUESTS} Quests."
            )
        solved = await decks.solution(self._host.database, match.deck_hash, match.rules)
        if solved is None:
            await self._study(match.deck, match.rules, match.deck_hash)
            raise Refusal("The coach is still studying this deck. Try again in a minute.")
        return solved

    async def hint(self, match: Match) -> coach.Hint:
        solved = await self.require_ready(match)
        return await self._workers.run("coach", _hint, solved, match.game.view(0))

    async def review(self, match: Match) -> coach.Review:
        solved, moves = await self.require_ready(match), await self._host.ledger.moves(match)
        run = (match.deck, match.rules, match.seed, moves)
        return await self._workers.run("coach", _review, solved, *run)

    def _changed(self, match: Match) -> None:
        if match.book is not QUESTATHON:
            return
        if match.version == 1 and not match.sitting.default_deck:
            self._background.spawn(self._study(match.deck, match.rules, match.deck_hash))
        elif match.over and match.sitting.ranked:
            self._background.spawn(self._grade(match.id))

    async def _study(self, deck: Deck, rules: str, deck_hash: str = "") -> None:
        key = (deck_hash or deck.content_hash, rules)
        if len(deck.quests) > solver.MAX_QUESTS or await decks.solution(self._host.database, *key):
            return
        if key not in self._solving:
            self._solving.add(key)
            loop = asyncio.get_running_loop()

            # A callback, so that no task, and so no shutdown, waits for a solve.
            def solved(future: Future[str]) -> None:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(
                        lambda: self._background.spawn(self._keep(deck, key, future))
                    )

            self._workers.submit("solves", _solve, deck, rules).add_done_callback(solved)

    async def _keep(self, deck: Deck, key: tuple[str, str], solved: Future[str]) -> None:
        try:
            async with self._host.database.transaction() as tx:
                await decks.keep(tx, key[0], deck.canonical)
                await decks.save_solution(tx, *key, solved.result())
        finally:
            self._solving.discard(key)
        log.info("Solved deck %.12s under %s rules", *key)
        await self._grade_waiting()

    async def _grade_waiting(self) -> None:
        shards = self._timekeeper.shards
        for game_id in await results.ungraded(self._host.database, QUESTATHON.name, shards):
            await self._grade(game_id)

    async def _grade(self, game_id: int) -> None:
        async with self._grading:
            accuracy = None
            try:
                match = await self._host.load(game_id)
                if len(match.deck.quests) <= solver.MAX_QUESTS:
                    accuracy = (await self.review(match)).accuracy
            except (Refusal, NewerGame, NoSuchGame):
                return  # it is graded when its deck has been solved
            except DamagedGame as damage:
                log.error("A run cannot be graded: %s", damage)
            async with self._host.database.transaction() as tx:
                await scoring.record_accuracy(tx, game_id, accuracy)


def _solve(deck: Deck, rules: str) -> str:
    return solver.solve(deck, rules).dumps()


_solution = lru_cache(maxsize=4)(solver.Solution.loads)


def _hint(solved: str, view: View) -> coach.Hint:
    return coach.hint(_solution(solved), view)


def _review(solved: str, deck: Deck, rules: str, seed: str, moves: Sequence[Move]) -> coach.Review:
    *before, final = [run.view(0) for run in replay(QUESTATHON, deck, rules, 1, seed, moves)]
    played = [(view, move.action) for view, move in zip(before, moves, strict=True)]
    return coach.review(_solution(solved), played, final)
