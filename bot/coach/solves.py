"""Decks waiting to be solved. Each server has one with the worker at a time, so they take turns."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from bot.games.questathon import solver
from bot.games.questathon.deck import Deck
from bot.tasks.workers import Workers

Key = tuple[str, str]  # a deck's hash, and a rule set


class Solves:
    def __init__(self, workers: Workers, done: Callable[[Deck, Key, Future[str]], None]) -> None:
        self._workers = workers
        self._done = done
        self._wanted: dict[int, dict[Key, Deck]] = {}  # by server, oldest first
        self._given: dict[Key, Future[str]] = {}

    def __contains__(self, key: Key) -> bool:
        return any(key in wanted for wanted in self._wanted.values())

    def want(self, guild_id: int, deck: Deck, key: Key) -> None:
        self._wanted.setdefault(guild_id, {})[key] = deck
        self._give(guild_id)

    def drop(self, guild_id: int, deck_hash: str) -> None:
        """The server no longer has that deck. Work on it stops, unless another server has too."""
        wanted = self._wanted.get(guild_id, {})
        for key in [key for key in wanted if key[0] == deck_hash]:
            del wanted[key]
            if key in self._given and key not in self:
                self._workers.abandon("solves", self._given.pop(key))
        self._give(guild_id)

    def _give(self, guild_id: int) -> None:
        wanted = self._wanted.get(guild_id)
        if not wanted:
            self._wanted.pop(guild_id, None)
        elif not any(key in self._given for key in wanted):
            key, deck = next(iter(wanted.items()))
            loop = asyncio.get_running_loop()

            # A callback, so that no task, and so no shutdown, waits for a solve.
            def ended(future: Future[str]) -> None:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(self._ended, deck, key, future)

            self._given[key] = self._workers.submit("solves", _solve, deck, key[1])
            self._given[key].add_done_callback(ended)

    def _ended(self, deck: Deck, key: Key, future: Future[str]) -> None:
        if self._given.get(key) is not future or self._workers.closed:  # it was abandoned
            return
        del self._given[key]
        self._done(deck, key, future)
        for guild_id, wanted in list(self._wanted.items()):
            wanted.pop(key, None)
            self._give(guild_id)


def _solve(deck: Deck, rules: str) -> str:
    return solver.solve(deck, rules).dumps()
