"""From a file's bytes to JSON values, with the limits checked before the parser runs."""

import re
from collections.abc import Iterator
from json import JSONDecodeError, JSONDecoder
from typing import Any

from bot.decks.textfiles import UnreadableText, decode
from bot.games.deck_problems import DeckProblems
from bot.games.normalize import quoted

MAX_BYTES = 512 * 1024
MAX_DEPTH = 10
MAX_VALUES = 10_000
MAX_DIGITS = 12

# Texts are matched too, even unclosed ones, so that nothing inside them is taken for syntax.
TEXT = r'"(?:[^"\\\n]|\\.)*+(?P<closed>")?'
IGNORED = (
    r"(?://|#).*|/\*(?s:.*?)\*/|```\w*|[^\S\n ]|[\ufeff\u200b]"  # comments, fences, odd spaces
)
COMMENTS = re.compile(rf"(?P<blank>{IGNORED})|{TEXT}|/\*(?s:.*)")
TRAILING_COMMAS = re.compile(rf"(?P<blank>,(?=\s*+[]}}]))|{TEXT}")
TOKEN = re.compile(rf"(?P<text>{TEXT})(?P<colon>\s*+:)?|[\w.+-]+|/\*|[^\s,:]")

# The first pattern that fits a whole token says what is wrong with it.
SLIPS = {
    r'[][{}]|"(?:[^"\\]|\\.)*+"(\s*:)?|true|false|null': "",
    rf"[-0-9][\d.eE+-]{{{MAX_DIGITS},}}": f"this number has over {MAX_DIGITS} digits; shorten it",
    r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?": "",
    "[“”„‘’«»]": 'this is a curly quote; use straight ones (") and a plain text editor',
    "'": 'single quotes are not JSON; use double ones (")',
    '".*': 'this text is never closed; end it with " on the same line',
    r"/\*": "this comment is never closed; end it with */",
    "-?(NaN|Infinity)": "this is not a number that a deck can use; write a whole one",
    "(?i:true|false|null)": "true, false and null must be in lower case; write it so",
    "(?s:.*)": 'this needs double quotes round it, or removing; in a text, write \\" for a quote',
}
PARSER_MESSAGES = {
    "Expecting ','": "a comma or a closing bracket is missing before this; add it",
    "Expecting ':'": "a colon is missing after the field's name; add it",
    "Expecting property": "a field's name belongs here; write it in double quotes",
    "Expecting value": "a value is missing here; add it, or remove the extra comma",
    "Extra data": "more follows the deck's last }; remove it, or look for an extra } above",
    "Invalid": r"a \ begins an escape, such as \" for a quote; write \\ for the character itself",
}


def parse(data: bytes) -> tuple[Any, list[str]]:
    """The file's value, and the problems that do not stop it from being read."""
    if len(data) > MAX_BYTES:
        raise DeckProblems([f"file: is over {MAX_BYTES // 1024} KiB; make it smaller"])
    try:
        text = TRAILING_COMMAS.sub(_blanked, COMMENTS.sub(_blanked, decode(data)))
        if not text.strip():
            raise DeckProblems(["file: is empty; start from an exported deck"])
        duplicates = list(_scan(text))
        return PARSER.decode(text), duplicates
    except UnreadableText as error:
        raise DeckProblems([str(error)]) from None
    except JSONDecodeError as error:
        raise DeckProblems([_explain(error)]) from None


def _blanked(found: re.Match[str]) -> str:
    """Spaces in place of what JSON does not allow, so that every line and column is kept."""
    return re.sub(".", " ", found[0]) if found["blank"] else found[0]


def _scan(text: str) -> Iterator[str]:
    """Raise at a limit, or at a slip that the parser would misplace. Yield each duplicate field."""
    brackets: list[tuple[str, int, dict[str, int]]] = []  # each with its line and its fields' lines
    line, counted_to = 1, 0
    for number, token in enumerate(TOKEN.finditer(text)):
        piece, at = token[0], token.start()
        line, counted_to = line + text.count("\n", counted_to, at), at
        slip = next(words for pattern, words in SLIPS.items() if re.fullmatch(pattern, piece))
        if number == 0 and piece not in "{[":
            slip = "a deck is JSON and begins with {; remove whatever comes before that"
        elif number > 2 * MAX_VALUES:  # a value comes with a name
            slip = f"the file holds over {MAX_VALUES:,} values; remove what is not the deck"
        elif piece in ("[", "{"):
            brackets.append((piece, line, {}))
            if len(brackets) > MAX_DEPTH:
                slip = f"brackets are nested over {MAX_DEPTH} deep; close those above"
        elif piece in ("]", "}") and brackets:
            mark, opened, _ = brackets.pop()
            if mark + piece not in ("[]", "{}"):
                slip = f"this {piece} does not match the {mark} on line {opened}; add or remove one"
        elif token["colon"] and brackets:
            name, fields = _field_name(PARSER.raw_decode(text, at)[0]), brackets[-1][-1]
            if name in fields:
                first = f"first given on line {fields[name]}"
                yield f"line {line}: duplicate field {quoted(name)}, {first}; keep one"
            fields.setdefault(name, line)
        if slip:
            raise JSONDecodeError(slip, text, at)
    if brackets:
        mark, line, _ = brackets[-1]
        raise DeckProblems(
            [f"line {line}: this {mark} is never closed; close it, or restore the rest"]
        )


def _explain(error: JSONDecodeError) -> str:
    known = (ours for its, ours in PARSER_MESSAGES.items() if error.msg.startswith(its))
    cause, line = next(known, error.msg), error.doc.split("\n")[error.lineno - 1]
    # A text that opens with " and closes with ” runs on, and the error shows further along.
    if "curly" not in cause and re.search(r"[“”]\s*+([]:,}]|$)", line):
        cause += '; curly quotes on this line may be the cause, so use straight ones (")'
    return f"line {error.lineno}, column {error.colno}: {cause}"


def _field_name(key: str) -> str:
    # Half a character, from an escape such as \ud83d, cannot be handed to pydantic as a key.
    return "_".join(key.lower().replace("-", " ").split()).encode(errors="replace").decode()


PARSER = JSONDecoder(
    object_pairs_hook=lambda pairs: {_field_name(key): value for key, value in pairs}, strict=False
)
