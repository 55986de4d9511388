"""Quest-a-Thon's parts of /leaderboard."""

from collections.abc import Iterator

from bot.games.questathon.rulebook import QUESTATHON
from bot.i18n import Translator, mark, rules_name
from bot.rankings import leaderboards
from bot.rankings.scoring import ACCURACY_RUNS
from bot.rankings.service import Standing
from cogs.matches.presenter import Section

GAME = QUESTATHON.name
BOARDS = {"daily": mark("The daily challenge"), "accuracy": mark("Quest-a-Thon accuracy")}


def sections(tr: Translator, deck_hash: str) -> Iterator[Section]:
    def stars(own: Standing) -> list[str]:
        return [f"⭐{own.score} 🎲{own.tiebreak}"]

    def dailies(own: Standing) -> list[str]:
        if leaderboards.is_day(own.period):
            return stars(own)
        return [f"⭐{own.score} 📅{own.games}"]

    def accuracy(own: Standing) -> list[str]:
        return [tr.number(own.score / 100_000, "0.0%"), tr.plural("{n} run", "{n} runs", own.games)]

    empty = tr("Nobody has finished one. Try `/questathon daily`.")
    ladder, legend = (
        leaderboards.daily_ladder(GAME),
        tr("⭐ Stars · 🎲 dice left · 📅 days · 🔥 streak"),
    )
    yield Section("daily", tr(BOARDS["daily"]), ladder, dailies, empty, legend)
    for rules in QUESTATHON.rule_sets:
        title, scores = (
            tr("Quest-a-Thon, {rules}", rules=rules_name(rules)),
            leaderboards.ladder(GAME, rules, deck_hash),
        )
        empty = tr("No results yet. Try `/{game} start`.", game=GAME)
        yield Section(GAME, title, scores, stars, empty, tr("⭐ Stars · 🎲 dice left"))
        title = tr("{title}: accuracy", title=title)
        empty = tr("Nobody has finished {n} ranked runs yet.", n=ACCURACY_RUNS)
        yield Section("accuracy", title, leaderboards.accuracy_ladder(scores), accuracy, empty)
