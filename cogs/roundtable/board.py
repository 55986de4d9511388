"""The public messages of a table: the lobby, each turn's board, its recap, and the result."""

from functools import partial

from bot.art import roundtable as art
from bot.games.roundtable import history as h
from bot.games.roundtable.honours import Honour
from bot.games.roundtable.honours import honours as honours_of
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark, phrase, plural_phrase
from bot.matches.details import Note
from bot.rankings import places, solo
from bot.rankings.rating import RATED_A_DAY
from cogs.presenting import lobby
from cogs.presenting.wording import (
    all_named,
    button,
    fingerprint,
    looking_back,
    more,
    named,
    names_to_draw,
    placings,
    player,
    rules_button,
    setup,
    what_next,
)
from cogs.roundtable import alone, narration, situation
from cogs.roundtable.match import CRIMSON, SeenTable
from cogs.roundtable.narration import Detail, Narrator
from cogs.ui.screen import Button, Caption, Picture, Screen, lines, row, screen
from cogs.ui.text import card_words, small

LATEST = 1_000_000  # a page of History that stands for its last
TITLE = mark("### 🏰 Quests of the Round Table")
PITCH = mark(
    "Win shields on quests and in tournaments, and be first to the Round Table. "
    "New? Try `/roundtable tutorial`."
)

UNRATED = {
    "one-member": phrase("Ratings move only between members, so this game moves none."),
    "deck": phrase("Games with this deck have their own leaderboard and move no rating."),
    "deserted": phrase("Someone left in the first round of turns, so no rating moves."),
    "daily-limit": phrase("Only {n} games a day among the same members are rated.", n=RATED_A_DAY),
}


def look_ups(tr: Translator, match: SeenTable) -> list[Button]:
    decision = match.awaited.get(-1 if match.seat is None else match.seat) or next(
        iter(match.awaited.values()), None
    )
    history = button(tr("History"), "history", match, LATEST)
    return [
        rules_button(tr, match, decision.kind if decision else "lobby"),
        *[history] * bool(match.turn),
    ]


def picture(tr: Translator, match: SeenTable, view: View) -> Picture:
    draw = partial(art.board, tr, view, names_to_draw(tr, match))
    return Picture(draw, art.board_aspect(view))


def board(tr: Translator, match: SeenTable) -> Screen:
    if match.status == "lobby":
        return lobby.open_lobby(tr, match, lines(tr(TITLE), small(tr(PITCH))), CRIMSON)
    if match.status == "closed":
        return lobby.closed(tr, match, tr(TITLE))
    view = match.view
    if match.status == "finished":
        return _result(tr, match, view)
    return _turn(tr, match, view)


def _turn(tr: Translator, match: SeenTable, view: View) -> Screen:
    start = narration.turn_start(view.history, view.turn)
    notes = [note for note in match.details.notes if note.events > start]
    # The heading names the Story card, until the final tournament takes its place.
    this_turn = narration.chronicle(view.history, notes, start if view.final else start + 1)
    # Earlier stages are left to the picture and to History.
    stages_begun = [n for n, each in enumerate(this_turn) if isinstance(each, h.Revealed)]
    recent = this_turn[stages_begun[-1] :] if stages_begun else this_turn
    notes_before = [each for each in this_turn[: -len(recent)][-2:] if isinstance(each, Note)]
    # Once plays are being made, the picture says who takes part.
    detail = Detail.LAST_CARDS if stages_begun or view.step.startswith("reveal") else Detail.ALL
    in_brief = lines(*Narrator(tr, match, detail).in_brief([*notes_before, *recent]))
    heading, card = f"### {situation.title(tr, view)}", view.story_card
    drawn = tr("Drawn by {name}.", name=named(tr, match, view.drawer)) if card else None
    flavour = small(card_words(tr, card.text)) if card and card.text else None
    stages = situation.stages(tr, view)
    return screen(
        Caption(
            lines(heading, drawn and small(drawn), flavour, situation.story(tr, view)),
            lines(heading, None if stages_begun else flavour),
        ),
        picture(tr, match, view),
        Caption(
            lines(situation.seats(tr, match, view), stages),
            situation.stand_ins(tr, match),
        ),
        narration.log(tr, match, this_turn, in_brief),
        situation.waiting(tr, match, view),
        Caption(situation.ready(tr, match, view)),
        *lobby.motions(tr, match),
        row(
            button(tr("Resume"), "resume", match) if match.status == "paused" else None,
            button(tr("My hand"), "hand", match),
            more(tr, match),
        ),
        fingerprint(tr, match),
        accent=CRIMSON,
    )


