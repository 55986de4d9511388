"""Text as eyes and phones treat it, whatever its code points."""

import re
import unicodedata

# Marks that come along with pasted text. A deck's hash depends on which are dropped.
STRAYS = "\u00ad\u200b\u2060\ufeff"
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # they are drawn as nothing
BLANKS = BLANK_LETTERS + "\ufffc\U0001d159"  # and so are these symbols
# What keyboards put in place of plain punctuation, beyond what NFKC mends.
KEYBOARD = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u300c\u300d", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u3001\uff64\u060c", ",")
    | dict.fromkeys("\u30fb\uff65\u2044\u2215", "/")  # a kana keyboard's slash key gives a dot
    | dict.fromkeys("\u3002\uff61\u06d4", ".")
    | {"\u061b": ";", "\u2795": "+", "\u2715": "×", "\u2716": "×"}
)


def without_strays(text: str) -> str:
    return re.sub(f"[{STRAYS}]", "", text)


def legible(text: str) -> str:
    """What can be read of it, in lower case. Nothing for a name that shows as blank."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        c for c in letters if unicodedata.category(c)[0] not in "CMZ" and c not in BLANKS
    )


def as_typed(text: str) -> str:
    """With plain digits, spaces and punctuation, and without a keyboard's invisible marks."""
    text = unicodedata.normalize("NFKC", text.translate(KEYBOARD))
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")


def bare(text: str) -> str:
    """Its letters and digits alone, without case or accents."""
    letters = unicodedata.normalize("NFKD", as_typed(text)).casefold()
    return "".join(filter(str.isalnum, letters))
