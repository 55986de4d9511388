"""Quest-a-Thon's parts of /leaderboard."""

from collections.abc import Iterator

from bot.games.questathon.rulebook import QUESTATHON
from bot.i18n import Translator, mark, rules_name
from bot.rankings import leaderboards
from bot.rankings.scoring import ACCURACY_RUNS
from bot.rankings.service import Standing
from cogs.presenting.presenter import Section

GAME = QUESTATHON.name
BOARDS = {
    "daily": mark("The daily challenge"),
    "accuracy": mark("Quest-a-Thon accuracy"),
    "race": mark("Races"),
}


def score_figures(stars: int, dice: int) -> str:
    return f"⭐{stars} 🎲{dice}"


def sections(tr: Translator, deck_hash: str) -> Iterator[Section]:
    def stars(own: Standing) -> list[str]:
        return [score_figures(own.score, own.tiebreak)]

    def dailies(own: Standing) -> list[str]:
        if leaderboards.is_day(own.period):
            return stars(own)
        return [f"⭐{own.score} 📅{own.games}"]

    def accuracy(own: Standing) -> list[str]:
        return [tr.number(own.score / 100_000, "0.0%"), tr.plural("{n} run", "{n} runs", own.games)]

    def races(own: Standing) -> list[str]:
        won = tr("won {wins}/{games}", wins=own.wins, games=own.games)
        return [won] if own.mu is None else [str(own.score), won]

    empty, legend = tr("No races yet. Try `/questathon race`."), tr("Rating, then races won")
    yield Section("race", tr(BOARDS["race"]), leaderboards.race_ladder(GAME), races, empty, legend)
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
