"""The pages of /help for races and competitions."""

from bot.i18n import Translator, mark
from cogs.presenting.presenter import HelpPage

RACES = mark(
    "`/questathon race` opens a sign-up for 2 to 50 runners. Its host presses **Start**, and "
    "each presses **Play** to run in private, on the same Quests and dice, within 10 minutes "
    "or a day.\n\n"
    "Most Stars wins, then most dice left. Whoever is late counts as they stand. There are no "
    "hints, and no Review or replay until everyone is done.\n\n"
    "With the default deck, races move a rating: see `/leaderboard`."
)
COMPETITIONS = mark(
    "With Manage Events or Manage Server, `/competition create` opens one. It then runs itself.\n"
    "- **Annual Quest-a-Thon**: 1 to 7 deals for all. Stars add up.\n"
    "- **Tournament**: Swiss rounds in threads, then a final table.\n"
    "- **Game night**: one game each, weekly if you like.\n\n"
    "I mention you once a round. Miss one, and you are out. Leave a table, and you score nothing "
    "there. When a round's time is up, games count as they stand. `/games` lists your events, and "
    "`/competition edit` moves or renames one."
)


def pages(tr: Translator) -> dict[str, HelpPage]:
    return {
        "races": HelpPage(tr("Races"), tr(RACES)),
        "competitions": HelpPage(tr("Competitions"), tr(COMPETITIONS)),
    }
