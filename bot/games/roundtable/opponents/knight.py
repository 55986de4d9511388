"""Sound, quick judgement by rules of thumb."""

from random import Random

from bot.games.roundtable.actions import Action, Join, Pass, Sponsor
from bot.games.roundtable.layout import suggest_layout
from bot.games.roundtable.opponents import squire
from bot.games.roundtable.view import View


def choose(view: View, rng: Random) -> Action:
    match view.awaited[view.me].kind:
        case "join":
            return Join()
        case "sponsor":
            layout = suggest_layout(view.deck, view.quest_card, view.hand)
            return Sponsor(layout) if layout else Pass()
        case _:
            return squire.choose(view, rng)
