"""Catalogues that a test makes, and the bot then reads as it would a translator's."""

import re
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from PIL import Image

from bot import i18n
from bot.art.canvas import Canvas
from tools.catalogues.template import template

CYRILLIC, GREEK = "абцдефгхижклмнопярстувшчыз", "αβψδεφγηιξκλμνοπάρστθωέχυζ"
# What no translator changes: placeholders, code, commands and an example of JSON.
KEPT = re.compile(r"(\{[^}]*\}|`[^`]*`|(?<![\w/}])/[a-z][a-z-]+)")


def small(language, messages, cards=()):
    catalogue = Catalog(language, fuzzy=False)
    for key, own in messages.items():
        context, _, english = key.rpartition("|")
        catalogue.add(english, own, context=context or None)
    for english, own in dict(cards).items():
        catalogue.add(english, own, context=i18n.CARD)
    return catalogue


def pseudo(language, word):
    """Every message of the template, and no other, with `word` applied to each of its words."""

    def rewritten(text):
        parts = KEPT.split(text)
        parts[::2] = [re.sub("[A-Za-z]+", lambda m: word(m[0]), part) for part in parts[::2]]
        return "".join(parts)

    catalogue = Catalog(language, fuzzy=False)
    for source in filter(lambda message: message.id, template()):
        message = catalogue[source.id] = deepcopy(source)
        if message.pluralizable:
            one, many = map(rewritten, message.id)
            first = one if catalogue.num_plurals == 2 else many  # Russian's serves 21 too
            message.string = (first, *[many] * (catalogue.num_plurals - 1))
        else:
            message.string = rewritten(message.id)
    return catalogue


def in_script(alphabet):
    """So that any Latin letter that is left has bypassed the catalogue."""
    table = str.maketrans(ascii_letters, alphabet + alphabet.upper())
    return lambda word: word.translate(table)


def wordy(word):
    """About a third longer, as German is."""
    return word + word.lower()[: round(len(word) / 3)]


@contextmanager
def unpainted(monkeypatch):
    """Pictures choose and fit their words as ever, but are blank, which is far quicker."""
    with monkeypatch.context() as patching:
        for name in ("fill", "stamp", "panel", "disc", "icon"):
            patching.setattr(Canvas, name, lambda *_, **__: None)
        patching.setattr("bot.art.masks.line", lambda *_: Image.new("L", (1, 1)))
        patching.setattr(
            "bot.art.palette.Palette.applied", lambda _, image: Image.new("1", image.size)
        )
        yield


def speaking(catalogue):
    with TemporaryDirectory() as folder, installed(Path(folder), catalogue):
        return i18n.translator(str(catalogue.locale))


@contextmanager
def installed(folder, *catalogues):
    """The bot speaks these, in place of its own."""
    for catalogue in catalogues:
        file = folder / str(catalogue.locale) / "LC_MESSAGES" / "messages.mo"
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as stream:
            write_mo(stream, catalogue)
    more = {str(each.locale): "" for each in catalogues if str(each.locale) not in i18n.LANGUAGES}
    i18n.translator.cache_clear()
    try:
        with (
            patch.object(i18n, "CATALOGUES", folder),
            patch.dict(i18n.LANGUAGES, dict.fromkeys(more, "?")),
        ):
            yield
    finally:
        i18n.translator.cache_clear()
