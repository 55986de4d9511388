"""What happened at a table besides its moves: who left, came back or ran out of time."""

from bot.i18n import Translator, mark
from bot.matches.details import Note, NoteKind
from bot.matches.match_view import MatchFacts
from cogs.presenting.wording import named

NOTES: dict[NoteKind, str] = {
    "timeout": mark("⏰ Time ran out for {name}, so a computer made that move."),
    "timeout-draft": mark("⏰ Time ran out for {name}, so the unconfirmed choice was played."),
    "away": mark("⏰ Time ran out again for {name}, so a computer has taken the seat."),
    "left": mark("🚪 {name} left, and a computer has taken the seat."),
    "back": mark("👋 {name} is back at the table."),
    "resumed": mark("▶️ {name} resumed the game."),
    "played-on": mark("✋ {name} turned down the request, so play goes on."),
    "pause-lapsed": mark("✋ {name} has gone, so their request to pause has lapsed."),
    "end-lapsed": mark("✋ The request from {name} to end the game has lapsed."),
}


def told(tr: Translator, match: MatchFacts, note: Note) -> str:
    return tr(NOTES[note.kind], name=named(tr, match, note.seat))


def before_move(tr: Translator, match: MatchFacts, move: int) -> list[str]:
    """What led up to a move, counted from 1."""
    return [told(tr, match, note) for note in match.details.notes if note.moves == move - 1]
