"""Opening a Review, watching it being made, and turning its pages."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

from bot.coach.table_reviews import TableReviews
from bot.games.catalog import for_deck
from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.review.report import Review
from bot.games.roundtable.view import View
from cogs.matches.access import GameAccess
from cogs.roundtable.match import TableMatch
from cogs.roundtable.review.pages import Pages, progress
from cogs.ui.controls import GameId, Number, handles
from cogs.ui.reply import TOKEN_LIFE, Edit, Reply
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender

Page = Literal["chart", "mistake", "best", "secrets"]
Send = Callable[[Screen], Awaitable[Edit]]
GLANCES = 2  # seconds between updates of the progress


class ReviewButtons:
    def __init__(
        self, games: GameAccess[Deck, Action, View], reviews: TableReviews, sender: Sender
    ) -> None:
        self._games, self._reviews, self._sender = games, reviews, sender

    @handles("roundtable:review", repeatable=True)
    async def on_review(self, reply: Reply, game: GameId) -> None:
        await self._show(reply, reply.private, game, "chart", 0)

    @handles("roundtable:review-page", repeatable=True)
    async def on_page(self, reply: Reply, game: GameId, page: Page, number: Number) -> None:
        await self._show(reply, reply.in_private, game, page, number)

    async def _show(self, reply: Reply, send: Send, game: int, page: Page, number: int) -> None:
        match = await self._games.load(reply, game)
        seat = match.seat_of(reply.member)
        if review := await self._reviews.stored(match, seat):
            await send(await self._page(reply, match, review, page, number))
            return
        making = self._reviews.begin(match, seat)
        shown = progress(reply.tr, match, making.done, making.total)
        edit = await send(shown)
        # If the token runs out first, the message's Refresh button takes over.
        for _ in range(TOKEN_LIFE // GLANCES // 2):
            if (await asyncio.wait([making.task], timeout=GLANCES))[0]:
                ready = await self._page(reply, match, making.task.result(), page, number)
                await self._sender.deliver(ready, edit, pictures=reply.pictures)
                return
            if (now := progress(reply.tr, match, making.done, making.total)) != shown:
                await self._sender.deliver(shown := now, edit, pictures=False)

    async def _page(
        self, reply: Reply, match: TableMatch, review: Review, page: Page, number: int
    ) -> Screen:
        pages = Pages(for_deck(reply.tr, match.deck), match.seen_by(review.seat), review)
        choice = review.best if page == "best" else None
        if page == "mistake" and number < len(review.mistakes):
            choice = review.mistakes[number]
        if choice:
            ((_, view),) = (await self._reviews.played(match)).views([choice.move])
            return pages.choice(choice, view)
        return pages.secrets(number) if page == "secrets" else pages.chart()
