"""A Review's pages: the chart, each choice in its position, and the secrets."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from bot.art import roundtable as art
from bot.art.roundtable import chances
from bot.games.roundtable.actions import Sponsor
from bot.games.roundtable.legality import cards_used
from bot.games.roundtable.review.choices import Verdict
from bot.games.roundtable.review.report import Review
from bot.games.roundtable.review.words import NO_MISTAKE, Words, percent
from bot.games.roundtable.view import View
from bot.i18n import Translator
from bot.matches.match_view import MatchFacts
from cogs.presenting.wording import button, named, names_to_draw
from cogs.roundtable import panel, situation
from cogs.roundtable.match import CRIMSON, SeenTable
from cogs.ui.pages import paged
from cogs.ui.screen import Button, Caption, Picture, Row, Screen, lines, row, screen
from cogs.ui.text import card_words, clipped, small

BAR = 10  # blocks
LONGEST = 700  # characters of one move or quest, which only an odd deck's can pass


def progress(tr: Translator, match: MatchFacts, done: int, total: int) -> Screen:
    filled = BAR * done // max(1, total)
    count = tr("Choice {n} of {total}", n=min(done + 1, total), total=total)
    return screen(
        tr("### Review"),
        tr("I am playing out each of your choices thousands of times."),
        f"{'▰' * filled}{'▱' * (BAR - filled)} {count}" if total else None,
        row(button(tr("Refresh"), "review-page", match, "chart", 0)),
        accent=CRIMSON,
    )


class Pages:
    def __init__(self, tr: Translator, match: SeenTable, review: Review) -> None:
        self.tr, self.match, self.review = tr, match, review
        self.words = Words(tr, partial(card_words, tr), partial(named, tr, match))

    def chart(self) -> Screen:
        tr, match, review, course = self.tr, self.match, self.review, self.review.course
        draw = partial(chances.chart, tr, course, names_to_draw(tr, match), review.seat)
        point, lesser = course.turning_point, " · ".join(map(self._cost, review.lesser))
        best = self._to(tr("My best move"), "best") if review.best else None
        return screen(
            tr("### Review"),
            None if match.reads_text or not course.chances else Picture(draw, chances.ASPECT),
            Caption(lines(*self._chances())),
            self.words.turning_point(point) if point else None,
            lines(*self._summary()),
            row(
                *(
                    self._to(self._cost(each), "mistake", n)
                    for n, each in enumerate(review.mistakes)
                )
            ),
            small(tr("Smaller mistakes: {turns}", turns=lesser)) if lesser else None,
            row(best, self._to(tr("Secrets"), "secrets")),
            accent=CRIMSON,
        )

    def _chances(self) -> Iterator[str]:
        """The chart in words, at five of its turns."""
        course, tr = self.review.course, self.tr
        if not course.turns:
            return
        turns = sorted({round(step * (course.turns - 1) / 4) for step in range(5)})
        yield small(tr("Chances of winning before turns {turns}:", turns=[t + 1 for t in turns]))
        for seat in range(len(self.match.seats)):
            own = " → ".join(tr.number(*percent(course.chances[turn][seat])) for turn in turns)
            yield f"{named(tr, self.match, seat)}: {own}"

    def _summary(self) -> Iterator[str]:
        tr, review = self.tr, self.review
        if not review.judged:
            yield tr("You made no choice of your own to judge.")
        elif review.mistakes:
            yield tr("Your costliest choices, judged by what you could know then:")
        else:
            yield f"✅ {tr(NO_MISTAKE)}"
        if review.skipped:
            yield small(tr("Only your last choices were judged: {n}.", n=review.judged))

    def choice(self, verdict: Verdict, view: View) -> Screen:
        """`view` is the position as its seat saw it."""
        tr, words, mistaken = self.tr, self.words, verdict.loss > 0
        better = verdict.other if mistaken else verdict.made
        laying = better.stages if isinstance(better, Sponsor) else ()
        lifted = better.allies if isinstance(better, Sponsor) else cards_used(better)
        draw = partial(art.hand, tr, view, names_to_draw(tr, self.match), lifted, laying)
        made, other = (clipped(words.move(view, m), LONGEST) for m in (verdict.made, verdict.other))
        if mistaken:
            moves = (
                tr("❌ **You chose to** {move}.", move=made),
                tr("✅ **Better:** {move}.", move=other),
            )
            page = "mistake", self.review.mistakes.index(verdict)
        else:
            moves = (
                tr("⭐ **You chose to** {move}.", move=made),
                tr("**Compared with:** {move}.", move=other),
            )
            page = "best", 0
        position = lines(
            small(situation.story(tr, view)),
            situation.seats(tr, self.match, view),
            situation.stages(tr, view),
            panel.hand(tr, view),
        )
        return screen(
            f"**{words.occasion(view)}**",
            None if self.match.reads_text else Picture(draw, art.hand_aspect(view)),
            Caption(clipped(position, 2 * LONGEST)),
            lines(*moves),
            lines(clipped(words.reason(verdict.reason), LONGEST // 2), small(words.worth(verdict))),
            self._onwards(*page),
            accent=CRIMSON,
        )

    def secrets(self, number: int) -> Screen:
        tr, words = self.tr, self.words
        quests = [list(each) for _, each in groupby(self.review.secrets, lambda each: each.turn)]
        told = (
            lines(words.secret_quest(quest[0]), *(small(words.secret(each)) for each in quest))
            for quest in quests
        )
        pages = paged(clipped(each, 2 * LONGEST) for each in told)
        number = min(number, len(pages) - 1)
        return screen(
            tr("### Secrets"),
            pages[number] or tr("Every stage was reached, and nobody was bluffing."),
            row(
                self._to(tr("Overview"), "chart"),
                self._to(tr("Back"), "secrets", number - 1) if number else None,
                self._to(tr("Next"), "secrets", number + 1) if number + 1 < len(pages) else None,
            ),
            accent=CRIMSON,
        )

    def _cost(self, mistake: Verdict) -> str:
        return self.tr("Turn {n}: −{loss}", n=mistake.turn, loss=percent(mistake.loss))

    def _onwards(self, page: str, number: int) -> Row | None:
        tr, review = self.tr, self.review
        if page == "mistake" and number + 1 < len(review.mistakes):
            following = self._to(tr("Next"), "mistake", number + 1)
        elif page == "mistake" and review.best:
            following = self._to(tr("My best move"), "best")
        else:
            following = self._to(tr("Secrets"), "secrets")
        return row(self._to(tr("Overview"), "chart"), following)

    def _to(self, label: str, page: str, number: int = 0) -> Button:
        return button(label, "review-page", self.match, page, number)
