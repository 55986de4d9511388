"""Reading a slash command from one line of text, with or without its options' names.

A `name` is in the member's language, and a `key` is what the bot knows it by. Either may be typed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from simcord.enums import OptionType

from bot.demo.demo import Refused
from bot.demo.guild import Guild
from bot.demo.simulation.interactions import Member
from bot.demo.simulation.world import Json
from bot.demo.web.languages import localized

NOT_A_COMMAND = "The bot cannot read chat. Type / to list its commands, or try /help."
NESTED = (OptionType.SUBCOMMAND, OptionType.SUBCOMMAND_GROUP)
LONGEST_CHOICE = 12  # words
YES_OR_NO = {"True": True, "False": False}
SYNONYMS = {"yes": "true", "no": "false"}


@dataclass(frozen=True)
class Option:
    spec: Json  # as the bot registered it
    choices: dict[str, Any] | None  # values by name, if it takes nothing else
    locale: str

    @property
    def key(self) -> str:
        return str(self.spec["name"])

    @property
    def name(self) -> str:
        return localized(self.spec, "name", self.locale)

    @property
    def description(self) -> str:
        return localized(self.spec, "description", self.locale)

    @property
    def required(self) -> bool:
        return bool(self.spec.get("required"))

    @property
    def is_file(self) -> bool:
        return bool(self.spec["type"] == OptionType.ATTACHMENT)

    @property
    def is_text(self) -> bool:
        return self.choices is None and self.spec["type"] == OptionType.STRING

    def read(self, typed: str) -> Any:
        """The value that these words stand for, if they stand for one."""
        if self.choices is not None:
            wanted = typed.casefold().lstrip("@#")
            if self.spec["type"] == OptionType.BOOLEAN:
                wanted = SYNONYMS.get(wanted, wanted)
            untranslated = [(each["name"], each["value"]) for each in self.spec.get("choices", [])]
            names = [*self.choices.items(), *untranslated]
            return next((v for name, v in names if wanted in (name.casefold(), str(v))), None)
        if self.spec["type"] == OptionType.INTEGER:
            return int(typed) if re.fullmatch(r"[-+]?\d{1,15}", typed) else None
        if self.spec["type"] == OptionType.NUMBER:
            return float(typed) if re.fullmatch(r"[-+]?\d{1,15}(\.\d+)?", typed) else None
        return typed if self.is_text else None

    def value(self, typed: str) -> Any:
        value, spec = self.read(typed), self.spec
        if value is None:
            wanted = f"one of: {', '.join(self.choices)}" if self.choices else "a number"
            raise Refused(f"“{typed}” will not do for {self.name}, which takes {wanted}.")
        size, limit, unit = (
            (len(value), "length", " characters") if self.is_text else (value, "value", "")
        )
        if (least := spec.get(f"min_{limit}")) is not None and size < least:
            raise Refused(f"The least for {self.name} is {least}{unit}.")
        if (most := spec.get(f"max_{limit}")) is not None and size > most:
            raise Refused(f"The most for {self.name} is {most}{unit}.")
        return value


@dataclass(frozen=True)
class Command:
    key: str  # with its group, as in "questathon roll"
    name: str
    description: str
    options: list[Option]


@dataclass
class Line:
    """A command and the words for its options, in the order in which they were typed."""

    command: Command
    typed: dict[str, str]
    spare: str  # words that fit no option

    @property
    def unused(self) -> list[Option]:
        return [option for option in self.command.options if option.name not in self.typed]

    def values(self) -> dict[str, Any]:
        """By key, of all but a file, which is sent beside the line."""
        options = [option for option in self.command.options if not option.is_file]
        if self.spare:
            unused = [option for option in self.unused if not option.is_file]
            if len(unused) == 1 or (unused and unused[0].required):
                unused[0].value(self.spare)  # which says what it takes
            names = ", ".join(option.name for option in self.command.options)
            has = f"Its options are: {names}." if names else "It has none."
            raise Refused(f"“{self.spare}” fits no option of /{self.command.name}. {has}")
        return {o.key: o.value(self.typed[o.name]) for o in options if self.typed.get(o.name)}


def commands_for(guild: Guild, member: Member, channel_id: int) -> list[Command]:
    roots = guild.world.chats.commands(member.id, channel_id)
    locale = guild.world.locale(member.id)
    return [
        Command(
            " ".join(each["name"] for each in path),
            " ".join(localized(each, "name", locale) for each in path),
            localized(path[-1], "description", locale),
            [Option(o, _choices(o, guild, member), locale) for o in path[-1].get("options", [])],
        )
        for root in roots
        for path in _paths(root)
    ]


def _paths(spec: Json) -> Iterator[list[Json]]:
    """From a command or a group down to each command in it."""
    inner = [each for each in spec.get("options", []) if each["type"] in NESTED]
    if not inner:
        yield [spec]
    for each in inner:
        yield from ([spec, *path] for path in _paths(each))


def _choices(spec: Json, guild: Guild, member: Member) -> dict[str, Any] | None:
    match spec["type"]:
        case OptionType.BOOLEAN:
            return YES_OR_NO
        case OptionType.USER:
            names = guild.people()
        case OptionType.ROLE:
            names = guild.roles()
        case OptionType.MENTIONABLE:
            names = guild.people() | guild.roles()
        case OptionType.CHANNEL:
            names = guild.places(member, spec.get("channel_types"))
        case _:
            locale, listed = guild.world.locale(member.id), spec.get("choices", [])
            return {localized(each, "name", locale): each["value"] for each in listed} or None
    return {name: each for each, name in names.items()}


def read_line(text: str, commands: list[Command]) -> Line | None:
    """None unless it begins with a whole command."""
    for words, command in [*((c.name, c) for c in commands), *((c.key, c) for c in commands)]:
        name = r"\s+".join(map(re.escape, words.split()))
        if found := re.match(rf"\s*/{name}(?:\s|$)", text, re.IGNORECASE):
            return _read_options(command, text[found.end() :])
    return None


def hint(text: str, commands: list[Command]) -> str:
    """For a line that is not a command."""
    words = " ".join(text.casefold().split())
    if not words.startswith("/"):
        meant = read_line(f"/{words}", commands)
        return f"Commands begin with a slash: /{meant.command.name}" if meant else NOT_A_COMMAND
    if matching(text, commands):
        return "That is only part of a command. Pick one from the list."
    names = [f"/{command.name}" for command in commands]
    near = get_close_matches(" ".join(words.split()[:2]), names, n=1)
    advice = f"Did you mean {near[0]}?" if near else "Type / to list them all."
    return f"There is no such command. {advice}"


def matching(text: str, commands: list[Command]) -> list[Command]:
    """Those whose names hold every word typed so far. Any that begin so come first."""
    typed = text.casefold().strip().removeprefix("/")
    found = [c for c in commands if all(word in f"{c.name} {c.key}" for word in typed.split())]
    return sorted(found, key=lambda each: not each.name.startswith(typed))


def _read_options(command: Command, text: str) -> Line:
    options = {o.key: o for o in command.options} | {o.name: o for o in command.options}
    text = " ".join(text.split())
    unnamed, named = _split(text, options)
    line, words = Line(command, {}, ""), unnamed.split()
    for option, typed in named:
        given = typed.split()
        taken = len(given) if option.is_text else _leading(option, given) or len(given)
        line.typed[option.name] = " ".join(given[:taken])
        words += given[taken:]
    _place(line, words)
    return line


def _split(text: str, options: dict[str, Option]) -> tuple[str, list[tuple[Option, str]]]:
    """The words before any option's name, then each named option with its words."""
    names = "|".join(map(re.escape, options)) or "(?!)"
    unnamed, *parts = re.split(rf"((?:^|\s)({names})\s*:)", text, flags=re.IGNORECASE | re.ASCII)
    named: list[tuple[Option, str]] = []
    for label, name, words in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        option = options[name.lower()]
        repeated = any(option is earlier for earlier, _ in named)
        # A text may hold what looks like an option, as in `deck: House rules: short`.
        if named and named[-1][0].is_text and (repeated or not _could_be(option, words)):
            named[-1] = named[-1][0], named[-1][1] + label + words
        else:
            named.append((option, words))
    return unnamed, named


