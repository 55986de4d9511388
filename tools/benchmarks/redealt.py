"""One of the search's deals as a real game, which the engine and real players can play on."""

from copy import deepcopy
from dataclasses import replace

from bot.games.chance import SeededChance
from bot.games.contract import Decision
from bot.games.roundtable.game import RoundTable


def redealt(game, seat, deals, seed, number):
    """Rivals who have already made a secret play are asked again."""
    state, names = deepcopy(replace(game.state, history=[])), list(game.deck.adventure)
    state.history, chance = list(game.state.history), SeededChance(f"redealt/{seed}")

    def cards(counts):
        return [name for name, copies in zip(names, counts, strict=True) for _ in range(copies)]

    pile = [names[card] for card in deals.pile[number]]
    state.adventure, hidden = pile[: deals.undrawn][::-1], pile[deals.undrawn :]
    for card in (*state.discards, *state.knights[seat].face_down):
        hidden.remove(card)
    for other, knight in enumerate(state.knights):
        knight.hand = cards(deals.hands[number, other])
        if other != seat:
            knight.face_down, knight.fresh = tuple(hidden.pop() for _ in knight.face_down), ()
    if state.quest:
        laid = zip(deals.stages[number], state.quest.piles, strict=True)
        state.quest.piles = tuple(tuple(cards(counts)) or seen for counts, seen in laid)
    for other in [other for other in state.sealed if state.knights[other].hand]:
        del state.sealed[other]
        state.open[other] = Decision(0, "play")
    state.story = chance.shuffled(sorted(state.story), "story to come")
    return RoundTable(game.deck, game.rules.name, state, chance)
