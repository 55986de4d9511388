"""From a file's bytes to JSON values, with the limits checked before the parser runs."""

import re
from collections.abc import Iterator
from json import JSONDecodeError, JSONDecoder, detect_encoding
from typing import Any

from bot.games.deck_problems import DeckProblems
from bot.games.normalize import quoted
from bot.i18n import THOUSANDS, Figure, Phrase, phrase
from bot.i18n.letters import STRAYS

MAX_BYTES = 512 * 1024
MAX_DEPTH = 10
MAX_VALUES = 10_000
MAX_DIGITS = 12

# Texts are matched too, even unclosed ones, so that nothing inside them is taken for syntax.
TEXT = r'"(?:[^"\\\n]|\\.)*+(?P<closed>")?'
IGNORED = rf"(?://|#).*|/\*(?s:.*?)\*/|```\w*|[^\S\n ]|[{STRAYS}]"  # comments, fences, odd spaces
COMMENTS = re.compile(rf"(?P<blank>{IGNORED})|{TEXT}|/\*(?s:.*)")
TRAILING_COMMAS = re.compile(rf"(?P<blank>,(?=\s*+[]}}]))|{TEXT}")
TOKEN = re.compile(rf"(?P<text>{TEXT})(?P<colon>\s*+:)?|[\w.+-]+|/\*|[^\s,:]")

# The first pattern that fits a whole token says what is wrong with it.
CURLY = phrase('this is a curly quote; use straight ones (") and a plain text editor')
SLIPS = {
    r'[][{}]|"(?:[^"\\]|\\.)*+"(\s*:)?|true|false|null': None,
    rf"[-0-9][\d.eE+-]{{{MAX_DIGITS},}}": phrase(
        "this number has over {most} digits; shorten it", most=MAX_DIGITS
    ),
    r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?": None,
    "[“”„‘’«»]": CURLY,
    "'": phrase('single quotes are not JSON; use double ones (")'),
    '".*': phrase('this text is never closed; end it with " on the same line'),
    r"/\*": phrase("this comment is never closed; end it with */"),
    "-?(NaN|Infinity)": phrase("this is not a number that a deck can use; write a whole one"),
    "(?i:true|false|null)": phrase("true, false and null must be in lower case; write it so"),
    "(?s:.*)": phrase(
        'this needs double quotes round it, or removing; in a text, write \\" for a quote'
    ),
}
PARSER_MESSAGES = {
    "Expecting ','": phrase("a comma or a closing bracket is missing before this; add it"),
    "Expecting ':'": phrase("a colon is missing after the field's name; add it"),
    "Expecting property": phrase("a field's name belongs here; write it in double quotes"),
    "Expecting value": phrase("a value is missing here; add it, or remove the extra comma"),
    "Extra data": phrase(
        "more follows the deck's last {brace}; remove it, or look for an extra {brace} above",
        brace="}",
    ),
    "Invalid": phrase(
        r"a \ begins an escape, such as \" for a quote; write \\ for the character itself"
    ),
    "": phrase("this is not JSON; compare it with an exported deck"),
}


def parse(data: bytes) -> tuple[Any, list[Phrase]]:
    """The file's value, and the problems that do not stop it from being read."""
    if len(data) > MAX_BYTES:
        raise DeckProblems(
            [phrase("file: is over {most} KiB; make it smaller", most=MAX_BYTES // 1024)]
        )
    try:
        text = re.sub(r"\r\n?", "\n", data.decode(detect_encoding(data)))
        text = TRAILING_COMMAS.sub(_blanked, COMMENTS.sub(_blanked, text))
        if not text.strip():
            raise DeckProblems([phrase("file: is empty; start from an exported deck")])
        duplicates = list(_scan(text))
        return PARSER.decode(text), duplicates
    except UnicodeDecodeError as error:
        reason = phrase(
            "line {line}: the file is not text, or is in a legacy encoding such as ANSI; "
            "save it as plain text in UTF-8"
            if error.encoding == "utf-8"
            else "line {line}: the text is damaged; save the file as UTF-8",
            line=error.object[: error.start].count(b"\n") + 1,
        )
        raise DeckProblems([reason]) from None
    except JSONDecodeError as error:
        cause = next(ours for its, ours in PARSER_MESSAGES.items() if error.msg.startswith(its))
        raise _slip(cause, error.doc, error.pos) from None


def _blanked(found: re.Match[str]) -> str:
    """Spaces in place of what JSON does not allow, so that every line and column is kept."""
    return re.sub(".", " ", found[0]) if found["blank"] else found[0]


def _scan(text: str) -> Iterator[Phrase]:
    """Raise at a limit, or at a slip that the parser would misplace. Yield each duplicate field."""
    brackets: list[tuple[str, int, dict[str, int]]] = []  # each with its line and its fields' lines
    line, counted_to = 1, 0
    for number, token in enumerate(TOKEN.finditer(text)):
        piece, at = token[0], token.start()
        line, counted_to = line + text.count("\n", counted_to, at), at
        slip = next(words for pattern, words in SLIPS.items() if re.fullmatch(pattern, piece))
        if number == 0 and piece not in "{[":
            slip = phrase(
                "a deck is JSON and begins with {brace}; remove whatever comes before that",
                brace="{",
            )
        elif number > 2 * MAX_VALUES:  # a value comes with a name
            slip = phrase(
                "the file holds over {most} values; remove what is not the deck",
                most=Figure(MAX_VALUES, THOUSANDS),
            )
        elif piece in ("[", "{"):
            brackets.append((piece, line, {}))
            if len(brackets) > MAX_DEPTH:
                slip = phrase(
                    "brackets are nested over {most} deep; close those above", most=MAX_DEPTH
                )
        elif piece in ("]", "}") and brackets:
            mark, opened, _ = brackets.pop()
            if mark + piece not in ("[]", "{}"):
                slip = phrase(
                    "this {closing} does not match the {opening} on line {line}; add or remove one",
                    closing=piece,
                    opening=mark,
                    line=opened,
                )
        elif token["colon"] and brackets:
            name, fields = _field_name(PARSER.raw_decode(text, at)[0]), brackets[-1][-1]
            if name in fields:
                yield phrase(
                    "line {line}: duplicate field {value}, first given on line {first}; keep one",
                    line=line,
                    value=quoted(name),
                    first=fields[name],
                )
            fields.setdefault(name, line)
        if slip:
            raise _slip(slip, text, at)
    if brackets:
        mark, line, _ = brackets[-1]
        unclosed = phrase(
            "line {line}: this {opening} is never closed; close it, or restore the rest",
            line=line,
            opening=mark,
        )
        raise DeckProblems([unclosed])


def _slip(cause: Phrase, text: str, at: int) -> DeckProblems:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    # A text that opens with " and closes with ” runs on, and the error shows further along.
    if cause != CURLY and re.search(r"[“”]\s*+([]:,}]|$)", text.split("\n")[line - 1]):
        cause = phrase(
            '{cause}; curly quotes on this line may be the cause, so use straight ones (")',
            cause=cause,
        )
    return DeckProblems(
        [phrase("line {line}, column {column}: {cause}", line=line, column=column, cause=cause)]
    )


def _field_name(key: str) -> str:
    # Half a character, from an escape such as \ud83d, cannot be handed to pydantic as a key.
    return "_".join(key.lower().replace("-", " ").split()).encode(errors="replace").decode()


PARSER = JSONDecoder(
    object_pairs_hook=lambda pairs: {_field_name(key): value for key, value in pairs}, strict=False
)