def recap(tr: Translator, match: SeenTable, first_turn: int) -> Screen:
    """From that turn up to the one in play."""
    view = match.view
    entries = narration.chronicle(view.history, match.details.notes)
    end = len(entries) if match.status == "finished" else narration.turn_start(entries, view.turn)
    # A lone player's one board has seen the whole game.
    start = narration.turn_start(entries, view.turn if match.lone else first_turn)
    entries = [each for each in entries[start:end] if not isinstance(each, narration.SMALL_TALK)]
    reveal, story = None, None
    for entry in entries:
        if isinstance(entry, h.TurnBegan | h.FinalBegan):
            story = getattr(entry, "card", None)
        elif isinstance(entry, h.Revealed):
            reveal = Picture(
                partial(art.reveal, tr, view.deck, story, entry, names_to_draw(tr, match))
            )
    seated = tr(
        "{names} sat down to play, under {rules}.",
        names=all_named(tr, match, range(len(match.seats))),
        rules=setup(tr, match),
    )
    in_brief = lines(
        *Narrator(tr, match, Detail.GIST if reveal else Detail.OUTCOMES).in_brief(entries)
    )
    return screen(
        lines(tr(TITLE), seated, fingerprint(tr, match)) if first_turn == 0 else None,
        narration.log(tr, match, entries, in_brief) if reveal else in_brief,
        reveal,
    )


def winners(tr: Translator, match: SeenTable) -> str:
    """Not a member who was away, whatever the stand-in achieved."""
    if match.status != "finished" or not (seats := places.winners(match)):
        return tr("### The game is over")
    names = all_named(tr, match, seats)
    return tr.plural("### {names} wins!", "### {names} share the win!", len(seats), names=names)


def victory(tr: Translator, match: SeenTable) -> Picture | None:
    view = match.view._replace(winners=places.winners(match))
    return picture(tr, match, view) if view.winners else None


def honours(tr: Translator, match: SeenTable) -> list[str]:
    """By seat."""
    return [_honour(tr, each) for each in honours_of(match.view.history, len(match.seats))]


def _honour(tr: Translator, honour: Honour) -> str:
    n = honour.n
    told = {
        "close-call": phrase("😅 Closest call: {n} against {foe}", n=n, foe=honour.against),
        "mightiest": phrase("💪 Mightiest play: {n}", n=n),
        "tournaments": plural_phrase("🏇 Won {n} tournament", "🏇 Won {n} tournaments", n),
        "quests": plural_phrase("🗺️ Finished {n} quest", "🗺️ Finished {n} quests", n),
        "felled": plural_phrase(
            "🐉 Felled {n} knight as sponsor", "🐉 Felled {n} knights as sponsor", n
        ),
        "sponsored": plural_phrase("📜 Sponsored {n} quest", "📜 Sponsored {n} quests", n),
        "played": plural_phrase("🛡️ Held a seat for {n} turn", "🛡️ Held a seat for {n} turns", n),
    }
    return tr(told[honour.deed])


def _result(tr: Translator, match: SeenTable, view: View) -> Screen:
    table, in_brief, deeds = [], [], honours(tr, match)
    for number, (place, *notes) in placings(tr, match).items():
        table.append(f"{place}: {named(tr, match, number)}")
        table.append(small(" · ".join([situation.standing(tr, view, number), *notes])))
        in_brief.append(small(" · ".join([f"**{place}: {player(tr, match, number)}**", *notes])))
        table.append(small(deeds[number]))
        in_brief.append(small(deeds[number]))
    unrated = small(tr(UNRATED[match.details.unrated])) if match.details.unrated else None
    return screen(
        winners(tr, match),
        victory(tr, match),
        Caption(lines(*table), lines(*in_brief)),
        row(
            *alone.onwards(tr, match),
            what_next(tr, match),
            *looking_back(tr, match),
            more(tr, match),
        ),
        lines(None if solo.is_rated(match) else unrated, fingerprint(tr, match)),
        accent=CRIMSON,
    )
