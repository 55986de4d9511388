"""The buttons that ask for a DM when a game awaits, and stop it."""

from bot.i18n import Translator, term
from cogs.ui.screen import Button

ON, OFF = "alerts:on", "alerts:off"


def ask_button(tr: Translator) -> Button:
    return Button(tr("Tell me by DM"), ON)


def stop_button(tr: Translator) -> Button:
    """For the DM itself, where it is clear what would stop."""
    return Button(tr(term("the DMs", "Stop")), OFF)


def switch_button(tr: Translator, *, are_on: bool) -> Button:
    return Button(tr("Stop the DMs"), OFF) if are_on else ask_button(tr)
