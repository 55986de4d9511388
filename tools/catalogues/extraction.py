"""The messages in one source file, each with what its place there can tell a translator."""

import ast
import re
from importlib import import_module
from typing import NamedTuple

from bot.games.contract import Refusal

SINGULAR, PLURAL = {"tr", "_tr", "public_tr", "mark", "phrase"}, {"plural", "plural_phrase"}
BUTTON = "A button: keep it about this short."
MENU = "A menu's prompt: a phone shows about 35 characters."
CHOICE = "A choice in a menu, or the line under one."
FORM = "In a form, in at most 45 characters."
ROOM = {BUTTON: 80, MENU: 150, CHOICE: 100, FORM: 45}  # Discord's limits
# By the call that is given the message, and the place among its arguments.
ROLES = {
    ("Button", 0): BUTTON,
    ("button", 0): BUTTON,
    ("Question", 1): BUTTON,
    ("ask_first", 2): BUTTON,
    ("Menu", 1): MENU,
    ("Picker", 1): MENU,
    ("Option", 1): CHOICE,
    ("Option", 2): CHOICE,
    ("ask_for_text", 0): FORM,
    ("ask_for_text", 1): FORM,
    ("ask_for_text", 2): FORM,
    ("text", 0): "Drawn in a picture: keep it about this short.",
}
DECK_FILES = "About a deck's file, whose fields' names and keywords stay English."
BY_PATH = {
    "bot/art/": "In a picture, or in its alt text.",
    "bot/decks/reader/": DECK_FILES,
    "bot/games/deck_": DECK_FILES,
    "bot/games/normalize": DECK_FILES,
    "bot/games/roundtable/playable": DECK_FILES,
    "bot/games/questathon/slips": DECK_FILES,
    "bot/games/roundtable/slips": DECK_FILES,
    "bot/games/roundtable/references": DECK_FILES,
    "bot/i18n/": "A place in a ranking, of anyone. Most languages use only the form of {n}th.",
}


class Found(NamedTuple):
    text: str | tuple[str, str]
    path: str
    context: str | None = None
    notes: tuple[str, ...] = ()


def in_source(path, source):
    refusals, tree = _family(Refusal), ast.parse(source)
    singular = SINGULAR | refusals
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call) and n.args]
    in_a_refusal = {  # whose words may be given to super().__init__
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name in refusals
        for inner in ast.walk(node)
    }
    roles = {
        inner: ROLES[_name(call), place]
        for call in calls
        for place, argument in enumerate(call.args)
        if (_name(call), place) in ROLES
        for inner in ast.walk(argument)
    }
    general = [note for start, note in BY_PATH.items() if path.startswith(start)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name, where, context = _name(call), f"{path}:{call.lineno}", None
        if name in singular or (name == "__init__" and call in in_a_refusal):
            texts = _literals(call.args[0], where)
        elif name in PLURAL:
            texts = zip(*(_literals(each, where) for each in call.args[:2]), strict=True)
        elif name == "counted":
            context, *forms = (each.value for each in call.args[:3])
            texts = [tuple(forms)]
        elif name == "term" and (texts := _literals(call.args[1], where)):
            [context] = _literals(call.args[0], where)
        else:
            continue
        for text in texts:
            notes = [roles[call]] if call in roles else general
            yield Found(text, path, context, [*notes, *_values(call, text, path)])


def _family(kind):
    return {kind.__name__}.union(*map(_family, kind.__subclasses__()))


def _name(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def _literals(node, where):
    """Either branch of a conditional is a message. Babel's own extractor would join the two."""
    assert not isinstance(node, ast.JoinedStr), f"{where}: an f-string cannot be translated"
    if isinstance(node, ast.IfExp):
        return _literals(node.body, where) + _literals(node.orelse, where)
    return [node.value] if isinstance(node, ast.Constant) and node.value else []


def _values(call, text, path):
    """The code that fills each placeholder, where it says more than the placeholder's name."""
    for keyword in call.keywords:
        code = ast.unparse(keyword.value)
        if f"{{{keyword.arg}}}" not in str(text):
            continue
        if re.fullmatch(r"[A-Z_]+", code):
            value = getattr(import_module(path.removesuffix(".py").replace("/", ".")), code, code)
            yield f"{{{keyword.arg}}} is always {value}"
        elif code != keyword.arg:
            yield f"{{{keyword.arg}}} is {code[:70]}"
