"""The course of a game: a Story card each turn, until someone reaches the Round Table."""

from collections.abc import Callable

from bot.games.contract import Placing
from bot.games.roundtable import bidding, events, quest, tournament
from bot.games.roundtable.deck import Event, Quest, Tournament
from bot.games.roundtable.history import Reshuffled, TurnBegan, Won
from bot.games.roundtable.state import Step
from bot.games.roundtable.table import Table

# An odd deck can reach a point where no card asks anything of anyone. It must not hang the bot.
MOST_IDLE_TURNS = 500


def advance(table: Table) -> None:
    """Play on until someone must decide something, or the game is over."""
    state = table.state
    last_turn = state.turn + MOST_IDLE_TURNS
    while not state.open and state.step != "over":
        if state.step == "begin-turn" and (
            state.turn >= last_turn or not (state.story or state.story_discards)
        ):
            _end_as_it_stands(table)
        else:
            STEPS[state.step](table)


def _end_as_it_stands(table: Table) -> None:
    """Nothing more can happen, so those in the lead win."""
    standings = [(knight.rank, knight.shields) for knight in table.state.knights]
    _win(table, tuple(seat for seat, own in enumerate(standings) if own == max(standings)))


def _win(table: Table, winners: tuple[int, ...]) -> None:
    table.state.winners = winners
    table.tell(Won(winners))
    table.state.step = "over"


def _begin_turn(table: Table) -> None:
    state = table.state
    if not state.story:
        state.story_shuffles += 1
        cards, state.story_discards = state.story_discards, []
        state.story = table.chance.shuffled(cards, "story", state.story_shuffles)[::-1]
        table.tell(Reshuffled("story"))
    state.turn += 1
    state.card = state.story.pop()
    table.tell(TurnBegan(state.turn, state.drawer, state.card))
    match table.deck.story[state.card]:
        case Quest():
            quest.begin(table)
        case Tournament() as card:
            tournament.begin(table, card)
        case Event() as card:
            events.resolve(table, card)


def _end_turn(table: Table) -> None:
    state = table.state
    if state.card is not None:
        state.story_discards.append(state.card)
        state.card = None
    finalists = table.finalists()
    if not finalists:
        state.drawer = (state.drawer + 1) % len(state.knights)
        state.step = "begin-turn"
    elif len(finalists) > 1 and not state.final:
        tournament.begin_final(table, finalists)
    else:
        _win(table, state.winners or finalists)


def placings(table: Table) -> tuple[Placing, ...]:
    """Winners, then the losing finalists together, then the rest by rank and shields."""
    state, finalists = table.state, table.finalists()
    merits = [
        (seat in state.winners, knight.rank, 0 if seat in finalists else knight.shields)
        for seat, knight in enumerate(state.knights)
    ]
    return tuple(
        Placing(1 + sum(other > merit for other in merits), knight.rank, knight.shields)
        for merit, knight in zip(merits, state.knights, strict=True)
    )


STEPS: dict[Step, Callable[[Table], None]] = {
    "begin-turn": _begin_turn,
    "offer-quest": quest.offer,
    "invite": quest.invite,
    "draw-for-stage": quest.draw_for_stage,
    "open-stage": quest.open_stage,
    "reveal-stage": quest.reveal_stage,
    "call-bid": bidding.call,
    "pass-test": quest.pass_test,
    "call-entrants": tournament.call_entrants,
    "open-round": tournament.open_round,
    "reveal-round": tournament.reveal_round,
    "end-turn": _end_turn,
}
