"""The one message of a run, and its review."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.art import questathon as art
from bot.coach.service import RunMatch
from bot.games.questathon.coach import Review
from bot.games.questathon.dice import Dice, without
from bot.games.questathon.view import View
from bot.i18n import ENGLISH
from cogs.matches.wording import player, proof, setup
from cogs.questathon import wording
from cogs.questathon.wording import faces
from cogs.ui.controls import control
from cogs.ui.screen import (
    OPTIONS,
    RULE,
    Block,
    Button,
    Caption,
    Menu,
    Option,
    Picture,
    Screen,
    lines,
    row,
    rows,
    screen,
)
from cogs.ui.text import count, countdown, plain, small

SAND = 0xF2A93B
WAYS_AS_BUTTONS = 10

Controls = Callable[..., str]  # a verb and its arguments, for the open decision


def board(match: RunMatch, streak: int = 0) -> Screen:
    view = match.game.view(0)
    day = match.origin.day
    title = f"Daily of {day}" if day else f"{player(ENGLISH, match, 0)}'s Quest-a-Thon"
    heading = f"### 🏝️ {title}"
    picture = Picture(partial(art.board, ENGLISH, view))
    if view.decision is None:
        return screen(heading, picture, *_ending(match, view, streak), accent=SAND)

    number = view.decision.number

    def controls(verb: str, *arguments: object) -> str:
        return control(f"questathon:{verb}", match.id, number, *arguments)

    picked = tuple(map(int, match.drafts.get(number, "")))
    prompt, *choices = question(view, controls, picked)
    notes = setup(ENGLISH, match) + ("" if match.sitting.ranked else " · unranked")
    if match.origin.closes_at:
        notes += f" · closes {countdown(match.origin.closes_at)}"
    elif match.sitting.deadline:
        notes += f" · closes {countdown(match.sitting.deadline)} if idle"
    return screen(
        heading,
        picture,
        Caption(wording.position(view)),
        RULE,
        lines(wording.last_roll(view), str(prompt)),
        *choices,
        row(
            Button("Rules", control("help:phase", "questathon", view.rules, view.decision.kind)),
            Button("Quit", control("questathon:quit", match.id), "danger"),
        ),
        lines(small(notes), None if view.attempts else proof(ENGLISH, match)),
        accent=SAND,
    )


def question(view: View, controls: Controls, picked: Dice = ()) -> list[Block]:
    """What is being asked, and then the controls that answer it."""
    star = f"Star {view.star + 1}"
    match view.decision:
        case (_, "assign") if len(view.ways) > OPTIONS:
            return _die_by_die(view, controls, picked)
        case (_, "assign"):
            return [
                (
                    f"**Which dice meet {star}?** The rest stay in your pool, and the next Star "
                    f"needs {wording.needs(view.card.stars[view.star + 1])}."
                ),
                *_ways(view, controls),
            ]
        case (_, "second-wind"):
            take = Button("Take Second Wind", controls("wind", 1), "primary")
            return [
                (
                    f"**{star} is not met, but two dice match.** Take the pool back and roll for "
                    "it again, or miss it and keep the pool."
                ),
                *rows([take, Button("Keep the pool", controls("wind", 0))]),
            ]
        case _:
            buttons = [
                Button(
                    f"Roll {dice} · {wording.percent(chance)}", controls("roll", dice), "primary"
                )
                for dice, chance in enumerate(view.chances, 1)
            ]
            advice = (
                "Your pool already meets it, but you must roll at least one die."
                if view.ways
                else "More dice raise your chance, but every 1 is lost for good."
            )
            prompt = f"**{star} needs {wording.needs(view.slots)}. Roll how many?** {advice}"
            return [prompt, *rows(buttons, 4)]  # two and two on a phone


def _ways(view: View, controls: Controls) -> list[Block]:
    labelled = [
        ("".join(map(str, way)), f"Use {faces(way)}", faces(without(view.pool, way)))
        for way in view.ways
    ]
    if len(labelled) > WAYS_AS_BUTTONS:
        options = tuple(Option(way, label, f"Keeps {rest}") for way, label, rest in labelled)
        return [Menu(controls("way"), "Choose the dice to assign", options)]
    buttons = [
        Button(f"{label} · keep {rest}", controls("assign", way), "primary")
        for way, label, rest in labelled
    ]
    return [*rows(buttons)]


def next_dice(view: View, picked: Dice) -> list[int]:
    """The faces that can join those already picked and still meet the Star."""
    fitting = [way for way in view.ways if not Counter(picked) - Counter(way)]
    return sorted({die for way in fitting for die in without(way, picked)})


def _die_by_die(view: View, controls: Controls, picked: Dice) -> list[Block]:
    last = len(picked) == len(view.slots) - 1
    buttons = [
        Button(
            f"Use a {die}",
            controls("assign" if last else "pick", "".join(map(str, (*picked, die)))),
            "primary",
        )
        for die in next_dice(view, picked)
    ]
    if picked:
        buttons.append(Button("Start over", controls("pick", "")))
    so_far = f" So far: **{faces(picked)}**." if picked else ""
    return [
        f"**Pick the {len(view.slots)} dice for this Star, one at a time.**{so_far}",
        *rows(buttons),
    ]


def _ending(match: RunMatch, view: View, streak: int) -> list[Block | None]:
    result = lines(
        f"**{wording.score(view)}**, with {count(view.dice_left, 'die', 'dice')} left.",
        wording.ENDINGS[view.ending or "quit"],
        small(last) if (last := wording.last_roll(view)) else None,
    )
    review = Button("Review", control("questathon:review", match.id))
    notes = small(
        setup(ENGLISH, match) + ("" if match.sitting.ranked else " · unranked, after a hint")
    )
    if match.origin.day is None:
        again = Button("Play again", control("questathon:again", match.id), "success")
        return [result, row(again, review), lines(notes, proof(ENGLISH, match))]
    share = Button("Share", control("questathon:share", match.id), "success", match.sitting.shared)
    again = Button("Play again", control("questathon:again", match.id))
    return [
        result,
        RULE,
        shareable(match, streak),
        row(share, review, again),
        proof(ENGLISH, match),
    ]


def shareable(match: RunMatch, streak: int) -> str:
    view = match.game.view(0)
    return lines(
        f"Quest-a-Thon daily {match.origin.day}: {wording.score(view)}",
        wording.grid(view),
        f"🔥 {streak} days in a row" if streak > 1 else None,
    )


def review(match: RunMatch, found: Review) -> Screen:
    expectation, luck, decisions = map(ENGLISH.number, found.shown, ("0.0", *["+0.0;-0.0"] * 2))
    mistakes = [
        f"{place}. Quest {mistake.turn} ({plain(match.deck.quests[mistake.quest].name)}), "
        f"Star {mistake.star + 1}: {ENGLISH(mistake.words)}"
        for place, mistake in enumerate(found.costliest, 1)
    ]
    marks = [mistake.move for mistake in found.costliest]
    return screen(
        f"### Review of {player(ENGLISH, match, 0)}'s run",
        Picture(partial(art.chart, ENGLISH, found.course, marks)),
        lines(
            f"Perfect play expects **{expectation}**",
            f"Luck of the dice and the deal: **{luck}**",
            f"Decisions: **{decisions}**",
            f"Score: **{count(found.score, 'Star')}**",
            f"Accuracy: **{found.accuracy:.0f}%**",
            small(
                "The chart follows the final score to expect. "
                "Accuracy is how much of it your choices kept."
            ),
        ),
        RULE,
        lines("**Costliest choices**", small("A roll is given as its number of dice."), *mistakes)
        if mistakes
        else "No choice cost anything.",
        accent=SAND,
    )
