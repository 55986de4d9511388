"""Secret plays: made at the same time, and revealed together."""

from bot.games.roundtable.actions import Play
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.strength import card_strength, rank_strength
from bot.games.roundtable.table import Table


def call_for_plays(table: Table) -> None:
    state = table.state
    for seat in state.contenders:
        if state.knights[seat].hand:
            table.ask(seat, "play")
        else:
            state.sealed[seat] = Play()


def reveal(table: Table) -> list[tuple[int, Cards, int]]:
    """Resolve Allies, then Mordreds, then totals. Gives each seat, its cards and its total."""
    state, deck = table.state, table.deck
    seats = table.in_turn_order(state.contenders)
    plays, state.sealed = state.sealed, {}
    for seat in seats:
        table.put_in_play(seat, plays[seat].cards)
    for seat in seats:
        for strike in plays[seat].strikes:
            table.strike(seat, strike)

    in_play, weapons = table.allies_in_play(), deck.weapon
    shown = []
    for seat in seats:
        knight, cards = state.knights[seat], plays[seat].cards
        total = rank_strength(deck, knight.rank)
        for card in knight.allies + knight.amours:
            total += card_strength(deck, card, state.card, in_play)
        for card in cards:
            if card in weapons:
                total += weapons[card].strength
        shown.append((seat, cards, total))
    return shown