def _could_be(option: Option, words: str) -> bool:
    """Whether those words begin with a value for it, or with part of one."""
    first = next(iter(words.casefold().split()), "").lstrip("@#")
    if option.choices is None or _leading(option, words.split()):
        return True
    return any(first in name.casefold() for name in option.choices)


def _place(line: Line, words: list[str]) -> None:
    """Words go to the first option that knows them, and the rest to the first that takes any."""
    rest: list[str] = []
    # Where a command is about its text, such as a list of cards, no word is taken out of it.
    whole = line.unused[:1] == line.command.options[:1] and any(o.is_text for o in line.unused[:1])
    while words and not whole:
        option = next((o for o in line.unused if not o.is_text and _leading(o, words)), None)
        taken = _leading(option, words) if option else 1
        if option:
            line.typed[option.name] = " ".join(words[:taken])
        else:
            rest.append(words[0])
        words = words[taken:]
    line.spare = " ".join(rest + words)
    # A slip in a required option must not pass for the text of a later one.
    taker = next((o for o in line.unused if o.is_text or o.required), None)
    if line.spare and taker and taker.is_text:
        line.typed[taker.name], line.spare = line.spare, ""


def _leading(option: Option, words: list[str]) -> int:
    """How many of the first words make a value for the option."""
    sizes = range(min(len(words), LONGEST_CHOICE), 0, -1)
    return next((size for size in sizes if option.read(" ".join(words[:size])) is not None), 0)
