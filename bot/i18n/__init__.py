"""Members' words: whole sentences through gettext, with Babel for plurals, lists and numbers.

A translator is always passed in. One kept in a context variable would follow a member's click
into the redraws of other members' screens.
"""

import datetime
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.dates import format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_decimal
from babel.support import Translations

CATALOGUES = Path(__file__).with_name("catalogues")
# By Babel's name for each, with its own.
LANGUAGES = {
    "en_GB": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português do Brasil",
    "ru": "Русский",
}
CARD, RULES = "card", "rule set"  # contexts
THOUSANDS = "#,##0"


class Phrase(NamedTuple):
    """Words for a reader whose language is not known yet. With `many`, `n` chooses the form."""

    one: str
    values: Mapping[str, object]
    many: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        return ENGLISH(self)


class Figure(NamedTuple):
    """A value that is written by a CLDR pattern, such as `0%` or `+0.0;-0.0`."""

    value: float
    pattern: str = "0.0"


class Either(tuple[object, ...]):
    """A value that is listed with "or". A list or another tuple is listed with "and"."""


class Joined(NamedTuple):
    """A value whose items stand side by side, with no word between them."""

    items: tuple[object, ...]
    between: str = ", "


def mark(text: str) -> str:
    """Put a constant in the catalogue. It is translated where it is shown."""
    return text


def phrase(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def term(context: str, text: str, /) -> Phrase:
    """A name or a short word, with the sense that it has here."""
    return Phrase(text, {}, context=context)


def counted(context: str, one: str, many: str, n: int, /) -> Phrase:
    """A count whose noun takes another case here than elsewhere."""
    return Phrase(one, {"n": n}, many, context)


def card_name(name: str) -> Phrase:
    """A card's or a deck's."""
    return term(CARD, name)


def rules_name(rules: str) -> Phrase:
    return term(RULES, rules)


def plural_phrase(one: str, many: str, n: int, /, **values: object) -> Phrase:
    return Phrase(one, {"n": n, **values}, many)


class Translator:
    def __init__(self, locale: str) -> None:
        self.language, self.locale = locale, Locale.parse(locale)
        self._catalogue = Translations.load(CATALOGUES, [locale])
        self._listed = lru_cache(1024)(format_list)
        self._gettext = lru_cache(2048)(self._catalogue.gettext)
        self._number = lru_cache(1024)(format_decimal)
        self._cards = True

    @cached_property
    def as_written(self) -> "Translator":
        """For a deck that is not built in, whose cards may bear the names of some that are."""
        variant = copy(self)
        variant._cards = False
        return variant

    def __call__(self, text: str | Phrase, /, **values: object) -> str:
        """Values fill the `{placeholders}`, and are never read for more of them."""
        if isinstance(text, str):
            words = self._gettext(text) if text else ""
        elif not text.one:
            return ""  # gettext would give the catalogue's header
        elif text.context and text.many:
            values = {**text.values, **values}
            words = self._catalogue.npgettext(text.context, text.one, text.many, values["n"])  # type: ignore[arg-type]
        elif text.context:
            translated = self._cards or text.context != CARD
            return str(self._catalogue.pgettext(text.context, text.one)) if translated else text.one
        elif text.many is None:
            words, values = self._gettext(text.one), {**text.values, **values}
        else:
            values = {**text.values, **values}
            words = self._catalogue.ngettext(text.one, text.many, values["n"])  # type: ignore[arg-type]
        for name, value in values.items():
            if type(value) is not str and type(value) is not int:
                values[name] = self._shown(value)
        return words.format_map(values) if values else words

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self(plural_phrase(one, many, n, **values))

    def card(self, words: str) -> str:
        """A card's name or text, or a deck's name."""
        return self(card_name(words))

    def list(self, items: Iterable[object]) -> str:
        style = "or" if isinstance(items, Either) else "standard"
        return self._listed(tuple(map(self._shown, items)), style, self.locale)

    def number(self, value: float, pattern: str = "0.0") -> str:
        return self._number(value, pattern, self.locale)

    def date(self, day: datetime.date, skeleton: str = "yMMMd") -> str:
        return format_skeleton(skeleton, day, locale=self.locale)

    def time(self, moment: datetime.time) -> str:
        return format_time(moment, "short", locale=self.locale)

    def ordinal(self, n: int) -> str:
        forms = {"one": mark("{n}st"), "two": mark("{n}nd"), "few": mark("{n}rd")}
        return self(forms.get(self.locale.ordinal_form(n), mark("{n}th")), n=n)

    def _shown(self, value: object) -> str:
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, Figure):
            return self.number(*value)
        if isinstance(value, Joined):
            return value.between.join(map(self._shown, value.items))
        return self.list(value) if isinstance(value, list | tuple) else str(value)


@cache
def translator(locale: str) -> Translator:
    return Translator(locale)


ENGLISH = translator("en_GB")
