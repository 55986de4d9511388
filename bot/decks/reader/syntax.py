"""From a file's bytes to JSON values, with the limits checked before the parser runs."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NoReturn

from bot.decks.textfiles import UnreadableText, decode
from bot.games.deck_problems import DeckProblems
from bot.games.normalize import quoted

MAX_BYTES = 512 * 1024
MAX_DEPTH = 10
MAX_VALUES = 10_000
MAX_DIGITS = 12

CURLY = "“”„‘’«»"
TOKEN = re.compile(
    r"""(?P<blank>(?:[\s\ufeff\u200b]+ | (?://|\#).* | /\*(?s:.*?)\*/ | ```\w*)++)
      | (?P<string>"(?:[^"\\\n]|\\.)*+")
      | (?P<mark>[][{}:,])
      | (?P<word>[\w.+-]+)
      | (?P<stray>.)""",
    re.VERBOSE,
)
LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
BACKSLASH = r"a \ begins an escape, such as \" for a quote; write \\ for the character itself"
PARSER_MESSAGES = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this; add it",
    "Expecting ':' delimiter": "a colon is missing after the field's name; add it",
    "Expecting property name": "a field's name belongs here; write it in double quotes",
    "Expecting value": "a value is missing here; add it, or remove the extra comma",
    "Extra data": "more follows the deck's last }; remove it, or look for an extra } above",
    "Invalid \\": BACKSLASH,
}


def parse(data: bytes) -> tuple[Any, list[str]]:
    """The file's value, and the problems that do not stop it from being read."""
    if len(data) > MAX_BYTES:
        raise DeckProblems([f"file: is over {MAX_BYTES // 1024} KiB; make it smaller"])
    try:
        text = decode(data)
    except UnreadableText as error:
        raise DeckProblems([str(error)]) from None
    scanner = _Scanner(text)
    plain = scanner.plain_json()
    if not plain.strip():
        raise DeckProblems(["file: is empty; start from an exported deck"])
    try:
        return json.loads(plain, object_pairs_hook=_fields, strict=False), scanner.problems
    except json.JSONDecodeError as error:
        known = (ours for its, ours in PARSER_MESSAGES.items() if error.msg.startswith(its))
        scanner.refuse(error.pos, next(known, "this is not JSON; compare it with an exported deck"))


def _field_name(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").split())


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Half a character, from an escape such as \ud83d, cannot be handed to pydantic as a key.
    return {_field_name(key).encode(errors="replace").decode(): value for key, value in pairs}


@dataclass(slots=True)
class _Bracket:
    mark: str
    line: int
    fields: dict[str, int] = field(default_factory=dict)  # each with its line


class _Scanner:
    """Blanks out comments, code fences and trailing commas, keeping every line and column."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.problems: list[str] = []
        self.brackets: list[_Bracket] = []
        self.line = 1
        self.values = 0

    def plain_json(self) -> str:
        pieces: list[str] = []
        before, last, last_place = "", "", 0
        for token in TOKEN.finditer(self.text):
            piece = token[0]
            if token.lastgroup == "blank":
                self.line += piece.count("\n")
                pieces.append(piece if not piece.strip(" \n") else re.sub(r".", " ", piece))
                continue
            self._check(token, last)
            if piece in ("]", "}") and last == "," and before not in ("[", "{"):
                pieces[last_place] = " "
            before, last, last_place = last, piece, len(pieces)
            pieces.append(piece)
        if self.brackets:
            mark, line = self.brackets[-1].mark, self.brackets[-1].line
            self._stop(f"line {line}: this {mark} is never closed; close it, or restore the rest")
        return "".join(pieces)

    def _check(self, token: re.Match[str], last: str) -> None:
        piece, at = token[0], token.start()
        self.values += 1
        if self.values > 4 * MAX_VALUES:  # a value comes with a name, a colon and a comma
            self._stop(f"file: holds over {MAX_VALUES:,} values; remove what is not the deck")
        if not last and piece not in ("{", "["):
            self.refuse(at, "a deck is JSON and begins with {; remove whatever comes before that")
        if token.lastgroup == "stray":
            self.refuse(at, _stray(piece, self.text[at : at + 2]))
        elif token.lastgroup == "word":
            if not LITERAL.fullmatch(piece):
                self.refuse(at, _bare_word(piece))
            if len(piece) > MAX_DIGITS:
                self.refuse(at, f"this number has over {MAX_DIGITS} digits; use a smaller one")
        elif piece in ("[", "{"):
            self.brackets.append(_Bracket(piece, self.line))
            if len(self.brackets) > MAX_DEPTH:
                self.refuse(at, f"brackets are nested over {MAX_DEPTH} deep; close those above")
        elif piece in ("]", "}") and self.brackets:
            opened = self.brackets.pop()
            if opened.mark + piece not in ("[]", "{}"):
                self.refuse(
                    at,
                    f"this {piece} does not match the {opened.mark} on line {opened.line}; "
                    "add the missing bracket or remove the extra one",
                )
        elif piece == ":" and last.startswith('"') and self.brackets:
            self._note_field(last, self.brackets[-1])

    def _note_field(self, string: str, bracket: _Bracket) -> None:
        try:
            name = _field_name(json.loads(string, strict=False))
        except json.JSONDecodeError:
            return  # the parser reports it
        if name in bracket.fields and bracket.mark == "{":
            self.problems.append(
                f"line {self.line}: duplicate field {quoted(name)}, "
                f"first given on line {bracket.fields[name]}; keep one"
            )
        bracket.fields.setdefault(name, self.line)

    def refuse(self, at: int, message: str) -> NoReturn:
        start = self.text.rfind("\n", 0, at) + 1
        line = self.text[start:].partition("\n")[0]
        # A text that opens with " and closes with ” runs on, and the error shows further along.
        if "curly" not in message and re.search(r"[“”]\s*[]:,}]|[“”]\s*$", line):
            message += '; curly quotes on this line may be the cause, so use straight ones (")'
        number = self.text.count("\n", 0, at) + 1
        self._stop(f"line {number}, column {at - start + 1}: {message}")

    def _stop(self, problem: str) -> NoReturn:
        raise DeckProblems([*self.problems[:20], problem]) from None


def _stray(character: str, ahead: str) -> str:
    if character in CURLY:
        return f'{character} is a curly quote; use straight ones (") and a plain text editor'
    if character == "'":
        return 'single quotes are not JSON; use double ones (")'
    if character == '"':
        return 'this text is never closed; end it with " on the same line'
    if ahead == "/*":
        return "this comment is never closed; end it with */"
    return f"{quoted(character)} does not belong here; remove it, or put it inside double quotes"


def _bare_word(word: str) -> str:
    if word.lstrip("-") in ("NaN", "Infinity"):
        return f"{word} is not a number that a deck can use; write a whole one"
    if word.lower() in ("true", "false", "null"):
        return f"{word} must be in lower case; write {word.lower()}"
    return f'{quoted(word)} needs double quotes round it; inside a text, write \\" for a quote'
