"""Holds what members were shown against what the database kept.

A trigger copies each version of a game inside the bot's own transaction, so the copies are
exactly what was committed. Drawing each copy tells which version any board was showing.
"""

import re
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace
from typing import NamedTuple

from bot.art.drawing import Drawing
from bot.decks.library import DeckLibrary
from bot.games.catalog import for_deck
from bot.games.chance import SeededChance
from bot.i18n import ENGLISH
from bot.matches.match_store import MatchStore
from bot.rankings import leaderboards, solo
from bot.storage.games import COLUMNS, GameRow, Member
from bot.storage.opening import open_database
from cogs.questathon import screens
from cogs.roundtable import board as table
from cogs.ui.message import compose
from tests.harness.bridge.players import ANY_NAME, NAME, controls
from tests.harness.shown import Shown

COPY = f"INSERT INTO audit SELECT {COLUMNS} FROM games WHERE id = NEW.id"
TRIGGERS = f"""
    CREATE TABLE audit AS SELECT {COLUMNS} FROM games WHERE 0;
    CREATE TRIGGER audit_new AFTER INSERT ON games BEGIN {COPY}; END;
    CREATE TRIGGER audit_change AFTER UPDATE OF version ON games BEGIN {COPY}; END;
"""
BOARDS = {"questathon": screens.board, "roundtable": table.board}
GAME_ID = re.compile(r"(?:questathon|roundtable):\w+:(\d+)")


class Version(NamedTuple):
    at: float
    looks: set  # with its picture, and without
    moves: int
    decisions: dict  # the open decision's number, by seat
    own: dict  # how many decisions each member has made in person, by seat
    steady: bool  # nobody but a member can move


class Sighting(NamedTuple):
    at: float
    message_id: int
    looks: int


def looks(shown):
    ids = [each["custom_id"] for each in (*shown.buttons, *shown.menus)]
    return hash((re.sub(r"<@\d+>", "", ANY_NAME.sub("", shown.text)), *ids))


def _drawn(match):
    board = BOARDS[match.book.name](for_deck(ENGLISH, match.deck), match.seen_by(None))
    views = (compose(board, drawing).view for drawing in (None, Drawing(b"", "a picture")))
    shown = [Shown(SimpleNamespace(id=0, components=v.to_components())) for v in views]
    found = set(map(looks, shown))
    # Dice that are picked one at a time change the board, but make no new version.
    for pick in controls(shown[0], "pick"):
        *_, decision, dice = pick.split(":")
        if dice:
            found |= _drawn(replace(match, drafts={int(decision): dice}))
    return found


