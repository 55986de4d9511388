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
    plays = [(seat, state.sealed.pop(seat)) for seat in table.in_turn_order(state.contenders)]
    for seat, play in plays:
        table.put_in_play(seat, play.cards)
    for seat, play in plays:
        for strike in play.strikes:
            table.strike(seat, strike)

    in_play = table.allies_in_play()
    shown = []
    for seat, play in plays:
        knight = state.knights[seat]
        total = rank_strength(deck, knight.rank)
        for card in knight.allies + knight.amours:
            total += card_strength(deck, card, state.card, in_play)
        for card in play.cards:
            if card in deck.weapon:
                total += deck.weapon[card].strength
        shown.append((seat, play.cards, total))
    return shown
