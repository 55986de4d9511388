"""The Quest-a-Thon coach at work: solving decks in the background, hints, reviews and grades."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from cachetools import LRUCache

from bot.coach.solves import Key, Solves
from bot.games.catalog import default_deck
from bot.games.contract import Game, Refusal
from bot.games.questathon import coach, puzzles, solver
from bot.games.questathon.actions import Action
from bot.games.questathon.deck import Deck
from bot.games.questathon.lesson import Lesson
from bot.games.questathon.pool import GREATER_TILLY
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.solver import Solution
from bot.games.questathon.solver.positions import positions
from bot.games.questathon.view import View
from bot.games.records import Move, replay
from bot.jobs.scheduler import Scheduler
from bot.matches.host import Host
from bot.matches.match import Match
from bot.matches.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.rankings import scoring
from bot.storage import decks, results
from bot.tasks.background import Background
from bot.tasks.workers import Workers

log = logging.getLogger(__name__)

RunMatch = Match[Deck, Action, View]
DRAW_KEPT = 7 * 86400  # seconds, after which a draw is solved again if it is asked for


class DeckGone(Refusal):
    def __init__(self) -> None:
        super().__init__("This deck was replaced or removed before the coach had studied it.")


class Unsolvable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "The coach is unavailable for decks of more than {n} Quests.", n=solver.MAX_QUESTS
        )


class Studying(Refusal):
    def __init__(self) -> None:
        super().__init__("The coach is still studying this deck. Try again in a minute.")


class Coach:
    def __init__(
        self, host: Host, scheduler: Scheduler, workers: Workers, background: Background
    ) -> None:
        self._host = host
        self._scheduler = scheduler
        self._workers = workers
        self._background = background
        self._solved: LRUCache[Key, Solution] = LRUCache(8)  # up to 430 kB each
        self._reviews: LRUCache[int, coach.Review] = LRUCache(256)  # by game
        self._lessons: LRUCache[tuple[int, int], Lesson] = LRUCache(256)  # by game and move
        self._solves = Solves(workers, self._solve_ended)
        self._looking = asyncio.Lock()  # so that runs begun together share one look and one solve
        self._grading = asyncio.Lock()  # one at a time, so that a hint never queues behind many

    async def catch_up(self) -> None:
        """Solve the default deck if that has not been done, and grade runs that are waiting."""
        self._workers.submit("coach", _warm_up)
        deck = default_deck(QUESTATHON.name)
        for turn, rules in enumerate(QUESTATHON.rule_sets):
            if not await self._known(key := (deck.content_hash, rules)):
                self._solves.want(-turn, deck, key)  # each as if for a server of its own
        await self._grade_waiting()

    async def require_ready(self, match: RunMatch) -> Solution:
        if not _solvable(match):
            raise Unsolvable
        solution = await self._solution_for(match)
        if solution is None:
            raise Studying
        return solution

    async def built_in(self, rules: str) -> Solution:
        """The default deck's solution."""
        deck = default_deck(QUESTATHON.name)
        async with self._looking:
            if solution := await self._known(key := (deck.content_hash, rules)):
                return solution
            self._solves.want(0, deck, key)
        raise Studying

    async def hint(self, match: RunMatch) -> coach.Hint:
        solution = await self.require_ready(match)
        return await self._workers.run("coach", coach.hint, solution, match.game.view(0))

    async def review(self, match: RunMatch) -> coach.Review:
        if review := self._reviews.get(match.id):
            return review
        solution, moves = await self.require_ready(match), await self._host.store.moves(match)
        run = (match.deck, match.rules, match.seed, moves, match.cut_short)
        review = self._reviews[match.id] = await self._workers.run("coach", _review, solution, *run)
        return review

    async def lesson(self, match: RunMatch, move: int) -> Lesson:
        """The position from which that move was made, counting from 0."""
        if lesson := self._lessons.get(key := (match.id, move)):
            return lesson
        solution, view = await self.require_ready(match), (await self._before(match, move)).view(0)
        lesson = self._lessons[key] = await self._workers.run("coach", Lesson.of, solution, view)
        return lesson

    async def instead(self, match: RunMatch, move: int, action: Action) -> View:
        """What another move would have led to, with the run's own dice."""
        run = await self._before(match, move)
        run.apply(0, action)
        return run.view(0)

    async def clear_mistakes(self, match: RunMatch, most: int) -> list[Lesson]:
        solution, moves = await self.require_ready(match), await self._host.store.moves(match)
        played, _ = _played(match.deck, match.rules, match.seed, moves)
        return await self._workers.run("coach", puzzles.from_mistakes, solution, played, most)

    async def _before(self, match: RunMatch, move: int) -> Game[Action, View]:
        moves = (await self._host.store.moves(match))[:move]
        *_, run = replay(QUESTATHON, match.deck, match.rules, 1, match.seed, moves)
        return run

    def run_changed(self, match: RunMatch) -> None:
        if match.book is not QUESTATHON:
            return
        if match.version == 1 and _solvable(match):
            self._background.spawn(self._study(match))
        elif match.over and match.details.ranked:
            self._background.spawn(self._grade_if_waiting(match.id))

    async def _solution_for(self, match: RunMatch) -> Solution | None:
        """Nothing is solved for a deck that has been replaced or removed."""
        key = match.deck_hash, match.rules
        async with self._looking:
            if solution := await self._known(key):
                return solution
            offers = await self._host.library.offers(match.guild_id, QUESTATHON.name)
            shipped = match.details.default_deck or match.details.drawn_from
            if shipped or any(each.deck_hash == key[0] for each in offers):
                self._solves.want(match.guild_id, match.deck, key)
                return None
        raise DeckGone

    async def _study(self, match: RunMatch) -> None:
        with suppress(DeckGone):
            await self._solution_for(match)

    async def _known(self, key: Key) -> Solution | None:
        if key not in self._solved and key not in self._solves:
            stored = await decks.solution(self._host.database, *key)
            with suppress(ValueError):  # missing, damaged, or in another release's format
                self._solved[key] = Solution.loads(stored or "")
        return self._solved.get(key)

    def deck_withdrawn(self, guild_id: int, deck_hash: str) -> None:
        self._solves.drop(guild_id, deck_hash)
        self._background.spawn(self._grade_waiting())

    def _solve_ended(self, deck: Deck, key: Key, solved: Future[str]) -> None:
        try:
            self._solved[key] = Solution.loads(solved.result())
        except Exception:
            log.exception("Deck %.12s could not be solved under %s rules", *key)
        else:
            self._background.spawn(self._keep(deck, key, solved.result()))

    async def _keep(self, deck: Deck, key: Key, solved: str) -> None:
        log.info("Solved deck %.12s under %s rules", *key)
        now = self._host.clock()
        until = now + DRAW_KEPT if deck.name == GREATER_TILLY.name else None
        async with self._host.database.transaction() as tx:
            await decks.drop_old_solutions(tx, now)
            await decks.keep(tx, key[0], deck.canonical)
            await decks.save_solution(tx, *key, solved, until)
        await self._grade_waiting()

    async def _waiting(self) -> list[int]:
        return await results.ungraded(
            self._host.database, QUESTATHON.name, self._scheduler.outages.shards
        )

    async def _grade_waiting(self) -> None:
        for game_id in await self._waiting():  # a task each, so that one failure stops no other
            self._background.spawn(self._grade(game_id))

    async def _grade_if_waiting(self, game_id: int) -> None:
        """A finished daily changes again when it is shared, and when its day closes."""
        if game_id in await self._waiting():
            await self._grade(game_id)

    async def _grade(self, game_id: int) -> None:
        async with self._grading:
            accuracy = None
            try:
                match = await self._host.load(game_id)
                if _solvable(match):
                    accuracy = (await self.review(match)).accuracy
            except DeckGone:
                pass  # and its leaderboard with it
            except (Refusal, NewerGame, NoSuchGame):
                return  # it is graded when its deck has been solved
            except DamagedGame as damage:
                log.error("A run cannot be graded: %s", damage)
            async with self._host.database.transaction() as tx:
                await scoring.record_accuracy(tx, game_id, accuracy)


def _solvable(match: RunMatch) -> bool:
    return len(match.deck.quests) <= solver.MAX_QUESTS


def _warm_up() -> None:
    """Starting the coach's process takes most of a second, which the first hint should not."""
    positions()


def _review(
    solution: Solution, deck: Deck, rules: str, seed: str, moves: Sequence[Move], cut_short: bool
) -> coach.Review:
    return coach.review(solution, *_played(deck, rules, seed, moves), cut_short=cut_short)


def _played(
    deck: Deck, rules: str, seed: str, moves: Sequence[Move]
) -> tuple[list[tuple[View, Action]], View]:
    """Each move with the view that it was made from, and the view after the last."""
    *before, final = [run.view(0) for run in replay(QUESTATHON, deck, rules, 1, seed, moves)]
    return [(view, move.action) for view, move in zip(before, moves, strict=True)], final
