"""Tournaments, the final one included."""

from bot.games.roundtable import plays
from bot.games.roundtable.deck import Tournament
from bot.games.roundtable.history import FinalBegan, Revealed, Showing, Tied, TournamentOff
from bot.games.roundtable.table import Table


def begin(table: Table, card: Tournament) -> None:
    state = table.state
    everyone = table.leftwards(state.drawer)
    if table.rules.joining:
        state.queue, state.prize = everyone, card.bonus
        state.step = "call-entrants"
    else:
        state.prize = card.shields
        _hold(table, everyone)


def begin_final(table: Table, finalists: tuple[int, ...]) -> None:
    table.state.final = True
    table.tell(FinalBegan(finalists))
    _hold(table, table.in_turn_order(finalists))


def call_entrants(table: Table) -> None:
    state = table.state
    if state.queue:
        table.ask(table.next_in_queue(), "enter")
    elif len(state.contenders) < 2:
        table.tell(TournamentOff())
        _end(table)
    else:
        state.prize += len(state.contenders)
        _hold(table, state.contenders)


def _hold(table: Table, entrants: tuple[int, ...]) -> None:
    table.state.contenders = entrants
    for seat in entrants:
        table.draw(seat, 1)
    table.state.step = "open-round"


def open_round(table: Table) -> None:
    plays.call_for_plays(table)
    table.state.step = "reveal-round"


def reveal_round(table: Table) -> None:
    state = table.state
    shown = plays.reveal(table)
    best = max(total for _, _, total in shown)
    showings = tuple(Showing(seat, cards, total, total == best) for seat, cards, total in shown)
    table.tell(Revealed(showings))
    leaders = state.contenders = tuple(showing.seat for showing in showings if showing.passed)
    if len(leaders) > 1 and not state.tie_break:
        table.tell(Tied(leaders))
        state.tie_break = True
        state.step = "open-round"
        return
    if state.final:
        state.winners = leaders
    for seat in leaders:
        table.change_shields(seat, state.prize)
    _end(table)


def _end(table: Table) -> None:
    table.state.prize, table.state.tie_break = 0, False
    table.end_contest()
