"""The rules of Quest-a-Thon, as the bot teaches them."""

from bot.i18n import Translator, mark
from cogs.presenting.presenter import HelpPage

GOAL = mark(
    "Win as many Stars as you can with 12 dice. Each Quest has three Stars, and each Star "
    "shows the dice that it needs: `4` is exactly 4, `4+` is 4 or more, `4-` is 4 or less, and "
    "`any` is any die but a 1."
)
ROLLING = mark(
    "**Rolling.** You get one roll for each Star, with as many dice from your supply as you "
    "like, leaving one for each later Star. More dice give better odds, but every 1 is lost for "
    "the rest of the run."
)
POOL = mark(
    "**The pool.** Dice that you do not assign keep their faces in your pool, and count towards "
    "the later Stars of the same Quest. A Star is all or nothing. When there are different ways "
    "to meet it, you choose, so look at what the next Star needs."
)
ENDING = mark(
    "**The end.** After each Quest, every die but the lost ones returns to your supply. The run "
    "ends when the Quests run out, or when you would start one with 2 dice or fewer."
)
SECOND_WIND = mark(
    "**Second Wind.** If a roll leaves the Star unmet and two dice in your pool match, you may "
    "take the whole pool back into your supply and roll for that Star again, once per Star. Or "
    "you may miss the Star and keep the pool."
)
COMMANDS = mark(
    "`/questathon start` begins a run, and `/questathon tutorial` teaches one Quest. "
    "`/questathon daily` gives everyone here the same Quests and dice."
)
PRACTICE = mark(
    "**Getting better.** A finished run's **Review** opens your costliest choices, and "
    "`/questathon puzzle` asks you for the best move in position after position."
)
WITH_WIND = (
    mark("Everything in the standard rules, and one thing more."),
    SECOND_WIND,
    mark(
        "Start with `/questathon start rules: second-wind`. These runs have their own leaderboard."
    ),
)


def pages(tr: Translator) -> dict[str, HelpPage]:
    standard = "\n\n".join(map(tr, (GOAL, ROLLING, POOL, ENDING, COMMANDS, PRACTICE)))
    with_wind = "\n\n".join(map(tr, WITH_WIND))
    return {
        "questathon": HelpPage(tr("Quest-a-Thon"), standard),
        "second-wind": HelpPage(tr("Quest-a-Thon: second-wind rules"), with_wind),
    }


def phase_rules(tr: Translator, rules: str, phase: str) -> str | None:
    wind = [SECOND_WIND] if rules == "second-wind" else []
    parts = {
        "roll": [GOAL, ROLLING, POOL, *wind, ENDING],
        "assign": [POOL, GOAL],
        "second-wind": [SECOND_WIND, POOL],
    }
    return "\n\n".join(map(tr, parts[phase])) if phase in parts else None
