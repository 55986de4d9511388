"""What a member asks of a match, as a value that the host applies under the game's lock."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.games.contract import ActionT, Refusal
from bot.matches.match import AnyMatch, Match, Member

MatchT_contra = TypeVar("MatchT_contra", bound=AnyMatch, contravariant=True)


@dataclass(frozen=True)
class Command(ABC, Generic[MatchT_contra]):
    member: Member

    @abstractmethod
    def apply(self, match: MatchT_contra) -> None:
        """Change the match, or raise Refusal."""


@dataclass(frozen=True)
class Revision(ABC, Generic[MatchT_contra]):
    """A change to a half-built choice, which is no move and concerns nobody else."""

    member: Member
    decision: int

    @abstractmethod
    def draft(self, match: MatchT_contra, seat: int) -> str: ...


@dataclass(frozen=True)
class Play(Command[Match[Any, ActionT, Any]]):
    action: ActionT
    decision: int | None = None  # None for whichever is open

    def apply(self, match: Match[Any, ActionT, Any]) -> None:
        match.play(self.member, self.action, self.decision)


class Revisit(Command[AnyMatch]):
    """Make it the member's most recently used game."""

    def apply(self, match: AnyMatch) -> None:
        match.seat_of(self.member)


class Unrank(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        match.seat_of(self.member)
        match.require_open()
        match.details.ranked = False


@dataclass(frozen=True)
class Share(Command[AnyMatch]):
    shared: bool = True

    def apply(self, match: AnyMatch) -> None:
        match.seat_of(self.member)
        if self.shared and (match.details.shared or not (match.origin.day and match.over)):
            raise Refusal("A daily can be shared once, when it is over.")
        match.details.shared = self.shared


class EndAsModerator(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        match.require_open()
        match.close("moderator")
        match.ended_by = self.member


class Changed(Refusal):
    """What a member agreed to is no longer what would happen."""

    def __init__(self) -> None:
        super().__init__("Things have changed, so I have done nothing. Please try again.")


@dataclass(frozen=True)
class Conditional(Command[MatchT_contra]):
    """A command that is given only while something holds, which is checked under the lock."""

    command: Command[MatchT_contra]
    holds: Callable[[MatchT_contra], bool]

    def apply(self, match: MatchT_contra) -> None:
        if not self.holds(match):
            raise Changed
        self.command.apply(match)
