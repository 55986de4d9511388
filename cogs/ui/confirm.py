"""Asking before something is given up or destroyed."""

from bot.i18n import Translator
from cogs.ui.screen import Button, Screen, row, screen

CANCEL = "ui:cancel"


def ask_first(tr: Translator, question: str, label: str, control: str) -> Screen:
    return screen(question, row(Button(label, control, "danger"), Button(tr("Cancel"), CANCEL)))
