"""A made-up language, in which any Latin letter that is left has bypassed the translator."""

import re
from string import ascii_letters

from bot.i18n import Translator

CYRILLIC = str.maketrans(ascii_letters, "абцдефгхижклмнопярстувшхызАБЦДЕФГХИЖКЛМНОПЯРСТУВШХЫЗ")
# What no translator changes: placeholders, commands and other code, and line marks.
KEPT = re.compile(r"(\{\w+\}|`[^`]*`)")


class _Catalogue:
    def __init__(self, word):
        self._word = word

    def gettext(self, text):
        parts = KEPT.split(text)
        parts[::2] = [re.sub("[A-Za-z]+", lambda m: self._word(m[0]), part) for part in parts[::2]]
        return "".join(parts)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, _context, text):
        return self.gettext(text)


def cyrillic():
    tr = Translator("ru")
    tr._catalogue = _Catalogue(lambda word: word.translate(CYRILLIC))
    return tr


def wordy():
    """English with words about a third longer, as German's are."""
    tr = Translator("en_GB")
    tr._catalogue = _Catalogue(lambda word: word + word.lower()[: round(len(word) / 3)])
    return tr
