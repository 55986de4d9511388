"""Puzzles: a question, the reason, and then the next."""

from bot.coach.puzzles import Puzzle, Puzzles
from bot.games.catalog import for_deck
from bot.games.questathon import puzzles
from bot.games.questathon.actions import Action
from bot.games.questathon.dice import Dice
from bot.i18n import Translator
from cogs.questathon import lessons
from cogs.questathon.lessons import Digits, Verb
from cogs.questathon.runs import Runs
from cogs.questathon.screens import SAND
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import small


class PuzzleButtons:
    def __init__(self, runs: Runs, service: Puzzles) -> None:
        self._runs, self._puzzles = runs, service

    @handles("questathon:puzzle")
    async def on_puzzle(self, reply: Reply) -> None:
        puzzle, rating = await self._puzzles.deal(reply.place.guild_id, reply.member.id)
        pictured = await self._runs.pictured(reply)
        await reply.in_private(asking(reply.tr, puzzle, rating, pictured=pictured))

    @handles("questathon:solve")
    async def on_solve(self, reply: Reply, puzzle_id: GameId, verb: Verb, digits: Digits) -> None:
        which = (reply.place.guild_id, reply.member.id, puzzle_id)
        pictured, found = await self._runs.pictured(reply), await self._puzzles.latest(*which)
        if found:
            answer = lessons.read_answer(reply, found[0].lesson, verb, digits)
            if isinstance(answer, tuple):
                await reply.in_private(asking(reply.tr, *found, answer, pictured=pictured))
                return
            found = await self._puzzles.answer(*which, answer)
        if found and (given := found[0].answer):
            reply.saved = True
            await reply.in_private(answered(reply.tr, *found, given, pictured=pictured))
        else:
            await self.on_puzzle(reply)
            await reply.private(reply.tr("That puzzle is over. Here is your next one."))


def asking(
    tr: Translator, puzzle: Puzzle, rating: int, picked: Dice = (), *, pictured: bool
) -> Screen:
    view, handler = puzzle.lesson.view, control("questathon:solve", puzzle.id)
    tr = for_deck(tr, view.deck)
    if puzzle.source == "new":
        note = tr("Which move wins the most Stars over the whole run? Your rating: {n}", n=rating)
    elif puzzle.source == "run":
        note = tr("You went wrong here in one of your runs. It is not rated.")
    else:
        note = tr("You missed this one before. It is not rated.")
    wind = tr("This run has Second Winds.") if view.rules == "second-wind" else None
    return screen(
        lines(_title(tr, puzzle), small(note), wind and small(wind)),
        *lessons.asking(tr, view, handler, picked, pictured=pictured),
        accent=SAND,
    )


def answered(
    tr: Translator, puzzle: Puzzle, rating: int, answer: Action, *, pictured: bool
) -> Screen:
    lesson = puzzle.lesson
    tr, solved, other = for_deck(tr, lesson.view.deck), answer == lesson.best, answer
    if solved and puzzle.source == "new":
        other = puzzles.obvious(lesson.view)
    elif solved:
        other = sorted(lesson.worths, key=lesson.cost)[1]
    verdict = "✅ " + tr("**Solved!**") if solved else "❌ " + tr("**Not the best.**")
    if puzzle.rating is not None:
        change = tr.number(puzzle.change, "+0;−0")
        verdict += " " + tr("Rating **{n}** ({change})", n=rating, change=change)
    return screen(
        _title(tr, puzzle),
        *lessons.worths(tr, lesson, answer, pictured=pictured),
        lines(verdict, lessons.beats(tr, lesson, other), lessons.why(tr, lesson, other)),
        row(Button(tr("Next"), control("questathon:puzzle"), "success")),
        accent=SAND,
    )


def _title(tr: Translator, puzzle: Puzzle) -> str:
    rated = puzzle.rating is not None
    return "### 🧩 " + (tr("Puzzle rated {n}", n=puzzle.rating) if rated else tr("Second chance"))
