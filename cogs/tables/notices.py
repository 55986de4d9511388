"""Telling an awaited member that it is their move. Edits never notify, so it takes a message."""

from bot.hosting.match import Clock, Match
from bot.storage.database import Database
from cogs.tables.channel import Channel
from cogs.tables.posted import Notice, Posted
from cogs.ui.controls import control
from cogs.ui.screen import Button, Screen, row, screen
from cogs.ui.text import countdown


async def keep_in_step(database: Database, channel: Channel, match: Match, posted: Posted) -> None:
    for number, seat in enumerate(match.seats):
        clock, notice = seat.clock, posted.notices.get(number)
        about = (
            f"{clock.decision}/{clock.nudge}" if clock and clock.nudge and not clock.expired else ""
        )
        if about == (notice.about if notice else ""):
            continue
        if notice:
            await channel.delete(notice.message_id)
            del posted.notices[number]
        if about and clock and seat.member:
            shown = _notice(match, seat.member.id, clock)
            message_id = await channel.send(shown, f"notice/{about}")
            posted.notices[number] = Notice(about=about, message_id=message_id)
        await posted.save(database, match.id)


def _notice(match: Match, member_id: int, clock: Clock) -> Screen:
    words = "it is your move."
    if clock.nudge == "reminder":
        words = (
            f"time is nearly up: a computer makes this move for you {countdown(clock.deadline)}."
        )
    button = Button("My hand", control(f"{match.book.name}:hand", match.id), "primary")
    return screen(f"<@{member_id}>, {words}", row(button), ping=member_id)
