"""The one message of a run."""

from functools import partial

from bot.art import questathon as art
from bot.games.questathon.view import View
from bot.i18n import Figure, Translator, mark
from bot.matches.match_view import MatchFacts
from bot.matches.origin import Competition, Daily, PastDaily, Race, Refereed
from bot.rankings.service import Comparison
from cogs.presenting import dailies
from cogs.presenting.wording import button, ended_early, fingerprint, more, player, setup, what_next
from cogs.questathon import wording
from cogs.questathon.match import SeenRun
from cogs.questathon.questions import question_or_play_on
from cogs.ui.controls import control
from cogs.ui.screen import Block, Button, Caption, Picture, Screen, lines, row, screen
from cogs.ui.text import countdown, small

SAND = 0xF2A93B
NOT_PLAYED = mark("No die was rolled, so it does not count as played.")


def board(tr: Translator, match: SeenRun, compared: Comparison | None = None) -> Screen:
    view = match.view
    return screen(
        f"### 🏝️ {title(tr, match)}",
        None if match.reads_text else Picture(partial(art.board, tr, view)),
        *(_playing(tr, match, view) if view.decision else _ending(tr, match, view, compared)),
        accent=SAND,
    )


def title(tr: Translator, match: MatchFacts) -> str:
    match match.origin:
        case Daily() | PastDaily():
            return tr("Daily of {day}", day=dailies.day(tr, match))
        case Race():
            return tr("Your race")
        case Competition(round=number):
            return tr("Your run in round {n}", n=number)
    return tr("{name}'s Quest-a-Thon", name=player(tr, match, 0))


def _runner(tr: Translator, match: SeenRun) -> str | None:
    """Their name, where others can read the board."""
    return None if match.origin.private else player(tr, match, 0)


def position(tr: Translator, view: View, name: str | None = None) -> Caption:
    earned = wording.quest_earned(tr, view)
    return Caption(
        lines(wording.position(tr, view), wording.last_roll(tr, view, name)),
        earned and small(earned),
    )


def _played_on(tr: Translator, match: SeenRun) -> str | None:
    """Every roll of the last press, if it made several."""
    first, view = match.seats[0].looked[0], match.view
    rolls = match.details.moves - first + 1
    if not first or rolls < 2 or view.ending == "quit":
        return None
    return wording.played_on(tr, view.attempts[-rolls:])


def _playing(tr: Translator, match: SeenRun, view: View) -> list[Block | None]:
    number = match.awaited[0].number

    def controls(verb: str, *arguments: object) -> str:
        return control(f"questathon:{verb}", match.id, number, *arguments)

    notes, unranked = [setup(tr, match)], [] if match.details.ranked else [tr("unranked")]
    if isinstance(match.origin, Refereed):
        notes.append(tr("⏱️ Deadline: {when}", when=countdown(match.origin.ends_at)))
    elif match.origin.closes_at:
        notes.append(tr("deadline: {when}", when=countdown(match.origin.closes_at)))
    elif match.details.deadline:
        notes.append(tr("next move due {when}", when=countdown(match.details.deadline)))
    beside_picture = fingerprint(tr, match) if not view.attempts else lines(*map(small, unranked))
    if match.origin.refereed:
        beside_picture = small(notes[-1])
    return [
        Caption(lines(wording.position(tr, view), rolls), rolls)
        if (rolls := _played_on(tr, match))
        else position(tr, view, _runner(tr, match)),
        *question_or_play_on(tr, view, controls, tuple(map(int, match.drafts.get(number, "")))),
        row(
            more(tr, match),
            Button(tr("Quit"), control("questathon:quit", match.id), "danger"),
        ),
        Caption(lines(small(" · ".join(notes + unranked)), fingerprint(tr, match)), beside_picture),
    ]


def _ending(
    tr: Translator, match: SeenRun, view: View, compared: Comparison | None
) -> list[Block | None]:
    why = tr(wording.ENDINGS[view.ending or "quit"])
    last = wording.last_roll(tr, view, _runner(tr, match))
    if match.cut_short:
        why = ended_early(tr, match)
    total = tr.plural(
        "**{score}**, with {n} die left.",
        "**{score}**, with {n} dice left.",
        view.dice_left,
        score=wording.score(tr, view),
    )
    result = Caption(lines(total, why, last and small(last)), why)
    if rolls := _played_on(tr, match):
        result = Caption(lines(total, rolls, why), lines(rolls, why))
    if not view.attempts:
        why = lines(why if match.cut_short else None, tr(NOT_PLAYED))
        result = Caption(why, why)
    again = Button(tr("Play again"), control("questathon:again", match.id))
    looking_back = row(
        Button(tr("Review"), control("questathon:review", match.id)) if view.attempts else None,
        None if match.sealed else Button(tr("Replay"), control("replay:open", match.id)),
        more(tr, match),
    )
    if isinstance(match.origin, Refereed):
        sealed = tr("The Review, the replay and the seed open when everyone is done.")
        return [
            result,
            row(what_next(tr, match)),
            looking_back,
            Caption(fingerprint(tr, match)),
            small(sealed) if match.sealed else None,
        ]
    if isinstance(match.origin, PastDaily):
        return [result, row(dailies.past_button(tr, match)), looking_back, small(tr("unranked"))]
    if match.origin.day is None:
        notes = [
            setup(tr, match),
            *([] if match.details.ranked else [tr("unranked, after a hint")]),
        ]
        return [
            result,
            row(button(again.label, "again", match)),
            looking_back,
            lines(small(" · ".join(notes)), fingerprint(tr, match)),
        ]
    grid = Caption(wording.grid(view), wording.grid(view))
    share = dailies.share_button(tr, match) if view.attempts else None
    return [
        result,
        grid if view.attempts else None,
        lines(
            dailies.record(tr, match),
            _compared(tr, compared) if compared else None,
            dailies.next_daily(tr, match),
            small(tr("**Play again** starts an ordinary run, which everyone here can see.")),
        ),
        row(share, dailies.past_button(tr, match), again),
        looking_back,
        Caption(fingerprint(tr, match)),
    ]


def _compared(tr: Translator, compared: Comparison) -> str:
    return tr(
        "🎯 Accuracy **{own}**: better than {share} of the {n} who played these Quests anywhere.",
        own=Figure(compared.accuracy / 100, "0%"),
        share=Figure(compared.better_than, "0%"),
        n=compared.players,
    )


def shareable(tr: Translator, match: SeenRun) -> Screen:
    view, day = match.view, dailies.day(tr, match)
    heading = tr("Quest-a-Thon daily {day}: {score}", day=day, score=wording.score(tr, view))
    return screen(heading, wording.grid(view), dailies.streak(tr, match, least=2), accent=SAND)
