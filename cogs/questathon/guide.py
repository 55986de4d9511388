"""The rules of Quest-a-Thon, as the bot teaches them."""

from cogs.matches.presenter import HelpPage

GOAL = (
    "Win as many Stars as you can with 12 dice. Each Quest has three Stars, and each Star "
    "shows the dice that it needs: `4` is exactly 4, `4+` is 4 or more, `4-` is 4 or less, and "
    "`any` is any die but a 1."
)
ROLLING = (
    "**Rolling.** You get one roll for each Star, with as many dice from your supply as you "
    "like, leaving one for each later Star. More dice give better odds, but every 1 is lost for "
    "the rest of the run."
)
POOL = (
    "**The pool.** Dice that you do not assign keep their faces in your pool, and count towards "
    "the later Stars of the same Quest. A Star is all or nothing. When there are different ways "
    "to meet it, you choose, so look at what the next Star needs."
)
ENDING = (
    "**The end.** After each Quest, every die but the lost ones returns to your supply. The run "
    "ends when the Quests run out, or when you would start one with 2 dice or fewer."
)
SECOND_WIND = (
    "**Second Wind.** If a roll leaves the Star unmet and two dice in your pool match, you may "
    "take the whole pool back into your supply and roll for that Star again, once per Star. Or "
    "you may miss the Star and keep the pool."
)

PAGES = {
    "questathon": HelpPage(
        "Quest-a-Thon",
        "\n\n".join(
            [
                GOAL,
                ROLLING,
                POOL,
                ENDING,
                (
                    "`/questathon start` begins a run, and `/questathon tutorial` teaches one "
                    "Quest. `/questathon daily` gives everyone here the same Quests and dice."
                ),
            ]
        ),
    ),
    "second-wind": HelpPage(
        "Quest-a-Thon: second-wind rules",
        "Everything in the standard rules, and one thing more.\n\n"
        f"{SECOND_WIND}\n\n"
        "Start with `/questathon start rules: second-wind`. These runs have their own leaderboard.",
    ),
}


def phase_rules(rules: str, phase: str) -> str | None:
    wind = [SECOND_WIND] if rules == "second-wind" else []
    parts = {
        "roll": [GOAL, ROLLING, POOL, *wind, ENDING],
        "assign": [POOL, GOAL],
        "second-wind": [SECOND_WIND, POOL],
    }
    return "\n\n".join(parts[phase]) if phase in parts else None
