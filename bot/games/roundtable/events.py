"""Event cards: who is affected, and how."""

from bot.games.roundtable.deck import Effect, Event, Who
from bot.games.roundtable.history import Drew, GaveUp
from bot.games.roundtable.table import Table


def resolve(table: Table, event: Event) -> None:
    state = table.state
    state.step = "end-turn"
    if event.effect.do == "quest-bonus":
        state.waiting += (event.name,)
        state.card = None
        return
    for seat in _affected(table, event.effect.who):
        _affect(table, seat, event.effect)


def _affected(table: Table, who: Who) -> list[int]:
    knights = table.state.knights
    seats = list(table.leftwards(table.state.drawer))
    match who:
        case "everyone":
            return seats
        case "drawer":
            return seats[:1]
        case "others":
            return seats[1:]
        case "lowest-rank" | "highest-rank":
            rank = (min if who == "lowest-rank" else max)(knight.rank for knight in knights)
            return [seat for seat in seats if knights[seat].rank == rank]
        case "last-place":
            last = min((knight.rank, knight.shields) for knight in knights)
            return [seat for seat in seats if (knights[seat].rank, knights[seat].shields) == last]


def _affect(table: Table, seat: int, effect: Effect) -> None:
    knight = table.state.knights[seat]
    match effect.do:
        case "draw":
            table.tell(Drew(seat, table.draw(seat, effect.count)))
        case "gain-shields":
            table.change_shields(seat, effect.count)
        case "lose-shields":
            table.change_shields(seat, -effect.count)
        case "discard-allies" if knight.allies:
            table.tell(GaveUp(seat, knight.allies))
            table.state.discards += knight.allies
            knight.allies = ()
        case "discard-weapons" if knight.hand:
            table.ask(seat, "tribute")
