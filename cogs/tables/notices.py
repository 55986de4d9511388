"""Telling an awaited member that it is their move. Edits never notify, so it takes a message."""

from bot.hosting.match import Clock, Match
from cogs.tables.channel import Channel
from cogs.tables.posted import Leftover, Notice, Posted, Postings
from cogs.ui.controls import control
from cogs.ui.screen import Button, Screen, row, screen
from cogs.ui.text import countdown


async def keep_in_step(postings: Postings, channel: Channel, match: Match, posted: Posted) -> None:
    for number, seat in enumerate(match.seats):
        clock, notice = seat.clock, posted.notices.get(number)
        about = (
            f"{clock.decision}/{clock.nudge}" if clock and clock.nudge and not clock.expired else ""
        )
        if about == (notice.about if notice else ""):
            continue
        if about and clock and seat.member:
            # After a pause or an outage the same decision has a new clock, and a new notice.
            purpose = f"notice/{about}/{clock.deadline}"
            message_id = await channel.send(_notice(match, seat.member.id, clock), purpose)
            posted.notices[number] = Notice(about=about, message_id=message_id)
        else:
            posted.notices.pop(number, None)
        if notice:
            posted.leftovers.append(Leftover(message_id=notice.message_id))
        postings.keep(match.id, posted)


def _notice(match: Match, member_id: int, clock: Clock) -> Screen:
    words = "it is your move."
    if clock.nudge == "reminder":
        words = (
            f"time is nearly up: a computer makes this move for you {countdown(clock.deadline)}."
        )
    button = Button("My hand", control(f"{match.book.name}:hand", match.id), "primary")
    return screen(f"<@{member_id}>, {words}", row(button), ping=member_id)
