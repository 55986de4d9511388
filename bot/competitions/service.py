"""The parts of a competition, put together."""

from collections.abc import Callable

from bot.competitions.games import RoundGames
from bot.competitions.kinds import Competition
from bot.competitions.progress import Progress
from bot.competitions.referee import Referee
from bot.competitions.rounds import Rounds
from bot.competitions.signup import SignUp
from bot.competitions.store import CompetitionStore
from bot.jobs.scheduler import Scheduler
from bot.matches.host import Host
from bot.messages.outbox import Outbox
from bot.tasks.background import Background


class Competitions:
    def __init__(
        self,
        host: Host,
        scheduler: Scheduler,
        outbox: Outbox,
        background: Background,
        thread_name: Callable[[Competition, int], str],
    ) -> None:
        self.store = CompetitionStore(host, scheduler, outbox)
        self.rounds = Rounds(self.store, thread_name)
        self.signup = SignUp(self.store, self.rounds, host.library)
        self.games = RoundGames(host, self.store)
        self.progress = Progress(host, self.store, background)
        self.referee = Referee(host, scheduler, self.store, self.rounds)
