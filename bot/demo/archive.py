"""What Discord itself would remember between runs: messages, threads, roles and languages."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import discord
from pydantic import TypeAdapter
from simcord.backend.models import Channel, Message, Role

from bot.demo.simulation.world import World

MESSAGES_KEPT = 200  # in each channel, from one run to the next
MESSAGE, THREAD = TypeAdapter(Message), TypeAdapter(Channel)
ROLES, ROLES_HELD = TypeAdapter(dict[int, Role]), TypeAdapter(dict[int, list[int]])
SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, skipped REAL NOT NULL);
    CREATE TABLE IF NOT EXISTS threads (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS roles (guild_id INTEGER PRIMARY KEY, roles BLOB, held BLOB);
    CREATE TABLE IF NOT EXISTS locales (id INTEGER PRIMARY KEY, locale TEXT NOT NULL);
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

    def save_locale(self, member_or_guild_id: int, locale: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO locales VALUES (?, ?)", [member_or_guild_id, locale])

    def file(self, message: Message, url: str) -> bytes | None:
        query = "SELECT data FROM files WHERE message_id = ? AND url = ?"
        row = self._db.execute(query, [message.id, url]).fetchone()
        return row[0] if row else self._world.cdn.get(url)  # which has those just replaced

    def _restore(self) -> None:
        world = self._world
        for guild_id, roles, held in self._db.execute("SELECT * FROM roles"):
            guild = world.guilds[guild_id]
            guild.roles = ROLES.validate_json(roles)
            for member_id, role_ids in ROLES_HELD.validate_json(held).items():
                guild.members[member_id].role_ids = role_ids
        for whose, locale in self._db.execute("SELECT * FROM locales"):
            world.set_locale(whose, locale)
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
        if event.startswith(("GUILD_MEMBER_UPDATE", "GUILD_ROLE_")):
            guild = self._world.guilds[int(payload["guild_id"])]
            held = {each: member.role_ids for each, member in guild.members.items()}
            row = [guild.id, ROLES.dump_json(guild.roles), ROLES_HELD.dump_json(held)]
            with self._db:
                self._db.execute("REPLACE INTO roles VALUES (?, ?, ?)", row)

    def _save_thread(self, event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith("THREAD_"):
            thread_id = int(payload["id"])
            with self._db:
                self._db.execute("DELETE FROM threads WHERE id = ?", [thread_id])
                if thread := self._world.channels.get(thread_id):
                    row = [thread_id, THREAD.dump_json(thread)]
                    self._db.execute("INSERT INTO threads VALUES (?, ?)", row)
