"""A race's one public message: its sign-up, its progress and its finish."""

from collections.abc import Sequence

from bot.competitions.kinds import FORMATS
from bot.competitions.progress import Runner
from bot.competitions.store import Standings, is_held_up
from bot.games.catalog import for_deck
from bot.games.chance import seed_hash
from bot.i18n import Translator, mark
from bot.rankings.rating import RATED_A_DAY
from cogs.competitions import screens, styles, wording
from cogs.competitions.wording import GOLD, Setting, bold_name, button, short_name
from cogs.ui.height import first_that_fits
from cogs.ui.screen import Caption, Screen, lines, row, screen
from cogs.ui.text import countdown, small

LISTED, BESIDE_PICTURE = 10, 4  # rows
UNRATED = {
    "deck": mark("Unrated: only the default deck counts."),
    "deserted": mark("No rating was won, since too few really ran."),
    "daily-limit": mark("Unrated: these runners have had {n} rated races today."),
}


class RaceScreens:
    def __init__(self, tr: Translator, setting: Setting, standings: Standings) -> None:
        if setting.presenter.race is None:
            raise ValueError(f"{setting.presenter.book.name} has no races")
        self._tr, self._style, self._deck = (
            for_deck(tr, setting.deck),
            setting.presenter.race,
            setting.deck,
        )
        self._setting, self._standings, self._race = setting, standings, standings.competition
        self._heading = f"### 🏁 {tr(self._style.title)}"
        self._again = button(tr("Play again"), "again", self._race, "success")

    def signup(self) -> Screen:
        tr, race = self._tr, self._race
        runners = [line.member for line in self._standings.lines]
        clock = tr("One clock for all: **{time}**.", time=styles.round_time(tr, race))
        count = tr("**Runners ({n}/{most})**", n=len(runners), most=FORMATS["race"].most)
        host = runners and tr("{name} starts the race.", name=bold_name(tr, runners[0]))
        lapses = tr("closes {when}", when=countdown(race.starts_at))
        return first_that_fits(
            screen(
                lines(self._heading, f"{tr(self._style.pitch)} {clock}"),
                lines(count, wording.some_names(tr, runners, most), host or None),
                row(
                    button(tr("Join"), "join", race, "success"),
                    button(tr("Start"), "start", race, "primary"),
                    button(tr("Withdraw"), "withdraw", race, "danger"),
                ),
                small(f"{wording.setup(tr, race, self._setting)} · {lapses}"),
                accent=GOLD,
            )
            for most in (50, 30, 15)
        )

    def closed(self) -> Screen:
        tr = self._tr
        why = tr("The sign-up closed with too few runners.")
        if self._race.status == "cancelled":
            why = tr("The sign-up closed, since nobody started the race.")
        elif self._race.round:
            why = screens.outcome(tr, self._standings)
        return screen(lines(self._heading, why), row(self._again))

    def rows(self, runners: Sequence[Runner]) -> list[str]:
        tr, progress = self._tr, self._style.progress
        return [
            " · ".join([f"**{short_name(tr, each.member)}**", *progress(tr, self._deck, each)])
            for each in runners
        ]

    def running(self, runners: Sequence[Runner]) -> Screen:
        tr, race = self._tr, self._race
        done = sum(runner.done for runner in runners)
        state = tr(
            "Ends {when} · {done} of {n} done",
            when=countdown(race.ends_at),
            done=done,
            n=len(runners),
        )

        def listed(most: int) -> str:
            more = len(runners) - most
            return lines(
                *self.rows(runners[:most]), small(tr("And {n} more.", n=more)) if more > 0 else None
            )

        return screen(
            lines(self._heading, tr(screens.HELD_UP) if is_held_up(race) else state),
            self._style.picture(tr, self._deck, runners),
            Caption(listed(LISTED), listed(BESIDE_PICTURE)),
            row(wording.play_button(tr, race), wording.standings_button(tr, race)),
            Caption(
                lines(
                    small(wording.setup(tr, race, self._setting)),
                    small(tr("Seed hash `{hash}`", hash=seed_hash(race.seed))),
                )
            ),
            accent=GOLD,
        )

    def finish(self, runners: Sequence[Runner], leading: Sequence[object]) -> Screen:
        """Everyone is named: the more there are, the fewer get a row of their own.

        `leading` has the views of the first two runs, if there are two.
        """
        tr, race, ranked = self._tr, self._race, self._standings.lines
        winners, verdict = self._standings.winners, screens.outcome(tr, self._standings)
        turned = None
        if len(winners) == 1 and len(leading) == 2 and not ranked[1].out:
            first, second = (bold_name(tr, line.member) for line in ranked[:2])
            turned = self._style.turning_point(tr, (first, leading[0]), (second, leading[1]))
        story = lines(self._chose_best(), turned)
        picture = self._style.picture(tr, self._deck, runners)

        def drawn(pictured: bool, in_rows: int, room: int, told: str) -> Screen:
            rows = [
                wording.standing_row(tr, self._standings, self._setting, e)
                for e in ranked[:in_rows]
            ]
            rest = ", ".join(short_name(tr, line.member, room) for line in ranked[in_rows:])
            return screen(
                lines(self._heading, verdict),
                picture if pictured else None,
                lines(*rows, rest and small(tr("Then {names}.", names=rest))),
                told,
                row(
                    self._again,
                    wording.standings_button(tr, race),
                    wording.play_button(tr, race, tr("My run")),
                ),
                self._footnote(),
                accent=GOLD,
            )

        brief = lines(*map(small, story.splitlines()))
        layouts = [(True, LISTED, wording.NAME, story)]
        layouts += [(False, rows, wording.NAME, story) for rows in (LISTED, 5, 3)]
        layouts += [(False, 3, room, brief) for room in (12, 10, 8, 6)]
        return first_that_fits(drawn(*layout) for layout in layouts)

    def _chose_best(self) -> str | None:
        tr = self._tr
        graded = [(line.entries[0].accuracy, line) for line in self._standings.lines]
        best = max((accuracy for accuracy, _ in graded if accuracy is not None), default=None)
        if best is None:
            return None
        return tr(
            "🧠 Best choices, luck aside: {names}, with {share} accuracy.",
            names=wording.some_names(tr, [e.member for own, e in graded if own == best], 2),
            share=tr.number(best / 100, "0%"),
        )

    def _footnote(self) -> str:
        tr, leader = self._tr, self._standings.lines[0]
        why = self._race.unrated or ("deserted" if leader.member and not leader.rating else None)
        legend = tr(self._setting.presenter.score_legend)
        if why:
            return small(tr(UNRATED[why], n=RATED_A_DAY))
        return small(tr("{figures} · (change of rating)", figures=legend))
