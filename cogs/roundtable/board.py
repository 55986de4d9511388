"""The public messages of a table: the lobby, each turn's board, its recap, and the result."""

from functools import partial

from bot.art import roundtable as art
from bot.art.heraldry import EMBLEMS
from bot.games.roundtable import history as h
from bot.games.roundtable.view import View
from bot.hosting import attendance, lobby
from bot.hosting.match import Match
from bot.i18n import ENGLISH
from bot.rankings import rating
from bot.rankings.scoring import RATED_A_DAY
from cogs.matches.wording import proof, setup
from cogs.roundtable import narration, situation
from cogs.roundtable.narration import all_named, named
from cogs.ui.controls import control
from cogs.ui.screen import (
    RULE,
    Block,
    Button,
    Caption,
    Menu,
    Option,
    Picture,
    Screen,
    Style,
    lines,
    row,
    screen,
)
from cogs.ui.text import countdown, ordinal, plain, small

CRIMSON = 0x9B2335
TITLE = "### 🏰 Quests of the Round Table"

LEVELS = {
    "squire": "Predictable, and a gentle start",
    "knight": "Sound judgement",
    "champion": "Counts cards and plays to win",
}
PACES = {"live": "2 minutes a decision", "relaxed": "a day a decision"}
CLOSED = {
    "idle": "Nobody came back, so it has closed.",
    "agreed": "The players agreed to end it.",
    "moderator": "A member with Manage Messages ended it.",
    "deserted": "Everyone has left.",
    "unreachable": "I can no longer reach its channel.",
}
UNRATED = {
    "one-member": "Ratings move only between members, so this game moves none.",
    "deck": "Games with this deck have their own leaderboard and move no rating.",
    "deserted": "Someone left in the first round of turns, so no rating moves.",
    "daily-limit": f"Only {RATED_A_DAY} games a day among the same members are rated.",
}
STYLES: dict[str, Style] = {
    "hand": "primary",
    "start": "primary",
    "join": "success",
    "again": "success",
    "resume": "success",
    "back": "success",
    "leave": "danger",
}


def button(label: str, verb: str, match: Match, *arguments: object) -> Button:
    name = control(f"roundtable:{verb}", match.id, *arguments)
    return Button(label, name, "danger" if "end" in arguments else STYLES.get(verb, "secondary"))


def rules_button(match: Match, view: View | None) -> Button:
    decision = view and (view.decision or next(iter(view.awaited.values()), None))
    phase = decision.kind if decision else "lobby"
    return Button("Rules", control("help:phase", "roundtable", match.rules, phase))


def board(match: Match) -> Screen:
    if match.status == "lobby":
        return _lobby(match)
    if match.status == "closed":
        return _closed(match)
    view: View = match.game.view(None)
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
        *motions(match),
        row(
            button("Resume", "resume", match) if match.status == "paused" else None,
            button("My hand", "hand", match),
            rules_button(match, view),
            button("History", "history", match, 0),
        ),
        accent=CRIMSON,
    )


def recap(match: Match, first_turn: int) -> Screen:
    """From that turn up to the one in play."""
    view: View = match.game.view(None)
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
    seated = all_named(match, range(len(match.seats)))
    return screen(
        lines(TITLE, f"{seated} sat down to play, under {setup(match)}.", proof(match))
        if first_turn == 0
        else None,
        narration.summary(match, happenings),
        picture,
    )


def motions(match: Match) -> list[Block | None]:
    """A request to pause or to end the game, with the means to answer it."""
    told, buttons = [], []
    for motion, ayes in match.sitting.votes.items():
        needed = [seat for seat in attendance.voters(match, motion) if seat not in ayes]
        told.append(
            f"✋ {all_named(match, ayes)} asked to {motion} the game. "
            f"It needs {all_named(match, needed) or 'one more press'} to agree."
        )
        buttons.append(button(f"Agree to {motion}", "agree", match, motion))
    return [lines(*told), row(*buttons, button("Play on", "playon", match))] if told else []


def _drawn_by(match: Match, view: View) -> str | None:
    card = view.story_card
    if card is None:
        return None
    return small(f"Drawn by {named(match, view.drawer)}. {plain(card.text)}".strip())


def _lobby(match: Match) -> Screen:
    seats = [
        named(match, number)
        + (" · host" if number == lobby.host_seat(match) else "")
        + (f" · computer, {seat.computer} level" if seat.computer else "")
        for number, seat in enumerate(match.seats)
    ]
    free = [f"{emblem.emoji} *free seat*" for emblem in EMBLEMS[len(seats) :]]
    levels = tuple(Option(level, level.title(), words) for level, words in LEVELS.items())
    computers = any(seat.computer for seat in match.seats)
    return screen(
        lines(
            TITLE,
            "Win shields on quests and in tournaments, rise through the ranks, and be first to "
            "the Round Table. For 2 to 4 players.",
        ),
        RULE,
        lines(*seats, *free),
        RULE,
        "Press **Join** to take a seat. The host presses **Start**, and can add computers."
        if free
        else "The table is full. The host presses **Start**.",
        *motions(match),
        row(
            button("Join", "join", match) if free else None,
            button("Start", "start", match),
            button("Leave", "leave", match),
            rules_button(match, None),
        ),
        Menu(control("roundtable:add", match.id), "Add a computer", levels) if free else None,
        row(button("Remove a computer", "remove", match)) if computers else None,
        lines(
            small(
                f"{setup(match)} · {match.sitting.pace} pace, {PACES[match.sitting.pace]} · "
                f"this lobby closes {countdown(match.sitting.deadline or match.now)}"
            ),
            small("Other rules, paces and decks are options of `/roundtable start`."),
            proof(match),
        ),
        accent=CRIMSON,
    )


def _closed(match: Match) -> Screen:
    why = CLOSED[match.sitting.reason or "idle"]
    what = f"The game ended on turn {match.turn}, with no result." if match.started else ""
    return screen(
        lines(TITLE, f"{what or 'This lobby is closed.'} {why}"),
        row(button("Play again", "again", match)),
        proof(match) if match.started else None,
    )


def _result(match: Match, view: View) -> Screen:
    placings = match.game.result() or ()
    table = []
    for number in sorted(range(len(placings)), key=lambda seat: placings[seat].place):
        seat = match.seats[number]
        table.append(f"{ordinal(placings[number].place)}: {named(match, number)}")
        parts = [situation.standing(view, number)]
        if seat.rating:
            parts.append(f"rating {seat.rating[1]} ({seat.rating[1] - seat.rating[0]:+})")
        if rating.forfeited(seat):
            parts.append("counts as last, for being away")
        table.append(small(" · ".join(parts)))
    wins = "wins" if len(view.winners) == 1 else "share the win"
    unrated = match.sitting.unrated
    return screen(
        f"### {all_named(match, view.winners)} {wins}!",
        Picture(partial(art.board, ENGLISH, view)),
        lines(*table),
        row(
            button("Play again", "again", match),
            Button("Replay", control("replay:open", match.id)),
            button("History", "history", match, 0),
        ),
        lines(small(UNRATED[unrated]) if unrated else None, proof(match)),
        accent=CRIMSON,
    )
