"""Every message that a member can see: from the source, the commands and the built-in decks."""

import ast
import asyncio
import json
import tempfile
from functools import cache
from pathlib import Path

import discord
from babel.messages import Catalog
from discord import app_commands

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.games.contract import Refusal
from bot.storage.opening import open_database
from bot.tasks.workers import Workers
from cogs.ui.locales import is_translated

ROOT = Path(__file__).parents[2]
SHELL_ONLY = ("bot/cli/", "bot/demo/", "bot/games/simulation.py")
SINGULAR, PLURAL = {"tr", "public_tr", "mark", "phrase"}, {"plural", "plural_phrase"}
COMMANDS = "commands"  # the location of descriptions, which Discord limits to 100 characters


def _family(kind):
    return {kind.__name__}.union(*map(_family, kind.__subclasses__()))


def _literals(node, where):
    """Either branch of a conditional is a message. Babel's own extractor would join the two."""
    assert not isinstance(node, ast.JoinedStr), f"{where}: an f-string cannot be translated"
    if isinstance(node, ast.IfExp):
        return _literals(node.body, where) + _literals(node.orelse, where)
    return [node.value] if isinstance(node, ast.Constant) and node.value else []


def _in_source(path):
    singular = SINGULAR | _family(Refusal)
    calls = ast.walk(ast.parse((ROOT / path).read_bytes()))
    calls = [node for node in calls if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        where = f"{path}:{call.lineno}"
        if name in singular or (name == "self" and path == "bot/i18n/__init__.py"):
            yield from _literals(call.args[0], where)
        elif name in PLURAL:
            yield from zip(*(_literals(each, where) for each in call.args[:2]), strict=True)


async def _in_commands():
    found = []

    class Collector(app_commands.Translator):
        async def translate(self, string, locale, context):
            if locale is discord.Locale.german and is_translated(context):
                found.append(string.message)

    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "questbot.db")
        bot = QuestBot(Settings(database=file), await open_database(file), Workers())
        await bot.add_cogs()
        for command in bot.tree.get_commands():
            await command.get_translated_payload(bot.tree, Collector())
        await bot.services.wind_down()
        await bot.services.close()
    return found


def _in_deck(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(each, dict | list):
            yield from _in_deck(each)
        elif key in ("name", "text") and each:
            yield each


@cache
def template():
    catalogue = Catalog(project="questbot", fuzzy=False)
    for file in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        path = file.relative_to(ROOT).as_posix()
        for message in () if path.startswith(SHELL_ONLY) else _in_source(path):
            catalogue.add(message, locations=[(path, None)])
    for message in asyncio.run(_in_commands()):
        catalogue.add(message, locations=[(COMMANDS, None)])
    for game in RULEBOOKS:
        for deck in shipped_decks(game):
            for message in _in_deck(json.loads(deck.canonical)):
                catalogue.add(message, locations=[(f"cards/{game}", None)], context="card")
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "58% to" for a placeholder
    return catalogue
