"""What is said differently for each kind of competition."""

from datetime import timedelta

from babel.dates import format_timedelta

from bot.competitions.kinds import Competition, Kind, final_round
from bot.competitions.lines import Line
from bot.i18n import Translator, mark
from cogs.presenting.presenter import AnyPresenter
from cogs.ui.text import plain

POINTS = mark("Points by place: 7, 5, 3, 1, or 7, 4, 1 at a table of three.")


def round_time(tr: Translator, competition: Competition) -> str:
    length = timedelta(seconds=competition.round_length)
    return format_timedelta(length, threshold=1, locale=tr.locale)


class KindWords:
    """As it stands, it is the Annual's."""

    def title(self, tr: Translator, competition: Competition) -> str:
        return f"🏆 **{plain(competition.name)}**"

    def terms(self, tr: Translator, competition: Competition) -> str:
        return tr.plural(
            "One deal, the same for everyone, to be played within {time}.",
            "{n} rounds, each one deal for everyone, to be played within {time}. Scores add up.",
            competition.rounds,
            time=round_time(tr, competition),
        )

    def call(self, tr: Translator, competition: Competition, table: int) -> str:
        name, number = plain(competition.name), competition.round
        return tr("🏆 **{name}**: round {n} is open. Press **Play**.", name=name, n=number)

    def figures(self, tr: Translator, game: AnyPresenter, line: Line, *, over: bool) -> str:
        if over and not line.played:
            return tr("did not run")
        return game.score_figures(line.score, int(line.tiebreak))

    def legend(self, tr: Translator, game: AnyPresenter, *, over: bool) -> str:
        if over:
            return tr(game.score_legend)
        return tr(
            "{figures}. A round counts once it is over for everyone.", figures=tr(game.score_legend)
        )

    def winners(self, tr: Translator, names: str, count: int) -> str:
        if count == 1:
            return tr("{name} wins, and enters the hall of fame!", name=names)
        return tr("The winners enter the hall of fame: {names}.", names=names)

    def nobody_won(self, tr: Translator) -> str:
        return tr("Nobody scored, so nobody wins.")


class RaceWords(KindWords):
    def title(self, tr: Translator, competition: Competition) -> str:
        return tr("🏁 The race is over.")

    def call(self, tr: Translator, competition: Competition, table: int) -> str:
        return tr("🏁 The race is on! Press **Play** to run.")

    def legend(self, tr: Translator, game: AnyPresenter, *, over: bool) -> str:
        return tr(game.score_legend) if over else ""

    def winners(self, tr: Translator, names: str, count: int) -> str:
        if count == 1:
            return tr("🏆 {name} wins!", name=names)
        return tr("🏆 A dead heat: {names}.", names=names)


class GameNightWords(KindWords):
    def terms(self, tr: Translator, competition: Competition) -> str:
        return tr(
            "One game at balanced tables, with computers to fill. It lasts up to {time}.",
            time=round_time(tr, competition),
        )

    def call(self, tr: Translator, competition: Competition, table: int) -> str:
        name = plain(competition.name)
        return tr(
            "🏆 **{name}**: table {table} is in this message's thread.", name=name, table=table
        )

    def figures(self, tr: Translator, game: AnyPresenter, line: Line, *, over: bool) -> str:
        return tr.plural("{n} pt", "{n} pts", line.score) + " 👑" * line.won

    def legend(self, tr: Translator, game: AnyPresenter, *, over: bool) -> str:
        return f"{tr(POINTS)} {tr('The best-placed member wins each table.')}"

    def nobody_won(self, tr: Translator) -> str:
        return tr("Nobody wins, since play was stopped before anyone had the lead.")


class TournamentWords(GameNightWords):
    def terms(self, tr: Translator, competition: Competition) -> str:
        if not competition.rounds:
            return tr(
                "Two to four Swiss rounds at tables of three or four, then a final table. "
                "Each lasts up to {time}.",
                time=round_time(tr, competition),
            )
        return tr.plural(
            "{n} round at tables of three or four, then a final table. Each lasts up to {time}.",
            "{n} Swiss rounds at tables of three or four, then a final table. "
            "Each lasts up to {time}.",
            competition.rounds,
            time=round_time(tr, competition),
        )

    def call(self, tr: Translator, competition: Competition, table: int) -> str:
        name = plain(competition.name)
        if competition.round == final_round(competition):
            return tr("🏆 **{name}**: the final table is in this message's thread.", name=name)
        return tr(
            "🏆 **{name}**: round {n}, table {table} is in this message's thread.",
            name=name,
            n=competition.round,
            table=table,
        )

    def figures(self, tr: Translator, game: AnyPresenter, line: Line, *, over: bool) -> str:
        final = f" ⚔️{line.final.score}" if line.final else ""
        return f"{line.score} ({tr.number(line.tiebreak)}){final}"

    def legend(self, tr: Translator, game: AnyPresenter, *, over: bool) -> str:
        tie_breaks = tr(
            "Ties go by rivals' mean points (in brackets), then wins, then who joined first. "
            "⚔️ is the final table."
        )
        return f"{tr(POINTS)} {tie_breaks}"


WORDS: dict[Kind, KindWords] = {
    "race": RaceWords(),
    "annual": KindWords(),
    "tournament": TournamentWords(),
    "night": GameNightWords(),
}


def style_of(competition: Competition) -> KindWords:
    return WORDS[competition.kind]
