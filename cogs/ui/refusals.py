"""A refusal in a member's language, with nothing in it that Discord would format."""

from bot.games.contract import Refusal
from bot.i18n import Phrase, Translator
from cogs.ui.text import clipped, plain


class LinkedRefusal(Refusal):
    """One whose remedy is a link of our own, which stays live."""

    def __init__(self, reason: Phrase, link: str) -> None:
        super().__init__(reason)
        self.link = link


def explained(tr: Translator, refusal: Refusal) -> str:
    words = plain(clipped(refusal.words(tr), 1500))
    return f"{words}\n{refusal.link}" if isinstance(refusal, LinkedRefusal) else words
