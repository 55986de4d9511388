"""A competition's one public message, from its sign-up to its result, and the full standings."""

from collections.abc import Sequence

from bot.competitions.kinds import (
    QUIET_WEEKS,
    Competition,
    at_tables,
    final_round,
    format_of,
    last_round,
)
from bot.competitions.store import Standings, is_held_up
from bot.games.chance import seed_hash
from bot.i18n import Translator, mark
from cogs.competitions import wording
from cogs.competitions.styles import style_of
from cogs.competitions.wording import GOLD, Setting, button
from cogs.presenting.wording import PACES
from cogs.ui.controls import control
from cogs.ui.height import first_that_fits
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import countdown, date_and_time, plain, small

PAGE = 8  # rows, each of which may wrap
HELD_UP = mark(
    "⏸️ The clock is stopped until Discord lets me call every player and open every thread. "
    "Nobody loses any time."
)
CLOSED = {
    "too-few": mark("It is off, since fewer than {least} signed up."),
    "cancelled": mark("An organiser cancelled it."),
    "unseated": mark(
        "It is off, since Discord did not let me call its players or open their threads."
    ),
    "deleted": mark("It is off, since its channel was deleted."),
}


def board(tr: Translator, setting: Setting, standings: Standings) -> Screen:
    competition = standings.competition
    if competition.status == "signup":
        return _signup(tr, setting, standings)
    if competition.called_off:
        return screen(lines(heading(competition), outcome(tr, standings)))
    buttons = [wording.standings_button(tr, competition)]
    if competition.over:
        state = outcome(tr, standings)
    else:
        state = _round_in_play(tr, standings)
        buttons.insert(0, wording.play_button(tr, competition))
        if competition.round < last_round(competition):
            buttons.append(button(tr("Withdraw"), "withdraw", competition, "danger"))
    ranked = standings.lines

    def drawn(most: int) -> Screen:
        if competition.over or any(line.score for line in ranked):
            rows = [wording.standing_row(tr, standings, setting, each) for each in ranked[:most]]
            rows += [small(tr("And {n} more.", n=len(ranked) - most))] if ranked[most:] else []
        else:
            names = wording.some_names(tr, [line.member for line in ranked], 2 * most)
            rows = [tr("Playing: {names}.", names=names)]
        return screen(
            lines(heading(competition), state),
            lines(*rows),
            row(*buttons),
            small(style_of(competition).legend(tr, setting.presenter, over=competition.over)),
            accent=GOLD,
        )

    return first_that_fits(map(drawn, (PAGE, 6, 4)))


def heading(competition: Competition) -> str:
    return f"### 🏆 {plain(competition.name)}"


def terms(tr: Translator, setting: Setting, competition: Competition) -> str:
    """How it will run."""
    how = style_of(competition).terms(tr, competition)
    notes = [tr(setting.presenter.book.title), wording.setup(tr, competition, setting)]
    notes += [tr(PACES[competition.pace])] if at_tables(competition) else []
    notes += [tr("every week")] if competition.weekly_at else []
    return lines(how, small(" · ".join(notes)))


def _signup(tr: Translator, setting: Setting, standings: Standings) -> Screen:
    competition, entrants = standings.competition, [line.member for line in standings.lines]
    when, limits = competition.starts_at, format_of(competition)
    starts = tr("Starts {date}, {when}.", date=date_and_time(when), when=countdown(when))
    count = tr("**Entrants ({n}/{most})**", n=len(entrants), most=limits.most)
    needs = tr("It needs {n} entrants. An organiser can start it early.", n=limits.least)
    return first_that_fits(
        screen(
            lines(heading(competition), starts),
            terms(tr, setting, competition),
            lines(count, wording.some_names(tr, entrants, most) or tr("Nobody yet.")),
            row(
                button(tr("Join"), "join", competition, "success"),
                button(tr("Start"), "start", competition, "primary"),
                button(tr("Withdraw"), "withdraw", competition, "danger"),
            ),
            small(needs),
            accent=GOLD,
        )
        for most in (20, 8)
    )


def round_name(tr: Translator, competition: Competition, number: int) -> str:
    if number == final_round(competition):
        return tr("The final")
    return tr("Round {n} of {total}", n=number, total=competition.rounds)


def _round_in_play(tr: Translator, standings: Standings) -> str:
    competition = standings.competition
    name = round_name(tr, competition, competition.round)
    if is_held_up(competition):
        return lines(f"**{name}**", tr(HELD_UP))
    latest = [line.entries[-1] for line in standings.lines if line.entries]
    entries = [entry for entry in latest if entry.round == competition.round]
    awaited = [entry for entry in entries if entry.outcome == "open"]
    if at_tables(competition):
        tables = len({entry.table_number for entry in awaited})
        left = tr.plural("{n} table is playing.", "{n} tables are playing.", tables)
    else:
        left = tr("{done} of {n} have finished.", done=len(entries) - len(awaited), n=len(entries))
    when = countdown(competition.ends_at)
    return lines(tr("**{round}** ends {when} at the latest.", round=name, when=when), left)


def outcome(tr: Translator, standings: Standings) -> str:
    competition, winners = standings.competition, [line.member for line in standings.winners]
    if competition.called_off:
        why = tr(CLOSED[competition.status], least=format_of(competition).least)
        if competition.status != "cancelled" and competition.quiet_weeks + 1 >= QUIET_WEEKS:
            why += " " + tr("After {n} such weeks, it no longer repeats.", n=QUIET_WEEKS)
        return why
    style = style_of(competition)
    if not any(line.played and not line.out for line in standings.lines):
        return tr("It is over, and nobody has won: nobody played and stayed to the end.")
    if not winners:
        return style.nobody_won(tr)
    names = wording.some_names(tr, winners, 6) if winners[1:] else wording.bold_name(tr, winners[0])
    early = competition.round < last_round(competition)
    why = tr("It ended early, since everyone else had withdrawn or stayed away.")
    return lines(why if early else None, style.winners(tr, names, len(winners)))


def standings_page(
    tr: Translator,
    setting: Setting,
    competition: Competition,
    title: str,
    rows: Sequence[str],
    pages: tuple[int, int],
) -> Screen:
    """`pages` are this one and the last, from 0."""
    page, last = pages

    def turn(label: str, to: int, key: str) -> Button:
        name = control("competition:page", competition.id, min(max(to, 0), last), key)
        return Button(label, name, disabled=not 0 <= to <= last)

    notes = [style_of(competition).legend(tr, setting.presenter, over=competition.over)]
    if not format_of(competition).organised and competition.round:
        notes += [tr("Seed hash `{hash}`", hash=seed_hash(competition.seed))]
        notes += [tr("Seed `{seed}`", seed=competition.seed)] if competition.over else []
    return screen(
        "### " + tr("Standings · {name}", name=title),
        lines(*rows) or tr("Nobody yet."),
        row(turn(tr("Previous"), page - 1, "a"), turn(tr("Next"), page + 1, "b")) if last else None,
        lines(*map(small, filter(None, notes))),
        accent=GOLD,
    )


def state(tr: Translator, competition: Competition) -> str:
    if competition.status == "signup":
        if not format_of(competition).organised:
            return tr("signing up")
        return tr("start: {date}", date=date_and_time(competition.starts_at))
    deadline = tr("Deadline: {when}", when=date_and_time(competition.ends_at))
    if last_round(competition) == 1:
        return deadline
    return f"{round_name(tr, competition, competition.round)} · {deadline}"
