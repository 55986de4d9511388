"""The operator's settings, from the environment and then from `.env`."""

import json
import os
import re
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal, Self, get_args
from unicodedata import normalize

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.decks.textfiles import UnreadableText, decode

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

VARIABLES = {
    "token": "DISCORD_TOKEN",
    "database": "QUESTBOT_DATABASE",
    "decks": "QUESTBOT_DECKS",
    "shard_count": "QUESTBOT_SHARD_COUNT",
    "shard_ids": "QUESTBOT_SHARD_IDS",
    "log_level": "QUESTBOT_LOG_LEVEL",
}
MOST_SHARDS = 10_000
WANTED = {  # in place of pydantic's words
    "shard_count": f"must be a whole number from 1 to {MOST_SHARDS}",
    "log_level": f"must be one of {', '.join(get_args(LogLevel))}",
}
QUOTES = "\"'`“”„‘’«»"
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))  # from pasting

# What python-dotenv would misread: Windows' ways to set a variable, curly or unclosed quotes, and
# the \n and \t of "C:\new\table.db".
DIALECT = re.compile(
    r"^(?:export\s+|set\s+|\$env:)?([\w.-]+\s*=)"
    rf"(?:\s*[{QUOTES}](?:(.*?)[{QUOTES}]\s*(?:#.*)?$|(?:\s*[{QUOTES}])*))?",
    re.IGNORECASE,
)
# Docker's --env-file and systemd's EnvironmentFile pass on the rest of the line as it is.
COMMENTED = re.compile(rf"[{QUOTES}].*[{QUOTES}]\s*#|(?![{QUOTES}])(?:.*\s)?#")
UNEXPANDED = re.compile(r"\$\{.*\}|^\$\w+$|%\w+%")


class SettingsError(Exception):
    """What is wrong with the settings and what to do. It never holds a setting's value."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="QUESTBOT_",
        env_ignore_empty=True,
        populate_by_name=True,
        hide_input_in_errors=True,
        frozen=True,
    )

    token: SecretStr | None = Field(None, validation_alias=VARIABLES["token"])
    database: str = Field("questbot.db", repr=False)  # a URL can hold a password
    decks: Path | None = None
    shard_count: int | None = Field(None, ge=1, le=MOST_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    log_level: LogLevel = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, object]) -> dict[str, object]:
        tidy = {key: _bare(v) if isinstance(v, str) else v for key, v in given.items()}
        return {key: value for key, value in tidy.items() if value != ""}

    @field_validator("token", mode="before")
    @classmethod
    def _token(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        token = _bare(re.sub(r"(?i)^bot(\s+|$)", "", given))
        if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
            raise ValueError(
                "holds a space or a character that no token has; "
                "copy it again from the Bot page of Discord's Developer Portal"
            )
        return token or None

    @field_validator("database")
    @classmethod
    def _database(cls, given: str) -> str:
        scheme, is_url, rest = given.partition("://")
        if is_url and scheme.lower() in ("postgresql", "postgres"):
            return f"{scheme.lower()}://{rest}"
        # A mistyped URL must not become the name of a new SQLite file, password and all.
        if is_url or re.match(r"(?i)(postgres(ql)?|sqlite3?)(:|//)|.*\b(host|password)=", given):
            raise ValueError("must be a file's path, such as questbot.db, or a postgresql:// URL")
        if UNEXPANDED.search(given) and not _exists(given):
            raise ValueError("names another variable, which is not expanded; write out its value")
        return os.path.expanduser(given)  # noqa: PTH111 (Path would respell the rest)

    @field_validator("decks")
    @classmethod
    def _decks(cls, given: Path | None) -> Path | None:
        return given and Path(os.path.expanduser(given))  # noqa: PTH111 (Path can raise)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _shard_ids(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        ids: set[int] = set()
        for part in given.strip("[], ").split(","):
            span = re.fullmatch(r"\s*([0-9]{1,5})\s*(?:[-–]\s*([0-9]{1,5})\s*)?", part)
            if not span or int(span[1]) > int(span[2] or span[1]):
                raise ValueError("must list shards, such as 0,1 or 0-3")
            ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return tuple(sorted(ids))

    @field_validator("log_level", mode="before")
    @classmethod
    def _log_level(cls, given: object) -> str:
        return normalize("NFKC", str(given)).upper()

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise ValueError(
                "QUESTBOT_SHARD_IDS needs QUESTBOT_SHARD_COUNT; "
                "set that to the number of shards in all processes together"
            )
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            raise ValueError(
                f"QUESTBOT_SHARD_IDS must be from 0 to {self.shard_count - 1}, "
                "one less than QUESTBOT_SHARD_COUNT"
            )
        return self


def load_settings() -> Settings:
    """Settings from the environment, then from `.env` in the working directory."""
    _refuse_comments()
    file = Path(".env")
    saved = _read_env_file(file) if file.is_file() else {}
    given = {
        field: saved[variable]
        for field, variable in VARIABLES.items()
        if variable in saved and not _bare(os.environ.get(variable, ""))
    }
    try:
        settings = Settings(**given)  # type: ignore[arg-type]
    except ValidationError as error:
        raise SettingsError(_explain(error)) from None
    if Path(".env.txt").is_file() and (settings.token is None or not file.is_file()):
        raise SettingsError(
            "Found .env.txt, but settings are read from .env. Notepad adds the .txt and Windows "
            "hides it: rename the file to .env."
        )
    return settings


def _refuse_comments() -> None:
    """Cutting one off would be a guess, since a file's name can hold a # too."""
    problems = [
        f"{name.upper()} holds a # comment, which Docker's --env-file and systemd pass on as part "
        "of the value. Move the comment to a line of its own, or put a name with a # in quotes."
        for name, value in os.environ.items()
        if name.upper() in VARIABLES.values()
        and COMMENTED.match(value.strip())
        and not _exists(_bare(value))
    ]
    if problems:
        raise SettingsError("\n".join(problems))


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111 (Path can raise)


