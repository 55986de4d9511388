"""Every cog, and what each is handed."""

from bot.app.services import Services
from bot.coach.puzzles import Puzzles
from bot.coach.race_review import RaceReview
from bot.coach.table_reviews import TableReviews
from cogs.alerts.direct_messages import DirectMessages
from cogs.alerts.switch import AlertSwitch
from cogs.commands.daily_post import DailyPost
from cogs.commands.decks import Decks
from cogs.commands.games import Games
from cogs.commands.hall_of_fame import Hall, HallOfFame
from cogs.commands.help import Help
from cogs.commands.leaderboard import Leaderboard
from cogs.commands.privacy import Privacy
from cogs.commands.replay import Replay
from cogs.commands.setup.cog import Setup
from cogs.commands.setup.erase import Erase
from cogs.commands.setup.survey import Surveyor
from cogs.commands.standings import Standings
from cogs.commands.stats import Stats
from cogs.commands.welcome import Welcome
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.buttons import Buttons
from cogs.competitions.cog import CompetitionCommands
from cogs.competitions.notices import Notices
from cogs.competitions.races import Races
from cogs.competitions.start_menus import Readers
from cogs.core.base import BaseCog
from cogs.core.lifecycle import Lifecycle
from cogs.core.router import Router
from cogs.matches.dailies import DailyButtons
from cogs.questathon import screens as run_screens
from cogs.questathon.cog import Questathon
from cogs.questathon.presenter import QuestathonPresenter
from cogs.questathon.runs import Runs
from cogs.roles.pings import Pings
from cogs.roundtable import alone
from cogs.roundtable.cog import RoundTable
from cogs.roundtable.presenter import RoundTablePresenter
from cogs.roundtable.review.buttons import ReviewButtons


def questathon(s: Services, races: Races) -> BaseCog:
    RaceReview(s.host, s.scheduler, s.competitions, s.coach)
    runs = Runs(s.add_game(QuestathonPresenter()), s.rankings, s.coach)
    daily = DailyButtons(
        runs.games,
        s.dailies,
        s.rankings,
        bring=runs.resume,
        redraw=runs.redraw,
        shareable=run_screens.shareable,
    )
    s.controls.add(daily, "questathon:")
    puzzles = Puzzles(s.host, s.coach, s.workers)
    return Questathon(s.answers, runs, s.library, s.coach, puzzles, races, s.competitions, daily)


def roundtable(s: Services, _races: Races) -> BaseCog:
    games = s.add_game(RoundTablePresenter())
    reviews = TableReviews(s.host, s.workers, s.background)
    s.controls.add(ReviewButtons(games, reviews, s.sender))
    show = s.panels.show
    daily = DailyButtons(
        games, s.dailies, s.rankings, bring=show, redraw=show, shareable=alone.shareable
    )
    s.controls.add(daily, "roundtable:")
    return RoundTable(s.answers, games, s.add_seating(games), s.library, daily)


GAMES = (questathon, roundtable)


def all_cogs(s: Services) -> list[BaseCog]:
    events = CompetitionBoards(s.presenters, s.library, s.competitions, s.writer)
    races = Races(s.competitions.signup, events, s.settings, s.host.quotas)
    hall = Hall(s.presenters, s.archive, s.settings)
    surveyor = Surveyor(s.presenters, s.library, s.settings, s.daily_posts, s.outbox)
    readers = Readers(s.settings, s.host.clock)
    DailyPost(s.client, s.presenters, s.settings, s.daily_posts, s.writer)
    Notices(s.competitions, s.writer)
    courier = DirectMessages(s.client, s.budget, s.boards, events)
    s.alerts.deliver_by(courier)
    s.controls.add(AlertSwitch(s.alerts, courier, s.host.clock))
    s.controls.add(Pings(s.settings))
    s.controls.add(Buttons(s.competitions, events, races))
    s.controls.add(Erase(s.host, s.membership, s.rankings, s.champions_role))
    welcome = Welcome(s.presenters, s.outbox, s.scheduler, s.writer)
    return [
        *(game(s, races) for game in GAMES),  # first, since the others list their presenters
        Router(s.answers, s.taps),
        Lifecycle(
            s.answers,
            s.client,
            s.settings,
            s.scheduler,
            s.membership,
            s.ledger,
            s.channel_deleted,
            welcome.greet,
        ),
        Leaderboard(s.answers, s.presenters, s.library, s.rankings, hall),
        Stats(s.answers, s.rankings, s.archive, hall),
        Replay(s.answers, s.presenters, s.host),
        Help(s.answers, s.presenters, s.library),
        Decks(s.answers, s.presenters, s.library, s.rankings, s.workers, s.host.clock),
        Privacy(s.answers, s.host, s.competitions.signup, s.champions_role),
        Standings(s.answers, s.rankings, s.seasons, s.settings, s.scheduler),
        Games(s.answers, s.host, s.settings, s.boards, events, s.alerts),
        HallOfFame(s.answers, s.presenters, s.library, s.archive, hall, s.writer),
        Setup(s.answers, s.client, s.presenters, s.library, s.settings, s.scheduler, surveyor),
        CompetitionCommands(
            s.answers, s.presenters, s.library, s.settings, s.competitions, events, readers
        ),
    ]
