"""Telling an awaited member that it is their move. Edits never notify, so it takes a message."""

from bot.hosting.match import AnyMatch, Clock
from cogs.matches.channel import Channel
from cogs.matches.message_ids import Leftover, MessageIds, MessageIdStore, Notice
from cogs.matches.wording import button
from cogs.ui import locales
from cogs.ui.screen import Screen, row, screen
from cogs.ui.text import countdown


async def keep_in_step(
    id_store: MessageIdStore, channel: Channel, match: AnyMatch, ids: MessageIds
) -> None:
    for number, seat in enumerate(match.seats):
        clock, notice = seat.clock, ids.notices.get(number)
        about = (
            f"{clock.decision}/{clock.nudge}" if clock and clock.nudge and not clock.expired else ""
        )
        if about == (notice.about if notice else ""):
            continue
        if about and clock and seat.member:
            # After a pause or an outage the same decision has a new clock, and a new notice.
            purpose = f"notice/{about}/{clock.deadline}"
            message_id = await channel.send(_notice(match, seat.member.id, clock), purpose)
            ids.notices[number] = Notice(about=about, message_id=message_id)
        else:
            ids.notices.pop(number, None)
        if notice:
            ids.leftovers.append(Leftover(message_id=notice.message_id))
        id_store.keep(match.id, ids)


def _notice(match: AnyMatch, member_id: int, clock: Clock) -> Screen:
    tr, member = locales.for_server(match.guild_id), f"<@{member_id}>"
    words = tr("{member}, it is your move.", member=member)
    if clock.nudge == "reminder":
        words = tr(
            "{member}, time is nearly up: a computer makes this move for you {when}.",
            member=member,
            when=countdown(clock.deadline),
        )
    return screen(words, row(button(tr("My hand"), "hand", match)), ping=member_id)
