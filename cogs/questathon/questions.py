"""What a run asks, and the controls that answer it."""

from collections import Counter
from collections.abc import Callable

from bot.games.questathon.dice import STARS, Dice, without
from bot.games.questathon.forced import more_may_be_forced
from bot.games.questathon.view import View
from bot.i18n import Translator
from cogs.questathon.wording import faces, needs, percent
from cogs.ui.screen import OPTIONS, Block, Button, Menu, Option, Row, lines, rows
from cogs.ui.text import small

# More than these would push the picture off a phone, so the rest go in a menu.
ROLLS_AS_BUTTONS = 6
WAYS_AS_BUTTONS = 4

Controls = Callable[..., str]  # a verb and its arguments, for the open decision


def question(tr: Translator, view: View, controls: Controls, picked: Dice = ()) -> list[Block]:
    """The words come first."""
    match view.decision:
        case (_, "assign") if len(view.ways) > OPTIONS:
            return _die_by_die(tr, view, controls, picked)
        case (_, "assign"):
            return _ways(tr, view, controls)
        case (_, "second-wind"):
            return _second_wind(tr, view, controls)
        case _:
            return _rolls(tr, view, controls)


def question_or_play_on(
    tr: Translator, view: View, controls: Controls, picked: Dice
) -> list[Block]:
    """For a run in play, where rolls that offer no choice can all be made in one press."""
    if not more_may_be_forced(view):
        return question(tr, view, controls, picked)
    prompt = tr("**Star {n} needs {dice}.**", n=view.star + 1, dice=needs(tr, view.slots))
    note = small(tr("**Play on** rolls one die a Star until you have a choice again."))
    one = Button(_roll_label(tr, view, 1), controls("roll", 1), "primary")
    play_on = Button(tr("Play on"), controls("play-on"), "success")
    return [lines(prompt, note), Row((one, play_on))]


def _roll_label(tr: Translator, view: View, dice: int) -> str:
    return tr("Roll {n} · {chance}", n=dice, chance=percent(tr, view.chances[dice - 1]))


def _rolls(tr: Translator, view: View, controls: Controls) -> list[Block]:
    prompt = tr(
        "**Star {n} needs {dice}. Roll how many?**", n=view.star + 1, dice=needs(tr, view.slots)
    )
    advice = None
    if view.ways:
        advice = small(tr("Your pool meets it, but you must roll a die."))
    elif not view.attempts:
        advice = small(tr("More dice, better odds. But every 1 is lost."))
    labels = {dice: _roll_label(tr, view, dice) for dice in range(1, view.most_dice + 1)}
    # The first screen needs room for the seed's hash. Two more buttons take no more than a menu.
    most = ROLLS_AS_BUTTONS if view.attempts else ROLLS_AS_BUTTONS - 2
    most += 2 if len(labels) <= most + 2 else 0
    buttons = [Button(labels[n], controls("roll", n), "primary") for n in labels if n <= most]
    more = tuple(Option(str(n), labels[n]) for n in labels if n > most)
    menus = [Menu(controls("more"), tr("Roll more dice"), more)] if more else []
    return [lines(prompt, advice), *rows(buttons, 4), *menus]  # two and two on a phone


def _second_wind(tr: Translator, view: View, controls: Controls) -> list[Block]:
    last = view.star == STARS - 1  # after which a pool is of no use
    choice = (
        tr("Take the pool back and roll for it again, or miss it.")
        if last
        else tr("Take the pool back and roll for it again, or miss it and keep the pool.")
    )
    take = Button(tr("Take Second Wind"), controls("wind", 1), "primary")
    leave = Button(tr("Miss the Star") if last else tr("Keep the pool"), controls("wind", 0))
    prompt = tr("**Star {n} is not met, but two dice match.**", n=view.star + 1)
    return [lines(prompt, small(choice)), *rows([take, leave])]


def _ways(tr: Translator, view: View, controls: Controls) -> list[Block]:
    following = needs(tr, view.card.stars[view.star + 1])
    prompt = lines(
        tr("**Which dice meet Star {n}?**", n=view.star + 1),
        small(tr("The rest stay in your pool. The next Star needs {dice}.", dice=following)),
    )
    ways = [(_digits(way), faces(way), faces(without(view.pool, way))) for way in view.ways]
    if len(ways) > WAYS_AS_BUTTONS:
        options = tuple(
            Option(way, tr("Use {dice}", dice=used), tr("Keeps {dice}", dice=rest))
            for way, used, rest in ways
        )
        return [prompt, Menu(controls("way"), tr("Choose the dice to assign"), options)]
    buttons = [
        Button(
            tr("Use {dice} · keep {rest}", dice=used, rest=rest), controls("assign", way), "primary"
        )
        for way, used, rest in ways
    ]
    return [prompt, *rows(buttons)]


def next_dice(view: View, picked: Dice) -> list[int]:
    """The faces that can join those already picked and still meet the Star."""
    fitting = [way for way in view.ways if not Counter(picked) - Counter(way)]
    return sorted({die for way in fitting for die in without(way, picked)})


def _die_by_die(tr: Translator, view: View, controls: Controls, picked: Dice) -> list[Block]:
    verb = "assign" if len(picked) == len(view.slots) - 1 else "pick"
    buttons = [
        Button(tr("Use a {face}", face=die), controls(verb, _digits((*picked, die))), "primary")
        for die in next_dice(view, picked)
    ]
    if picked:
        buttons.append(Button(tr("Start over"), controls("pick", "")))
    prompt = tr.plural(
        "**Pick the {n} die for this Star.**",
        "**Pick the {n} dice for this Star, one at a time.**",
        len(view.slots),
    )
    so_far = tr("So far: **{dice}**.", dice=faces(picked)) if picked else None
    return [lines(prompt, so_far), *rows(buttons)]


def _digits(dice: Dice) -> str:
    return "".join(map(str, dice))
