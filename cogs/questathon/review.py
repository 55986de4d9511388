"""The Review of a finished run, and its costly choices, which can be opened and tried again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.art import questathon as art
from bot.art.questathon.review import ASPECT
from bot.coach.service import Coach, RunMatch
from bot.games.catalog import for_deck
from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Quit
from bot.games.questathon.coach import COSTLIEST, NOTICEABLE, Habit, Leak, Mistake, Review
from bot.games.questathon.dice import Dice
from bot.games.questathon.lesson import Lesson
from bot.i18n import Translator, mark
from cogs.presenting.wording import ended_early, player
from cogs.questathon import lessons, wording
from cogs.questathon.lessons import Digits, Verb
from cogs.questathon.match import SeenRun
from cogs.questathon.runs import Runs
from cogs.questathon.screens import NOT_PLAYED, SAND
from cogs.ui.controls import MALFORMED, GameId, control, handles
from cogs.ui.height import first_that_fits
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Caption, Picture, Screen, lines, row, screen
from cogs.ui.text import small

Place = Annotated[int, Field(ge=1, le=COSTLIEST)]
HABITS = {
    Habit.FEW_EARLY: mark("Too few dice early"),
    Habit.FEW_LATE: mark("Too few dice late"),
    Habit.MANY_EARLY: mark("Too many dice early"),
    Habit.MANY_LATE: mark("Too many dice late"),
    Habit.ASSIGNING: mark("Wrong dice kept"),
    Habit.SECOND_WIND: mark("Second Wind misjudged"),
    Habit.STOPPING: mark("Stopping early"),
}


class Reviews:
    def __init__(self, runs: Runs, coach: Coach) -> None:
        self._runs, self._coach = runs, coach

    @handles("questathon:review", repeatable=True)
    async def on_review(self, reply: Reply, game: GameId) -> None:
        await reply.private(await self._overview(reply, game))

    @handles("questathon:overview")
    async def on_overview(self, reply: Reply, game: GameId) -> None:
        await reply.in_private(await self._overview(reply, game))

    @handles("questathon:choice")
    async def on_choice(self, reply: Reply, game: GameId, place: Place) -> None:
        await reply.in_private((await self._choice(reply, game, place)).as_played())

    @handles("questathon:retry")
    async def on_retry(self, reply: Reply, game: GameId, place: Place) -> None:
        await reply.in_private((await self._choice(reply, game, place)).asking())

    @handles("questathon:retried")
    async def on_retried(
        self, reply: Reply, game: GameId, place: Place, verb: Verb, digits: Digits
    ) -> None:
        choice = await self._choice(reply, game, place)
        answer = lessons.read_answer(reply, choice.lesson, verb, digits)
        if isinstance(answer, tuple):
            await reply.in_private(choice.asking(answer))
            return
        match, fell = choice.match, None
        if not match.sealed:  # or it would show dice that others have yet to roll
            after = await self._coach.instead(match, choice.mistake.move, answer)
            fell = wording.would_roll(choice.tr, after) if answer.type == "roll" else None
        await reply.in_private(choice.retried(answer, fell))

    async def _reviewed(self, reply: Reply, game: int) -> tuple[RunMatch, Review]:
        match = await self._runs.games.load(reply, game)
        if match.origin.private:
            match.seat_of(reply.member)
        if not match.over:
            raise Refusal("A run can be reviewed once it is over.")
        if not match.game.view(0).attempts:
            raise Refusal(NOT_PLAYED)
        if match.origin.shared and match.sealed:
            raise Refusal("The Review opens when this deal is over for everyone.")
        return match, await self._coach.review(match)

    async def _overview(self, reply: Reply, game: int) -> Screen:
        match, found = await self._reviewed(reply, game)
        shown = partial(overview, for_deck(reply.tr, match.deck), match.seen_by(0), found)
        return first_that_fits(shown(explained=each) for each in (True, False))

    async def _choice(self, reply: Reply, game: int, place: int) -> "Choice":
        match, found = await self._reviewed(reply, game)
        if place > len(found.costliest):
            raise Refusal(MALFORMED)
        lesson = await self._coach.lesson(match, found.costliest[place - 1].move)
        tr, pictured = for_deck(reply.tr, match.deck), await self._runs.pictured(reply)
        return Choice(tr, match, found.costliest, place, lesson, pictured)


def overview(tr: Translator, match: SeenRun, found: Review, *, explained: bool) -> Screen:
    expectation, luck, decisions = found.shown
    mistakes = [
        tr(
            "{place}. Quest {quest}: {move} · **{stars}**",
            place=place,
            quest=mistake.turn,
            move=lessons.name(tr, mistake.made),
            stars=lessons.signed(tr, -mistake.cost),
        )
        for place, mistake in enumerate(found.costliest, 1)
    ]
    choices = [
        Button(f"🔍 {place}", control("questathon:choice", match.id, place), "primary")
        for place in range(1, len(mistakes) + 1)
    ]
    meaning = small(
        tr(
            "The chart follows the final score to expect. Accuracy is how much of it the choices "
            "kept."
        )
    )
    score = tr.plural("Score: **{n} Star**", "Score: **{n} Stars**", found.score)
    accuracy = tr("Accuracy: **{share}**", share=tr.number(found.accuracy / 100, "0%"))
    marks = [mistake.move for mistake in found.costliest]
    figures = lines(
        tr("Perfect play expects **{stars}**", stars=tr.number(expectation)),
        tr("Luck of the dice and the deal: **{stars}**", stars=_signed(tr, luck)),
        tr("Decisions: **{stars}**", stars=_signed(tr, decisions)),
        tr("Left unplayed: **{stars}**", stars=_signed(tr, -found.unplayed))
        if match.cut_short
        else None,
        f"{score} · {accuracy}",
    )
    return screen(
        "### " + tr("Review of {name}'s run", name=player(tr, match, 0)),
        Picture(partial(art.chart, tr, found.course, marks), ASPECT),
        Caption(lines(figures, meaning), lines(figures, meaning if explained else None)),
        lines(ended_early(tr, match), tr("It counts towards no mean score and no accuracy."))
        if match.cut_short
        else None,
        lines(tr("**Costliest choices**"), *mistakes, _rest(tr, found.rest))
        if mistakes
        else tr("No choice cost anything."),
        row(*choices, Button(tr("Puzzles"), control("questathon:puzzle"))),
        accent=SAND,
    )


def _rest(tr: Translator, leaks: Sequence[Leak]) -> str | None:
    told = [
        small(f"{tr(HABITS[leak.habit])} ({leak.times}×) · **{lessons.signed(tr, -leak.cost)}**")
        for leak in leaks
        if leak.cost >= NOTICEABLE
    ]
    return lines(tr("**The rest of the loss**"), *told) if told else None


def _signed(tr: Translator, stars: float) -> str:
    return tr.number(stars, "+0.0;-0.0") if stars else tr.number(0)


@dataclass(frozen=True)
class Choice:
    """The screens of one costly choice."""

    tr: Translator
    match: RunMatch
    costliest: Sequence[Mistake]
    place: int
    lesson: Lesson
    pictured: bool

    @property
    def mistake(self) -> Mistake:
        return self.costliest[self.place - 1]

    def as_played(self) -> Screen:
        tr, made = self.tr, self.mistake.made
        why = None if isinstance(made, Quit) else lessons.why(tr, self.lesson, made)
        return self._judged(made, lines(tr(self.mistake.words), why))

    def asking(self, picked: Dice = ()) -> Screen:
        tr, handler = self.tr, control("questathon:retried", self.match.id, self.place)
        return screen(
            self._title(),
            *lessons.asking(tr, self.lesson.view, handler, picked, pictured=self.pictured),
            row(Button(tr("Back"), control("questathon:choice", self.match.id, self.place))),
            accent=SAND,
        )

    def retried(self, answer: Action, fell: str | None) -> Screen:
        tr, lesson = self.tr, self.lesson
        right = lessons.is_best(lesson, answer)
        other = self.mistake.made if right else answer
        verdict, why = "✅ " + tr("**That is the best move.**"), None
        if not isinstance(other, Quit):
            why = lessons.why(tr, lesson, other)
            verdict = f"{'✅' if right else '❌'} {lessons.beats(tr, lesson, other)}"
        return self._judged(answer, lines(verdict, why, fell and small(fell)))

    def _judged(self, chosen: Action, verdict: str) -> Screen:
        tr, game, place = self.tr, self.match.id, self.place
        following = Button(tr("Next"), control("questathon:choice", game, place + 1))
        return screen(
            self._title(),
            *lessons.worths(tr, self.lesson, chosen, pictured=self.pictured),
            verdict,
            row(
                Button(tr("Try again"), control("questathon:retry", game, place), "primary"),
                following if place < len(self.costliest) else None,
                Button(tr("Review"), control("questathon:overview", game)),
            ),
            accent=SAND,
        )

    def _title(self) -> str:
        title = self.tr("Choice {n} of {total}", n=self.place, total=len(self.costliest))
        return f"### 🔍 {title}"