def _explain(error: ValidationError) -> str:
    lines = []
    for problem in error.errors():
        field = str(problem["loc"][0]) if problem["loc"] else ""
        cause = WANTED.get(field, problem["msg"].removeprefix("Value error, "))
        lines.append(f"{VARIABLES.get(field, field)} {cause}.".lstrip())
    return "\n".join(lines)


def _read_env_file(file: Path) -> dict[str, str]:
    try:
        text = decode(file.read_bytes(), "replace")
    except OSError as error:
        raise SettingsError(f".env cannot be read: {error.strerror}.") from None
    except UnreadableText as error:
        raise SettingsError(f".env: {error}.") from None
    saved: dict[str, str] = {}
    lines: dict[str, int] = {}
    for number, line in enumerate(text.translate(INVISIBLE).split("\n"), 1):
        try:
            variable, value = _assignment(line.strip())
            if value and saved.setdefault(variable, value) != value:
                raise ValueError(f"{variable} is set a second time; keep one of the two lines")
        except ValueError as error:
            raise SettingsError(f".env, line {number}: {error}.") from None
        lines[variable] = number
    # Other programs may share the file, so a strange name matters only if it resembles a gap.
    unset = [name for name in VARIABLES.values() if name not in saved and not os.environ.get(name)]
    for variable, number in lines.items():
        near = get_close_matches(variable, VARIABLES.values(), n=1, cutoff=0.85)
        if near and near[0] != variable and near[0] in unset:
            raise SettingsError(f".env, line {number}: no such setting; did you mean {near[0]}?")
    return saved


def _assignment(line: str) -> tuple[str, str]:
    """A line's variable and value. The value is empty unless the line sets one of ours."""
    line = DIALECT.sub(lambda found: found[1] + _escaped(found[2]), line)
    variable, value, _, malformed = next(parse_stream(StringIO(line or "#")))
    if malformed or (variable and value is None):
        raise ValueError("write NAME=value on one line, as in .env.example, or begin it with #")
    variable = (variable or "").upper()
    value = _bare(value) if value and variable in VARIABLES.values() else ""
    if "\ufffd" in value:
        raise ValueError("the text is in a legacy encoding, such as ANSI; save the file as UTF-8")
    return variable, value


def _escaped(value: str | None) -> str:
    return json.dumps(value, ensure_ascii=False) if value else ""


def _bare(value: str) -> str:
    return value.translate(INVISIBLE).strip().strip(QUOTES).strip()
