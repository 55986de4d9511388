"""Asking before something is given up or destroyed.

A question's button carries a digest of its words. When it is pressed the question is worked out
afresh, and if the words would now differ, nothing is done and the member is asked again.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from bot.i18n import Translator
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import RULE, Button, Screen, row, screen

CANCEL = "ui:cancel"


class Question(NamedTuple):
    words: str  # all that will be done, and nothing that changes by itself, such as the time
    label: str
    control: str  # its handler takes the terms as one more argument
    about: str = ""  # which one is meant, where the words would fit another too

    @property
    def terms(self) -> str:
        return f"{crc32((self.words + self.about).encode(errors='replace')):08x}"

    async def ask(self, reply: Reply) -> None:
        await reply.private(self._screen(reply.tr))

    async def ask_again(self, reply: Reply) -> None:
        changed = reply.tr("⚠️ Things have changed since I asked, so I have done nothing yet.")
        await reply.in_private(self._screen(reply.tr).under(changed))

    async def agreed(self, reply: Reply, terms: str) -> bool:
        """Whether this is what the member was asked. If not, they now are."""
        if terms != self.terms:
            await self.ask_again(reply)
        return terms == self.terms

    @property
    def button(self) -> Button:
        return Button(self.label, control(self.control, self.terms), "danger")

    def _screen(self, tr: Translator) -> Screen:
        return ask_first(tr, self.words, self.label, self.button.control)


async def ask_which(reply: Reply, questions: Sequence[Question]) -> None:
    """Where a command could mean several things, each has its own words and button."""
    if len(questions) == 1:
        await questions[0].ask(reply)
        return
    each = (
        block for question in questions for block in (question.words, row(question.button), RULE)
    )
    await reply.private(screen(*each, row(Button(reply.tr("Cancel"), CANCEL))))


def ask_first(tr: Translator, question: str, label: str, control: str) -> Screen:
    """For a question whose words stay true whatever happens before it is answered."""
    return screen(question, row(Button(label, control, "danger"), Button(tr("Cancel"), CANCEL)))
