"""Answering one interaction, always within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, TypeVar, cast

import discord

from bot.games.contract import Refusal
from bot.i18n import Translator, mark, phrase
from bot.matches.match import Member, Place
from bot.tasks.background import Background
from cogs.ui import errors, locales
from cogs.ui.edits import answer_by_editing, edit_original
from cogs.ui.homes import channel_of, home_of
from cogs.ui.message import Message
from cogs.ui.screen import STAMP, Screen, screen
from cogs.ui.sender import Sender
from cogs.ui.text import clipped

log = logging.getLogger(__name__)

T = TypeVar("T")
WATCHDOG = 1.5  # seconds, after which the interaction is acknowledged and the screen follows
TOKEN_LIFE = 14 * 60  # seconds, a little short of Discord's
HEAD_START = 1  # seconds that a slow answer may keep the other players waiting
PERMISSIONS = {
    "manage_guild": phrase("Manage Server"),
    "manage_messages": phrase("Manage Messages"),
}
KEPT_PRIVATE = mark(
    "Discord shows that only to you, since your own apps may not post here. "
    "To show the others, copy it or take a screenshot."
)

Edit = Callable[[Message], Awaitable[None]]


def member_of(interaction: discord.Interaction) -> Member:
    return Member(interaction.user.id, interaction.user.display_name)


def place_of(interaction: discord.Interaction) -> Place:
    return Place(home_of(interaction).key, channel_of(interaction))


def control_of(interaction: discord.Interaction) -> str:
    return (interaction.custom_id or "").partition(STAMP)[0]


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        public_tr: Translator,
        sender: Sender,
        background: Background,
    ) -> None:
        self.interaction = interaction
        self.member = member_of(interaction)
        self.place = place_of(interaction)
        self.tr = locales.for_member(interaction)
        self.public_tr = public_tr
        self.clicked: discord.Message | None = interaction.message
        self.game_id: int | None = None  # for the log
        self.saved = False  # whether a change has been committed
        self.answered = False  # whether the member has been shown anything
        self.hurried = False  # whether a picture was left out to save time
        self.kept_private = False  # whether Discord made private what was sent for everyone
        self.holds: int | None = None  # the message that this interaction's token can edit
        self._sender = sender
        self._afterwards: list[tuple[asyncio.TimerHandle, Callable[[], None]]] = []
        self._phase: Literal["new", "thinking", "acknowledged"] = "new"
        self._sending = asyncio.Lock()
        self._watchdog = asyncio.get_running_loop().call_later(
            WATCHDOG, lambda: background.spawn(self.acknowledge())
        )

    def __str__(self) -> str:
        return f"server={self.place.guild_id} channel={self.place.channel_id} game={self.game_id}"

    @property
    def values(self) -> list[str]:
        """What was chosen in the menu, or typed into the form."""
        data = cast("dict[str, Any]", self.interaction.data or {})
        typed = [field["component"]["value"] for field in data.get("components", ())]
        return typed or data.get("values", [])

    @property
    def on_private_message(self) -> bool:
        return self.clicked is not None and self.clicked.flags.ephemeral

    @property
    def pictures(self) -> bool:
        return self.interaction.app_permissions.attach_files

    def require_server(self) -> None:
        if self.place.home.is_chat:
            raise Refusal("That works only in a server that has added me.")

    def require(self, permission: Literal["manage_guild", "manage_messages"]) -> None:
        if permission == "manage_guild":
            self.require_server()
        # Checked here because Discord drops the permissions declared on a subcommand.
        if not getattr(self.interaction.permissions, permission):
            raise Refusal(
                "You need the {name} permission to do that.", name=PERMISSIONS[permission]
            )

    def after_answering(self, show_others: Callable[[], None]) -> None:
        """A change has been saved. The member who made it is shown it first, if that is quick."""
        self.saved = True
        timer = asyncio.get_running_loop().call_later(HEAD_START, show_others)
        self._afterwards.append((timer, show_others))

    async def close(self) -> None:
        while self._afterwards:
            timer, show_others = self._afterwards.pop()
            timer.cancel()
            show_others()
        await self.acknowledge()
        # A live panel keeps the interaction for its token, and this is most of its weight.
        self.interaction.message = None

    async def acknowledge(self) -> None:
        async with self._sending:
            if self._phase != "new":
                return
            self._watchdog.cancel()
            # Privately, since that cannot be changed and the answer may be a secret.
            thinking = self.clicked is None
            self._phase = "thinking" if thinking else "acknowledged"
            try:
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
                self.holds = self.clicked.id if self.clicked else None
            except errors.FAILURES as error:
                log.warning("%s could not be acknowledged: %s", self, error)

    async def update(self, shown: Screen) -> Edit:
        """Replace the clicked message. Gives a way to edit it again while the token lives."""
        await self._deliver(shown, self._update)
        return partial(edit_original, self.interaction)

    async def private(self, shown: Screen | str) -> Edit:
        """Send a message that only the member sees."""
        shown = screen(shown) if isinstance(shown, str) else shown
        return await self._deliver(shown, self._private)

    async def in_private(self, shown: Screen | str) -> Edit:
        """Replace the clicked message if it is the member's own, or else send them a new one."""
        shown = screen(shown) if isinstance(shown, str) else shown
        return await (self.update if self.on_private_message else self.private)(shown)

    async def public(self, shown: Screen) -> int:
        """Post in the channel, and give the message's id."""
        message_id = await self._deliver(shown, self._public)
        if self.kept_private:
            await self.private(self.tr(KEPT_PRIVATE))
        return message_id

    async def ask_for_text(self, control: str, title: str, label: str, longest: int) -> None:
        """Open a form of one field, which goes to that control's handler."""
        form = discord.ui.Modal(title=clipped(title, 45), custom_id=control)
        field = discord.ui.TextInput[discord.ui.Modal](custom_id="text", max_length=longest)
        form.add_item(discord.ui.Label(text=clipped(label, 45), component=field))
        form.stop()  # so that it is not stored
        async with self._sending:
            if self._phase != "new":  # only a first response can be a form
                raise Refusal("I was too slow to open the form. Press the button again.")
            self._watchdog.cancel()
            with _unless_answered([]):
                await self.interaction.response.send_modal(form)
            self._phase, self.answered = "acknowledged", True

    async def _deliver(self, shown: Screen, send: Callable[[Message], Awaitable[T]]) -> T:
        async def in_turn(message: Message) -> T:
            async with self._sending:
                sent = await send(message)
                self._watchdog.cancel()
                self._phase, self.answered = "acknowledged", True
                return sent

        self.hurried = self.pictures and self._sender.busy
        pictures = self.pictures and not self.hurried
        return await self._sender.deliver(shown, in_turn, pictures=pictures)

    async def _update(self, message: Message) -> None:
        if self._phase == "new":
            with _unless_answered(message.files):
                await answer_by_editing(self.interaction, message)
                self.holds = self.clicked.id if self.clicked else None
                return
        await edit_original(self.interaction, message)

    async def _private(self, message: Message) -> Edit:
        if self._phase == "thinking":
            await edit_original(self.interaction, message)
        elif not await self._respond(message, ephemeral=True):
            message_id = await self._follow_up(message, ephemeral=True)
            return partial(_edit_followup, self.interaction.followup, message_id)
        return partial(edit_original, self.interaction)

    async def _public(self, message: Message) -> int:
        if self._phase == "thinking":
            # What follows a private "thinking" is private too, so close that off first.
            await self.interaction.edit_original_response(content=self.tr("Here it is."))
            self._phase = "acknowledged"
        first = await self._respond(message, ephemeral=False)
        return first or await self._follow_up(message, ephemeral=False)

    async def _respond(self, message: Message, *, ephemeral: bool) -> int | None:
        """Send it as the first response and give its id, unless that is spent on something else."""
        if self._phase != "new":
            return None
        view, files, mentions = message
        with _unless_answered(files):
            response = await self.interaction.response.send_message(
                view=view, files=files, allowed_mentions=mentions, ephemeral=ephemeral
            )
            if response.message_id:
                self.kept_private |= response.is_ephemeral() and not ephemeral
                self.holds = response.message_id
                return response.message_id
        # Discord can take a request and still answer 502. Sending again would post it twice.
        first = await self.interaction.original_response()
        same = first.flags.ephemeral == ephemeral and first.flags.components_v2
        if same and not (self.clicked and self.clicked.id == first.id):
            return first.id
        return None

    async def _follow_up(self, message: Message, *, ephemeral: bool) -> int:
        view, files, mentions = message
        sent = await self.interaction.followup.send(
            view=view, files=files, allowed_mentions=mentions, ephemeral=ephemeral, wait=True
        )
        self.kept_private |= sent.flags.ephemeral and not ephemeral
        return sent.id


@contextmanager
def _unless_answered(files: list[discord.File]) -> Iterator[None]:
    """Carry on if a retried request, or another process, has already made the first response."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code != errors.ALREADY_ANSWERED:
            raise
        for file in files:
            file.reset()


async def _edit_followup(webhook: discord.Webhook, message_id: int, message: Message) -> None:
    view, files, mentions = message
    await webhook.edit_message(message_id, view=view, attachments=files, allowed_mentions=mentions)
