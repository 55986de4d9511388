"""Each game's Review of a record, as JSON fields and as lines of text. Moves count from 1."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from bot.games.normalize import printable
from bot.games.questathon import coach, solver
from bot.games.questathon.deck import Deck as QuestathonDeck
from bot.games.records import Record, replay
from bot.games.roundtable.deck import Deck as RoundTableDeck
from bot.games.roundtable.review import report
from bot.games.roundtable.review.choices import Verdict
from bot.games.roundtable.review.words import NO_MISTAKE, Words
from bot.games.roundtable.view import View
from bot.i18n import ENGLISH

Fields = dict[str, Any]
Progress = Callable[[int, int], None]
WORDS = Words(ENGLISH, printable, "seat {}".format)


def _action(record: Record, action: object) -> object:
    return record.book.action.dump_python(action, mode="json")


def _questathon(record: Record, _seat: int, progress: Progress) -> tuple[Fields, list[str]]:
    assert isinstance(record.deck, QuestathonDeck)
    solution = solver.solve(record.deck, record.rules, progress)
    run = replay(record.book, record.deck, record.rules, 1, record.seed, record.moves)
    *before, final = [position.view(0) for position in run]
    played = [(view, move.action) for view, move in zip(before, record.moves, strict=True)]
    review = coach.review(solution, played, final)
    mistakes = [
        {
            "move": each.move + 1,
            "turn": each.turn,
            "made": _action(record, record.moves[each.move].action),
            "better": _action(record, coach.hint(solution, before[each.move]).action),
            "loss": each.cost,
            "reason": str(each.words),
        }
        for each in review.costliest
    ]
    expectation, luck, decisions = review.shown
    lines = [
        f"{review.score} Stars: {expectation} expected, luck {luck:+}, choices {decisions:+}.",
        f"Accuracy: {review.accuracy:.0f}%.",
        *(f"Move {each['move']}: {each['reason']}" for each in mistakes),
    ]
    names = ("score", "expectation", "luck", "decisions", "accuracy")
    return {name: getattr(review, name) for name in names} | {"mistakes": mistakes}, lines


def _roundtable(record: Record, seat: int, progress: Progress) -> tuple[Fields, list[str]]:
    assert isinstance(record.deck, RoundTableDeck)
    game = report.Played(record.deck, record.rules, record.seats, record.seed, record.moves)
    review = report.review(game, seat, progress)
    shown = [*review.mistakes, *filter(None, [review.best])]
    views = dict(game.views({each.move for each in shown}))

    def judged(verdict: Verdict, other: str, difference: str) -> Fields:
        return {
            "move": verdict.move + 1,
            "turn": verdict.turn,
            "made": _action(record, verdict.made),
            other: _action(record, verdict.other),
            difference: round(abs(verdict.loss), 4),
            "chance": round(verdict.chance, 4),
            "reason": WORDS.reason(verdict.reason),
        }

    point = review.course.turning_point
    fields = {
        "choices": review.judged,
        "mistakes": [judged(each, "better", "loss") for each in review.mistakes],
        "smaller_mistakes": [judged(each, "better", "loss") for each in review.lesser],
        "best_move": review.best and judged(review.best, "instead_of", "gain"),
        "win_chances": review.course.chances,
        "turning_point": point and asdict(point),
        "secrets": [asdict(each) for each in review.secrets],
    }
    return fields, list(_roundtable_lines(review, views))


def _roundtable_lines(review: report.Review, views: dict[int, View]) -> Iterator[str]:
    yield "Chances of winning before each turn, from seat 0:"
    for turn, chances in enumerate(review.course.chances, 1):
        label = turn if turn <= review.course.turns else "End"
        yield f"{label:>5}" + "".join(f"{chance:6.0%}" for chance in chances)
    if review.course.turning_point:
        yield WORDS.turning_point(review.course.turning_point)
    yield f"\nChoices of seat {review.seat} judged: {review.judged}."
    if not review.mistakes:
        yield NO_MISTAKE
    for verdict in [*review.mistakes, *filter(None, [review.best])]:
        view, mistaken = views[verdict.move], verdict.loss > 0
        title, other = ("Mistake", "Better") if mistaken else ("Best move", "Instead of")
        yield f"\n{title}, move {verdict.move + 1}. {WORDS.occasion(view)}"
        yield f"  Hand: {', '.join(map(printable, view.hand))}"
        yield f"  Chosen: {WORDS.move(view, verdict.made)}"
        yield f"  {other}: {WORDS.move(view, verdict.other)}"
        yield f"  {WORDS.reason(verdict.reason)} {WORDS.worth(verdict)}"
    if review.lesser:
        costs = (f"move {each.move + 1} (-{each.loss:.0%})" for each in review.lesser)
        yield f"\nSmaller mistakes: {', '.join(costs)}"
    if review.secrets:
        yield "\nSecrets:"
    for secret in review.secrets:
        yield f"  {WORDS.secret_quest(secret)}. {WORDS.secret(secret)}"


REVIEWERS = {"questathon": _questathon, "roundtable": _roundtable}
