"""Bringing a game's board and panels up to date, whoever changed it."""

from collections.abc import Mapping

import discord

from bot.hosting.host import Host
from bot.hosting.match import AnyMatch
from bot.hosting.scheduler import Scheduler
from bot.tasks.background import Background
from bot.tasks.request_budget import RequestBudget
from cogs.matches.boards import Boards
from cogs.matches.panels import Panels
from cogs.matches.presenter import AnyPresenter
from cogs.ui.locales import ServerLanguages
from cogs.ui.sender import Sender


class Displays:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        scheduler: Scheduler,
        sender: Sender,
        background: Background,
        budget: RequestBudget,
        languages: ServerLanguages,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self.panels = Panels(presenters, host.clock, sender, background)
        self.boards = Boards(
            client,
            host,
            scheduler,
            sender,
            background,
            budget,
            languages,
            presenters,
            self.panels.follows,
        )
        host.listeners.append(lambda match: None if match.awaits_answer else self.redraw(match))

    def redraw(self, match: AnyMatch) -> None:
        """Whatever does not show this version yet."""
        if not match.automatic_turn():  # otherwise another change is on its way
            self.boards.changed(match)
            self.panels.changed(match)
