"""Every message that a member can see: from the source, the commands and the built-in decks."""

import asyncio
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import discord
from babel.messages import Catalog
from discord import app_commands

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.decks.reader.schema import deck_schema
from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.i18n import CARD, RULES
from bot.storage.opening import open_database
from bot.tasks.workers import Workers
from cogs.ui.locales import is_translated
from tools.catalogues.extraction import Found, in_source
from tools.catalogues.notes import NOTES

ROOT = Path(__file__).parents[2]
SHELL_ONLY = ("bot/cli/", "bot/demo/", "bot/games/simulation.py", "bot/games/records.py")
COMMANDS = "commands"  # the location of descriptions, which Discord limits to 100 characters
CARD_NAME = "Never inflected, and typed in moves: no / + , or ;"


async def _in_commands():
    found = []

    class Collector(app_commands.Translator):
        async def translate(self, string, locale, context):
            if locale is discord.Locale.german and is_translated(context):
                found.append((string.message, context.data))

    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "questbot.db")
        bot = QuestBot(Settings(database=file), await open_database(file), Workers())
        await bot.add_cogs()
        for command in bot.tree.get_commands():
            await command.get_translated_payload(bot.tree, Collector())
        await bot.services.finish_work()
        await bot.services.close()
    return [Found(text, COMMANDS, notes=_describes(owner)) for text, owner in found]


def _describes(owner):
    if isinstance(owner, app_commands.Choice):
        return ["A choice in a command's option."]
    if not isinstance(owner, app_commands.Parameter):
        return [f"Describes /{owner.qualified_name}, in at most 100 characters."]
    fixed = ", ".join(each.name for each in owner.choices if each.name == each.value)
    notes = [f"Describes the option `{owner.name}`, in at most 100 characters."]
    return notes + ([f"Its choices stay English: {fixed}."] if fixed else [])


def _in_deck(deck):
    def found(words, note):
        return Found(words, f"cards/{deck['game']}", CARD, [note])

    yield found(deck["name"], "A deck's name.")
    for kind, cards in deck.items():
        for card in cards if isinstance(cards, list) else ():
            yield found(card["name"], f"One of the {kind}. {CARD_NAME}")
            if card.get("text"):
                yield found(card["text"], f"The line of story on {card['name']}.")


def _descriptions(part):
    """Of a deck's fields. The reader never quotes that of a number which can be left out."""
    if isinstance(part, dict):
        if "description" in part and not ("default" in part and "integer" in json.dumps(part)):
            yield part["description"]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        yield from _descriptions(each)


def _in_game(book):
    note = 'Stands for {rules}, never inflected: word those messages to suit, as in "Rules: ...".'
    for rules in book.rule_sets:
        for name in (rules, rules.capitalize()):
            yield Found(name, f"bot/games/{book.name}", RULES, [note])
    for deck in shipped_decks(book.name):
        yield from _in_deck(json.loads(deck.canonical))
    note = "Describes a field of a deck's file. Words that go in the file stay English."
    for words in _descriptions(deck_schema(book.name)):
        yield Found(words, f"cards/schemas/{book.name}.schema.json", notes=[note])


def _everything():
    for file in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        path = file.relative_to(ROOT).as_posix()
        yield from () if path.startswith(SHELL_ONLY) else in_source(path, file.read_bytes())
    with ThreadPoolExecutor(1) as thread:  # the caller's may be running a loop
        yield from thread.submit(asyncio.run, _in_commands()).result()
    for book in RULEBOOKS.values():
        yield from _in_game(book)


@cache
def template():
    catalogue = Catalog(project="questbot", fuzzy=False)
    for text, path, context, notes in _everything():
        catalogue.add(text, locations=[(path, None)], context=context, auto_comments=notes)
    for note, messages in NOTES.items():
        for text in filter(catalogue.get, messages):
            catalogue[text].auto_comments.insert(0, note)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "58% to" for a placeholder
    return catalogue
