"""What Discord itself would remember between runs: messages, their files, threads and roles."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import discord
from pydantic import TypeAdapter
from simcord.backend.models import Channel, Message

from bot.demo.simulation.world import World

MESSAGES_KEPT = 200  # in each channel, from one run to the next
MESSAGE, THREAD, ROLES = TypeAdapter(Message), TypeAdapter(Channel), TypeAdapter(list[int])
SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, skipped REAL NOT NULL);
    CREATE TABLE IF NOT EXISTS threads (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS members (guild_id INTEGER, id INTEGER PRIMARY KEY, roles BLOB);
    CREATE TABLE IF NOT EXISTS messages (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS files (
        message_id INTEGER REFERENCES messages ON DELETE CASCADE,
        url TEXT,
        data BLOB NOT NULL,
        PRIMARY KEY (message_id, url)
    );
"""


class Archive:
    """Fills the world from its file, and from then on keeps the file in step with the world."""

    def __init__(self, path: Path, world: World) -> None:
        self._world = world
        self._db = sqlite3.connect(path)
        try:
            self._db.executescript(SCHEMA)
            with self._db:
                self._restore()
        except BaseException:
            self._db.close()
            raise
        world.message_listeners.append(self._save_message)
        world.subscribers.extend([self._save_thread, self._save_roles])

    def close(self) -> None:
        self._db.close()

    @property
    def skipped(self) -> float:
        """The seconds by which the demo's clock is ahead."""
        return float(self._db.execute("SELECT TOTAL(skipped) FROM clock").fetchone()[0])

    @skipped.setter
    def skipped(self, seconds: float) -> None:
        with self._db:
            self._db.execute("REPLACE INTO clock VALUES (1, ?)", [seconds])

    def file(self, message: Message, url: str) -> bytes | None:
        query = "SELECT data FROM files WHERE message_id = ? AND url = ?"
        row = self._db.execute(query, [message.id, url]).fetchone()
        return row[0] if row else self._world.cdn.get(url)  # which has those just replaced

    def _restore(self) -> None:
        world = self._world
        for guild_id, member_id, roles in self._db.execute("SELECT * FROM members"):
            world.guilds[guild_id].members[member_id].role_ids = ROLES.validate_json(roles)
        for (body,) in self._db.execute("SELECT body FROM threads"):
            thread = THREAD.validate_json(body)
            if thread.id not in world.channels:
                world.guilds[thread.guild_id or 0].thread_ids.append(thread.id)
            world.channels[thread.id], world.messages[thread.id] = thread, {}
        rows = self._db.execute("SELECT body FROM messages ORDER BY id")
        messages = [MESSAGE.validate_json(body) for (body,) in rows]
        from_here_on = Counter(message.channel_id for message in messages)
        for message in messages:
            recent = from_here_on[message.channel_id] <= MESSAGES_KEPT
            from_here_on[message.channel_id] -= 1
            unanswered = message.flags & discord.MessageFlags.loading.flag
            if recent and not unanswered and message.channel_id in world.messages:
                world.messages[message.channel_id][message.id] = message
            else:
                self._db.execute("DELETE FROM messages WHERE id = ?", [message.id])

    def _save_message(self, message: Message) -> None:
        files = [(each["url"], self.file(message, each["url"])) for each in message.attachments]
        with self._db:
            self._db.execute("DELETE FROM messages WHERE id = ?", [message.id])
            if self._world.holds(message):
                row = [message.id, MESSAGE.dump_json(message)]
                self._db.execute("INSERT INTO messages VALUES (?, ?)", row)
                rows = [(message.id, url, data) for url, data in files if data is not None]
                self._db.executemany("INSERT INTO files VALUES (?, ?, ?)", rows)

    def _save_roles(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "GUILD_MEMBER_UPDATE":
            guild_id, member_id = int(payload["guild_id"]), int(payload["user"]["id"])
            roles = ROLES.dump_json(self._world.guilds[guild_id].members[member_id].role_ids)
            with self._db:
                self._db.execute(
                    "REPLACE INTO members VALUES (?, ?, ?)", [guild_id, member_id, roles]
                )

    def _save_thread(self, event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith("THREAD_"):
            thread_id = int(payload["id"])
            with self._db:
                self._db.execute("DELETE FROM threads WHERE id = ?", [thread_id])
                if thread := self._world.channels.get(thread_id):
                    row = [thread_id, THREAD.dump_json(thread)]
                    self._db.execute("INSERT INTO threads VALUES (?, ?)", row)
