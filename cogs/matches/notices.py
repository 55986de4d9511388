"""Telling an awaited member that it is their move. Edits never notify, so it takes a message."""

from bot.hosting.match import AnyMatch, Clock, Seat
from bot.i18n import Translator, mark
from cogs.matches.channel import Channel
from cogs.matches.message_ids import Leftover, MessageIds, MessageIdStore, PostedNotice
from cogs.matches.presenter import AnyPresenter
from cogs.matches.wording import button
from cogs.ui.notice import Notice
from cogs.ui.text import countdown

YOUR_MOVE = mark("{member}, it is your move in {game}.")
REMINDER = mark("{member}, time is nearly up in {game}: a computer makes this move for you {when}.")


def about(seat: Seat) -> str:
    """What its notice should be for, if it should have one."""
    clock = seat.clock
    return f"{clock.decision}/{clock.nudge}" if clock and clock.nudge and not clock.expired else ""


async def keep_in_step(
    tr: Translator,
    id_store: MessageIdStore,
    channel: Channel,
    match: AnyMatch,
    ids: MessageIds,
    presenter: AnyPresenter,
) -> None:
    for number, seat in enumerate(match.seats):
        wanted, posted = about(seat), ids.notices.get(number)
        if wanted == (posted.about if posted else ""):
            continue
        if wanted and seat.clock and seat.member:
            notice = _notice(tr, presenter, match, number, seat.clock)
            # After a pause or an outage the same decision has a new clock, and a new notice.
            message_id = await channel.notify(notice, f"notice/{wanted}/{seat.clock.deadline}")
            ids.notices[number] = PostedNotice(about=wanted, message_id=message_id)
        else:
            ids.notices.pop(number, None)
        if posted:
            ids.leftovers.append(Leftover(message_id=posted.message_id))
        id_store.keep(match.id, ids)


def _notice(
    tr: Translator, presenter: AnyPresenter, match: AnyMatch, seat: int, clock: Clock
) -> Notice:
    member = match.members[seat]
    words = tr(
        REMINDER if clock.nudge == "reminder" else YOUR_MOVE,
        member=f"<@{member.id}>",
        game=tr(match.book.title),
        when=countdown(clock.deadline),
    )
    question = tr(presenter.questions.get(match.game.decisions()[seat].kind, ""))
    hand = button(tr("My hand"), "hand", match)
    return Notice(f"{words} {question}".strip(), (hand,), (member.id,))
