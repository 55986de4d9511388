"""Asking before something is given up or destroyed."""

from cogs.ui.screen import Button, Screen, row, screen

CANCEL = "ui:cancel"


def ask_first(question: str, label: str, control: str) -> Screen:
    return screen(question, row(Button(label, control, "danger"), Button("Cancel", CANCEL)))