class Audit:
    """It opens the database only while the bot runs, so that recovery is left to the bot."""

    def __init__(self, bridge, crowd, path):
        self.bridge = bridge
        self.crowd = crowd
        self.path = path
        self.versions = defaultdict(list)  # by game
        self.sightings = defaultdict(list)
        self.latest = {}  # each game's Match
        self._showing = {}  # by message
        self._store = MatchStore(DeckLibrary(None), time.time)  # shipped decks need no database
        bridge.watchers.append(self._watch)

    async def install(self):
        await (await open_database(str(self.path))).close()
        with closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(TRIGGERS)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path, timeout=60)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def _watch(self, request, body, message):
        if message is None or message.is_ephemeral:
            return
        shown = Shown(message)
        ids = " ".join(button["custom_id"] for button in shown.buttons)
        found = GAME_ID.search(ids)
        if (
            found
            and not shown.text.startswith("<@")
            and self._showing.get(shown.id) != looks(shown)
        ):
            self.sightings[int(found[1])].append(Sighting(time.time(), shown.id, looks(shown)))
        self._showing[shown.id] = looks(shown)

    async def read(self):
        """Take in the versions that have been committed since last time."""
        rows = self.sql(f"SELECT rowid, {COLUMNS} FROM audit ORDER BY rowid")
        if rows:
            self.sql("DELETE FROM audit WHERE rowid <= ?", rows[-1][0])
        for _, *row in rows:
            match = await self._store._read(GameRow(*row))
            humans = {number: seat for number, seat in enumerate(match.seats) if seat.human}
            for number, seat in humans.items():
                seat.member = Member(number + 1, NAME.format(number))
            asked = match.game.decisions() if match.started else {}
            version = Version(
                at=match.updated_at,
                looks=_drawn(match),
                moves=match.details.moves,
                decisions={seat: decision.number for seat, decision in asked.items()},
                own={number: seat.decisions - seat.covered for number, seat in humans.items()},
                steady=not match.automatic_turn(),
            )
            self.versions[match.id].append(version)
            self.latest[match.id] = match

    async def behind(self):
        """The games that wait for a computer, or whose board is not of their latest version."""
        await self.read()
        behind = []
        for game_id, message_id in self.sql(
            "SELECT id, (SELECT message_id FROM posts WHERE id = games.id) FROM games"
        ):
            last = self.versions[game_id][-1] if game_id in self.latest else None
            if not (last and last.steady and self._showing.get(message_id) in last.looks):
                behind.append(game_id)
        return behind

    def unfinished(self):
        return [each for (each,) in self.sql("SELECT id FROM games WHERE status != 'finished'")]

    def faults(self):
        """What went wrong, by kind. Call it once every game has finished and been read."""
        return {
            "moves shown but lost": [*self._boards_unsaved(), *self._panels_unsaved()],
            "moves applied twice": [*self._unasked_moves(), *self._replays_astray()],
            "results miscounted": list(self._miscounted()),
            "boards that went back": list(self._steps_back()),
        }

    def _fitting(self, game_id, sighting):
        """The versions that a board could have been showing."""
        return [
            place
            for place, version in enumerate(self.versions[game_id])
            if sighting.looks in version.looks and version.at <= sighting.at
        ]

    def _boards_unsaved(self):
        for game_id, sightings in self.sightings.items():
            for sighting in sightings:
                if not self._fitting(game_id, sighting):
                    yield f"game {game_id}: {sighting} shows no saved version"

    def _panels_unsaved(self):
        for (game_id, decision), at in self.crowd.confirmed.items():
            saved = [version for version in self.versions[game_id] if version.at <= at]
            if not saved or decision in saved[-1].decisions.values():
                yield f"game {game_id}: decision {decision} was confirmed but still open"

    def _steps_back(self):
        for game_id, sightings in self.sightings.items():
            reached = 0
            for sighting in sightings:
                fitting = self._fitting(game_id, sighting)
                if fitting and fitting[-1] < reached:
                    yield f"game {game_id}: from version {reached + 1} to {fitting[-1] + 1}"
                reached = next((place for place in fitting if place >= reached), reached)

    def _unasked_moves(self):
        """A click applied again would settle a decision that its member had not yet answered."""
        for game_id, versions in self.versions.items():
            for before, after in pairwise(versions):
                if after.moves - before.moves not in (0, 1):
                    yield f"game {game_id}: from move {before.moves} to {after.moves} in one save"
                for seat, decision in before.decisions.items():
                    asked = self.crowd.asked.get((game_id, decision), float("inf"))
                    if after.own.get(seat) != before.own.get(seat) and asked > after.at:
                        yield f"game {game_id}: nobody had answered decision {decision}"

    def _replays_astray(self):
        for match in self.latest.values():
            book, query = match.book, "SELECT seat, action FROM moves WHERE game_id = ?"
            game = book.start(match.deck, match.rules, len(match.seats), SeededChance(match.seed))
            moves = self.sql(f"{query} ORDER BY number", match.id)
            for seat, action in moves:
                game.apply(seat, book.action.validate_json(action))
            if (len(moves), game.state) != (match.details.moves, match.game.state):
                yield f"game {match.id}: its moves do not lead to its state"

    def _miscounted(self):
        seats = self.sql("SELECT game_id, seat, member_id FROM seats ORDER BY 1, 2")
        results = self.sql("SELECT game_id, seat, member_id FROM results ORDER BY 1, 2")
        yield from (f"seat {each} and its result differ" for each in set(seats) ^ set(results))
        expected = Counter()
        query = "SELECT game_id, member_id, humans, place, accuracy FROM results"
        for game_id, member_id, humans, place, accuracy in self.sql(query):
            match = self.latest[game_id]
            ladder = leaderboards.ladder_of(match)
            # Among computers alone, only a win is counted.
            expected[member_id, ladder] += match.book.solo or humans > 1 or place == 1
            expected[member_id, leaderboards.accuracy_ladder(ladder)] += accuracy is not None
            if solo.is_rated(match):
                for level in ("", solo.level_of(match)):
                    expected[member_id, leaderboards.solo_ladder(match.book.name, level)] += 1
        query = "SELECT member_id, ladder, games + solo_wins FROM standings WHERE period = 'all'"
        counted = Counter({(member, ladder): games for member, ladder, games in self.sql(query)})
        for key in (expected - counted) + (counted - expected):
            yield f"standing {key} counts {counted[key]} games for {expected[key]}"

    def leftovers(self):
        """Spare boards and notices: those that still have controls once every game is over."""
        world = self.bridge.world
        public = (s for channel in world.channels.values() for s in self.bridge.public(channel))
        last = {each for versions in self.versions.values() for each in versions[-1].looks}
        return [shown for shown in public if shown.buttons and looks(shown) not in last]
