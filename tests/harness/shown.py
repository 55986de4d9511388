"""A message as a member sees it."""

import re

from tests.harness.limits import BUTTON, GALLERY, MENU, TEXT, walk


class Shown:
    """Wraps the simulation's own message, so it always shows the latest edit."""

    def __init__(self, message):
        self.message = message
        self.id = message.id

    def __repr__(self):
        menus = [
            (each["placeholder"], [o["label"] for o in each["options"]]) for each in self.menus
        ]
        return f"{self.text}\n{self.labels} {menus}"

    def _of(self, kind):
        return [each for each in walk(self.message.components) if each["type"] == kind]

    @property
    def private(self):
        return self.message.is_ephemeral

    @property
    def text(self):
        return "\n".join(each["content"] for each in self._of(TEXT)) or self.message.content

    @property
    def buttons(self):
        return self._of(BUTTON)

    @property
    def labels(self):
        """Of the buttons that can be pressed."""
        return [button["label"] for button in self.buttons if not button.get("disabled")]

    @property
    def menus(self):
        return self._of(MENU)

    @property
    def alt_texts(self):
        return [item["description"] for each in self._of(GALLERY) for item in each["items"]]

    def button(self, label):
        """The button with this label, or else the first whose label begins so."""
        found = [each for each in self.buttons if each["label"].startswith(label)]
        assert found, f"no {label!r} button in:\n{self}"
        return min(found, key=lambda each: each["label"] != label)

    def menu(self, placeholder):
        found = [each for each in self.menus if each["placeholder"].startswith(placeholder)]
        assert found, f"no {placeholder!r} menu in:\n{self}"
        return found[0]

    @property
    def confirming(self):
        """The buttons that make a panel's drafted or ready moves, cheapest first."""
        wanted = re.compile(r"roundtable:move:\d+:\d+:1:").match
        return [b for b in self.buttons if wanted(b["custom_id"]) and not b.get("disabled")]

    def styled(self, style):
        """The buttons that can be pressed in one style: 1 primary, 3 success, 4 danger."""
        return [b for b in self.buttons if b["style"] == style and not b.get("disabled")]
