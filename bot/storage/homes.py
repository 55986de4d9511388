"""Whom a game, a daily or a leaderboard belongs to: a server, or a chat that lacks the bot."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Home:
    """Nothing in one home can be seen from another.

    A chat is a DM, a group DM, or a channel of a server in which only a member has the app. The
    bot can answer interactions there, and nothing else.
    """

    # What every `guild_id` column and argument holds. A chat's is its channel's id, negated.
    key: int

    @classmethod
    def server(cls, guild_id: int) -> Self:
        return cls(guild_id)

    @classmethod
    def chat(cls, channel_id: int) -> Self:
        return cls(-channel_id)

    @property
    def is_chat(self) -> bool:
        return self.key < 0

    @property
    def discord_id(self) -> int:
        """Of the server, or of the chat's channel."""
        return abs(self.key)
