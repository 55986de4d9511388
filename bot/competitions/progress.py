"""How far each runner of a race has got, and having its board follow them."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cachetools import TTLCache

from bot.competitions import store
from bot.competitions.games import as_it_stands
from bot.competitions.store import CompetitionStore, NoSuchCompetition, Standings
from bot.matches.host import Host, StorageError
from bot.matches.match import AnyMatch, Member
from bot.matches.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.matches.origin import Race
from bot.tasks.background import Background

MOST_RACES = 10_000  # that are remembered as having an edit on its way


class Runner(NamedTuple):
    """All that a race's board may know of a run: nothing that was drawn or rolled."""

    member: Member | None
    turn: int  # 0 before they have begun
    score: int
    done: bool


class Progress:
    def __init__(self, host: Host, stored: CompetitionStore, background: Background) -> None:
        self._host = host
        self._store = stored
        self._background = background
        self._coming: TTLCache[int, bool] = TTLCache(MOST_RACES, store.GATHER_LONG, host.clock)

    async def runners(self, race: Standings) -> list[Runner]:
        """The leader first."""
        found = []
        for line in race.lines:
            entry = line.entries[0]
            done = entry.outcome != "open"
            if entry.game_id and not done:
                with suppress(DamagedGame, NewerGame, NoSuchGame):
                    entry = as_it_stands(replace(entry), await self._host.load(entry.game_id))
            found.append(Runner(line.member, entry.turn, entry.score, done))
        if race.competition.over:
            return found
        return sorted(found, key=lambda runner: (runner.score, runner.turn), reverse=True)

    async def leading_views(self, race: Standings) -> list[object]:
        """Of the first two runs, as far as they can be read. Only for a race that is over."""
        views = []
        for game_id in filter(None, (line.entries[0].game_id for line in race.lines[:2])):
            with suppress(DamagedGame, NewerGame, NoSuchGame):
                views.append((await self._host.load(game_id)).game.view(0))
        return views

    def drawing(self, race_id: int) -> None:
        """Its board is being read, so any later move needs another edit."""
        self._coming.pop(race_id, None)

    def run_changed(self, match: AnyMatch) -> None:
        if isinstance(race := match.origin, Race) and race.competition not in self._coming:
            self._coming[race.competition] = True
            self._background.spawn(self._ask_for_edit(match.guild_id, race.competition))

    async def _ask_for_edit(self, guild_id: int, race_id: int) -> None:
        with suppress(NoSuchCompetition, StorageError):  # a later move will ask again
            async with self._store.changing(guild_id, race_id) as (tx, race):
                await self._store.show(tx, race, store.gathering(race))
