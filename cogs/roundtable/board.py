"""The public messages of a table: the lobby, each turn's board, its recap, and the result."""

from functools import partial

from bot.art import roundtable as art
from bot.games.roundtable import history as h
from bot.games.roundtable.view import View
from bot.i18n import ENGLISH, mark
from bot.rankings import rating
from bot.rankings.scoring import RATED_A_DAY
from cogs.matches import lobby
from cogs.matches.wording import all_named, button, named, proof, setup
from cogs.roundtable import narration, situation
from cogs.roundtable.match import TableMatch
from cogs.ui.controls import control
from cogs.ui.screen import (
    RULE,
    Button,
    Caption,
    Picture,
    Screen,
    lines,
    row,
    screen,
)
from cogs.ui.text import ordinal, plain, small

CRIMSON = 0x9B2335
TITLE = "### 🏰 Quests of the Round Table"

LEVELS = {
    "squire": (mark("Squire"), mark("Predictable, and a gentle start")),
    "knight": (mark("Knight"), mark("Sound judgement")),
    "champion": (mark("Champion"), mark("Counts cards and plays to win")),
}
UNRATED = {
    "one-member": "Ratings move only between members, so this game moves none.",
    "deck": "Games with this deck have their own leaderboard and move no rating.",
    "deserted": "Someone left in the first round of turns, so no rating moves.",
    "daily-limit": f"Only {RATED_A_DAY} games a day among the same members are rated.",
}


def rules_button(match: TableMatch, view: View | None) -> Button:
    decision = view and (view.decision or next(iter(view.awaited.values()), None))
    phase = decision.kind if decision else "lobby"
    return Button("Rules", control("help:phase", "roundtable", match.rules, phase))


def board(match: TableMatch) -> Screen:
    if match.status == "lobby":
        pitch = (
            "Win shields on quests and in tournaments, rise through the ranks, and be first to "
            "the Round Table. For 2 to 4 players."
        )
        return lobby.open_lobby(ENGLISH, match, lines(TITLE, pitch), LEVELS, CRIMSON)
    if match.status == "closed":
        return lobby.closed(ENGLISH, match, TITLE)
    view = match.game.view(None)
    if match.status == "finished":
        return _result(match, view)
    start = narration.turn_start(view.history, view.turn)
    # The heading names the Story card, until the final tournament takes its place.
    this_turn = view.history[start if view.final else start + 1 :]
    return screen(
        lines(f"### {situation.title(view)}", _drawn_by(match, view), situation.story(view)),
        Picture(partial(art.board, ENGLISH, view)),
        Caption(lines(situation.seats(match, view), situation.stages(view))),
        RULE,
        narration.so_far(match, this_turn),
        RULE,
        situation.waiting(match, view),
        *lobby.motions(ENGLISH, match),
        row(
            button("Resume", "resume", match) if match.status == "paused" else None,
            button("My hand", "hand", match),
            rules_button(match, view),
            button("History", "history", match, 0),
        ),
        accent=CRIMSON,
    )


def recap(match: TableMatch, first_turn: int) -> Screen:
    """From that turn up to the one in play."""
    view = match.game.view(None)
    end = (
        len(view.history)
        if match.status == "finished"
        else narration.turn_start(view.history, view.turn)
    )
    happenings = view.history[narration.turn_start(view.history, first_turn) : end]
    picture, story = None, None
    for happening in happenings:
        if isinstance(happening, h.TurnBegan | h.FinalBegan):
            story = getattr(happening, "card", None)
        elif isinstance(happening, h.Revealed):
            picture = Picture(partial(art.reveal, ENGLISH, view.deck, story, happening))
    seated = all_named(ENGLISH, match, range(len(match.seats)))
    return screen(
        lines(
            TITLE,
            f"{seated} sat down to play, under {setup(ENGLISH, match)}.",
            proof(ENGLISH, match),
        )
        if first_turn == 0
        else None,
        narration.summary(match, happenings),
        picture,
    )


def _drawn_by(match: TableMatch, view: View) -> str | None:
    card = view.story_card
    if card is None:
        return None
    return small(f"Drawn by {named(ENGLISH, match, view.drawer)}. {plain(card.text)}".strip())


def _result(match: TableMatch, view: View) -> Screen:
    placings = match.game.result() or ()
    table = []
    for number in sorted(range(len(placings)), key=lambda seat: placings[seat].place):
        seat = match.seats[number]
        table.append(f"{ordinal(placings[number].place)}: {named(ENGLISH, match, number)}")
        parts = [situation.standing(view, number)]
        if seat.rating:
            parts.append(f"rating {seat.rating[1]} ({seat.rating[1] - seat.rating[0]:+})")
        if rating.forfeited(seat):
            parts.append("counts as last, for being away")
        table.append(small(" · ".join(parts)))
    wins = "wins" if len(view.winners) == 1 else "share the win"
    unrated = match.sitting.unrated
    return screen(
        f"### {all_named(ENGLISH, match, view.winners)} {wins}!",
        Picture(partial(art.board, ENGLISH, view)),
        lines(*table),
        row(
            button("Play again", "again", match),
            Button("Replay", control("replay:open", match.id)),
            button("History", "history", match, 0),
        ),
        lines(small(UNRATED[unrated]) if unrated else None, proof(ENGLISH, match)),
        accent=CRIMSON,
    )
