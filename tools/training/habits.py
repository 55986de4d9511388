"""The champion's sparring partners: each has one simple habit, and otherwise copies the knight."""

from collections.abc import Callable
from random import Random

from bot.games.roundtable.actions import Action, Pass, Play, Sponsor
from bot.games.roundtable.opponents import facts, knight, layouts
from bot.games.roundtable.view import View

Player = Callable[[View, Random], Action]
Habit = Callable[[View], Action | None]  # None where it has no view of its own


def with_habits(**habits: Habit) -> Player:
    """The knight, but for these habits at "sponsor", "stage" or "tournament" decisions."""

    def choose(view: View, rng: Random) -> Action:
        kind = view.awaited[view.me].kind
        if kind == "play":
            kind = "stage" if view.quest else "tournament"
        move = habits[kind](view) if kind in habits else None
        return move or knight.choose(view, rng)

    return choose


def refuse(view: View) -> Action:
    return Pass()


def lay_a_wall(view: View) -> Action:
    layout = layouts.frame(view, steep=True, test_at=1)
    if layout is None:
        return Pass()
    weapons = facts.weapons_held(view.deck, layouts.left_in_hand(view, layout))
    return Sponsor(layouts.armed(view, layout, weapons))


def lay_a_gift(view: View) -> Action:
    layout = layouts.easiest(view)
    return Sponsor(layout) if layout else Pass()


def go_all_in(view: View) -> Action:
    return Play(facts.all_in(view))


LEAGUE: dict[str, Player] = {
    "never sponsors": with_habits(sponsor=refuse),
    "always lays a wall": with_habits(sponsor=lay_a_wall),
    "always lays its easiest": with_habits(sponsor=lay_a_gift),
    "all-in in tournaments": with_habits(tournament=go_all_in),
    "all-in everywhere": with_habits(stage=go_all_in, tournament=go_all_in),
}
