"""More, which leads to Details: a screen's whole text, and the choice to have text always."""

from typing import Any, Literal

from bot.games.catalog import for_deck
from cogs.matches.access import GameAccess
from cogs.presenting.presenter import AnyPresenter, TablePresenter
from cogs.presenting.wording import button, proof, setup
from cogs.ui.controls import GameId, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import RULE, lines, row, screen
from cogs.ui.text import small


class Details:
    """Its controls are added under each game's name."""

    def __init__(self, games: GameAccess[Any, Any, Any], presenter: AnyPresenter) -> None:
        self._games, self._presenter = games, presenter

    @handles("extras", repeatable=True)
    async def on_more(self, reply: Reply, game: GameId, of: Literal["board", "panel"]) -> None:
        match, tr = await self._games.load(reply, game), reply.tr
        seat = match.seat_of(reply.member) if of == "panel" or match.origin.private else None
        seen = match.seen_by(seat)
        await reply.private(
            screen(
                f"**{tr(match.book.title)}** · {setup(tr, match)}",
                row(
                    *self._presenter.look_ups(tr, seen), button(tr("Details"), "details", match, of)
                ),
                row(button(tr("My hand"), "hand", match) if of == "panel" else None),
                lines(
                    small(
                        tr(
                            "The board's fingerprint is the start of this hash, "
                            "which fixed every die and card before play."
                        )
                    ),
                    proof(tr, seen),
                ),
            )
        )

    @handles("details", repeatable=True)
    async def on_details(self, reply: Reply, game: GameId, of: Literal["board", "panel"]) -> None:
        match = await self._games.load(reply, game)
        tr = for_deck(reply.tr, match.deck)
        if match.origin.private:
            match.seat_of(reply.member)
        if of == "panel" and isinstance(self._presenter, TablePresenter):
            seat = match.seat_of(reply.member)
            match.require_begun()
            seen = match.seen_by(seat)
            seen.read = self._games.panels.read(match, seat)
            shown = self._presenter.panel(tr, seen)
        else:
            shown = self._presenter.board(tr, match.seen_by(None))
        chosen = await self._games.host.store.text_only(reply.place.guild_id, reply.member.id)
        label = tr("Show pictures again") if chosen else tr("Always use text")
        note = small(tr("The choice is for your own runs and panels in this server."))
        back = button(tr("My hand"), "hand", match) if of == "panel" else None
        switch = row(back, button(label, "text", match, int(not chosen)))
        await reply.private(screen(*shown.words(), RULE, switch, note, accent=shown.accent))

    @handles("text")
    async def on_text(self, reply: Reply, _game: GameId, chosen: bool) -> None:
        store, tr = self._games.host.store, reply.tr
        await store.set_text_only(reply.place.guild_id, reply.member.id, chosen=chosen)
        reply.saved = True
        await reply.in_private(
            tr("From your next press, your runs and panels are in text. **Details** changes that.")
            if chosen
            else tr("From your next press, your runs and panels have pictures.")
        )
