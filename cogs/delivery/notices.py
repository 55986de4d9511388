"""Telling a member of their move or their seat. Edits never notify, so it takes a message."""

from bot.i18n import Translator, mark
from bot.matches.match import AnyMatch
from cogs.presenting.alerts import ask_button
from cogs.presenting.presenter import AnyPresenter
from cogs.presenting.wording import button
from cogs.ui.notice import Notice
from cogs.ui.text import countdown

YOUR_MOVE = mark("{member}, it is your move in {game}.")
REMINDER = mark("{member}, time is nearly up in {game}: a computer makes this move for you {when}.")


def your_move(tr: Translator, presenter: AnyPresenter, match: AnyMatch, seat: int) -> Notice | None:
    member, clock = match.seats[seat].member, match.seats[seat].clock
    if member is None or clock is None:
        return None
    words = tr(
        REMINDER if clock.nudge == "reminder" else YOUR_MOVE,
        member=f"<@{member.id}>",
        game=tr(match.book.title),
        when=countdown(clock.deadline),
    )
    question = tr(presenter.questions.get(match.game.decisions()[seat].kind, ""))
    hand = button(tr("My hand"), "hand", match)
    buttons = (hand, ask_button(tr)) if match.details.pace == "relaxed" else (hand,)
    return Notice(f"{words} {question}".strip(), buttons, (member.id,))


def seat_taken(tr: Translator, match: AnyMatch, seat: int) -> Notice | None:
    if (member := match.seats[seat].member) is None:
        return None
    words = tr(
        "{member}, your time ran out in {game}, so a computer has taken your seat. "
        "You can take it back while the game lasts.",
        member=f"<@{member.id}>",
        game=tr(match.book.title),
    )
    return Notice(words, (button(tr("Take my seat back"), "back", match),), (member.id,))
