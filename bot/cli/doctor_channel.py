"""`questbot doctor --online --channel ID`: the requests that a game makes, tried in a channel."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.cli.finding import Finding
from bot.games.catalog import default_deck
from bot.i18n import ENGLISH
from cogs.delivery import threads
from cogs.delivery.channel import stamp_in
from cogs.presenting.presenter import AnyPresenter
from cogs.questathon.presenter import QuestathonPresenter
from cogs.ui import errors
from cogs.ui.message import COMPONENTS, Message, compose
from cogs.ui.screen import Button, Menu, Option, Picture, Screen, row

PATIENCE = 25  # seconds for each step
THREAD = "questbot doctor"
UNUSUAL = "The bot's games make the same request, so please report this."
CAUSES = {
    errors.UNKNOWN_CHANNEL: "No channel has that id. In Discord, use Copy Channel ID.",
    errors.TOO_MANY_THREADS: "The server has all the open threads that it may. Close some.",
    errors.AUTOMOD: "The server's AutoMod blocked it.",
    50001: "The bot is not in that server, or lacks View Channel there.",
}


class StepFailed(Exception):
    """Discord took the request, but did not do what the bot relies on."""


@dataclass
class Trial:
    """The bot would resend a refused board in text. This does not, so that the cause shows."""

    client: discord.Client
    channel_id: int
    findings: list[Finding] = field(default_factory=list)
    stamp: int = field(default_factory=lambda: COMPONENTS + 1 + secrets.randbits(30))
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))
    posted: list[discord.Message] = field(default_factory=list)
    thread_id: int | None = None

    async def run(self) -> list[Finding]:
        posting = "Send Messages and Attach Files"
        try:
            if await self._step("Find the channel", self._find, "View Channel") and (
                await self._step("Post a board with a picture", self._post, posting)
            ):
                await self._step("Send it again without a second copy", self._repeat, posting)
                await self._step("Edit it, with a new picture", self._edit, posting)
                history, opening = "Read Message History", "Create Public Threads"
                await self._step("Find it in the history", self._read, history)
                if await self._step("Open a thread", self._open, f"{opening} and {history}"):
                    await self._step("Post in the thread", self._speak, "Send Messages in Threads")
        finally:
            if self.posted:
                await self._step("Tidy up", self._tidy, "View Channel")
        return self.findings

    async def _step(self, name: str, work: Callable[[], Awaitable[str | None]], needs: str) -> bool:
        try:
            async with asyncio.timeout(PATIENCE):
                finding = Finding(True, f"{name}. {await work() or ''}".strip())
        except (StepFailed, *errors.FAILURES) as error:
            finding = Finding(False, f"{name}: {_why(error, needs)}")
        self.findings.append(finding)
        return finding.sound

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.channel_id)

    def _board(self, words: str) -> Message:
        presenter: AnyPresenter = QuestathonPresenter()
        drawing = presenter.preview(ENGLISH, default_deck(presenter.book.name))
        controls = row(Button("A button", "doctor:button", disabled=True))
        menu = Menu("doctor:menu", "A menu", (Option("1", "One"), Option("2", "Two")), 0, 2)
        blocks = (f"### questbot doctor\n{words}", Picture(lambda: drawing), controls, menu)
        return compose(Screen(tuple(filter(None, blocks)), stamp=self.stamp), drawing)

    async def _find(self) -> None:
        found = await self.client.http.get_channel(self.channel_id)
        if found["type"] not in (discord.ChannelType.text.value, discord.ChannelType.news.value):
            raise StepFailed("that is not a text channel of a server. Choose one that is.")

    async def _post(self) -> None:
        view, files, mentions = self._board("This is a test, and is removed in a moment.")
        sent = await self._channel.send(
            view=view, files=files, allowed_mentions=mentions, nonce=self.nonce
        )
        if sent not in self.posted:
            self.posted.append(sent)

    async def _repeat(self) -> None:
        await self._post()
        if len(self.posted) > 1:
            raise StepFailed(f"Discord ignored the nonce, so a retry can post twice. {UNUSUAL}")

    async def _edit(self) -> None:
        view, files, mentions = self._board("This test has been edited.")
        edited = await self.posted[0].edit(view=view, attachments=files, allowed_mentions=mentions)
        shown = str([each.to_dict() for each in edited.components])
        if "has been edited" not in shown or "'media'" not in shown:
            raise StepFailed(f"the message came back without its new words or picture. {UNUSUAL}")

    async def _read(self) -> None:
        board = self.posted[0]
        history = self._channel.history(limit=10, after=discord.Object(board.id - 1))
        stamps = {each.id: stamp_in(each) async for each in history}
        if board.id not in stamps:
            raise StepFailed("it is not there. Give the bot Read Message History in that channel.")
        if stamps[board.id] != self.stamp:
            raise StepFailed(f"it has lost the mark by which it is found after a crash. {UNUSUAL}")

    async def _open(self) -> None:
        under = self.posted[0].id
        self.thread_id = await threads.open_under(self.client, self.channel_id, under, THREAD)

    async def _speak(self) -> None:
        thread = self.client.get_partial_messageable(self.posted[0].id)
        self.posted.append(await thread.send("This is a test too."))

    async def _tidy(self) -> str | None:
        """The bot is not invited with Manage Threads, which deleting a thread needs."""
        left = None
        if self.thread_id:  # Discord may have announced it in the channel
            after = self._channel.history(limit=10, after=self.posted[0])
            with suppress(discord.Forbidden):
                self.posted += [each async for each in after if self._announces_thread(each)]
        for message in self.posted[:0:-1]:
            await message.delete()
        try:
            if self.thread_id:
                await self.client.http.delete_channel(self.thread_id)
        except discord.Forbidden:
            left = f'The bot may not delete the empty thread "{THREAD}", but you can.'
        finally:
            await self.posted[0].delete()
        return left

    def _announces_thread(self, message: discord.Message) -> bool:
        ours = (discord.MessageType.thread_created, self.posted[0].author, THREAD)
        return (message.type, message.author, message.content) == ours


def _why(error: Exception, needs: str) -> str:
    if isinstance(error, StepFailed):
        return str(error)
    if not isinstance(error, discord.HTTPException):
        return f"Discord did not answer ({type(error).__name__}). Check the network."
    if error.code == 50013:
        remedy = f"Give the bot {needs} in that channel."
    else:
        remedy = CAUSES.get(error.code, "Try again soon." if errors.is_passing(error) else UNUSUAL)
    said = " ".join(error.text.split())[:300]
    return f"Discord answered {error.status}, code {error.code} ({said}). {remedy}"
