"""The operator's settings, from the environment and then from `.env`."""

import os
import re
import unicodedata
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.i18n.letters import as_typed, without_strays

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]

VARIABLES = {
    "token": "DISCORD_TOKEN",
    "database": "QUESTBOT_DATABASE",
    "decks": "QUESTBOT_DECKS",
    "shard_count": "QUESTBOT_SHARD_COUNT",
    "shard_ids": "QUESTBOT_SHARD_IDS",
    "log_level": "QUESTBOT_LOG_LEVEL",
    "backups": "QUESTBOT_BACKUPS",
    "monitor": "QUESTBOT_MONITOR",
    "error_channel": "QUESTBOT_ERROR_CHANNEL",
    "support_url": "QUESTBOT_SUPPORT_URL",
}
MOST_SHARDS = 10_000
LONGEST_URL = 200
WANTED = {  # in place of pydantic's words
    "shard_count": f"must be a whole number from 1 to {MOST_SHARDS}",
    "log_level": f"must be one of {', '.join(get_args(LogLevel))}",
    "error_channel": "must be a channel's id, which is a number; in Discord, use Copy Channel ID",
}
QUOTES = "\"'`“”„‘’«»"
ENV_FILE, ENCODING = Path(".env"), "utf-8-sig"

# Docker's --env-file and systemd's EnvironmentFile pass on the rest of the line as it is.
COMMENTED = re.compile(rf"[{QUOTES}].*[{QUOTES}]\s*#|(?![{QUOTES}])(?:.*\s)?#")
UNEXPANDED = re.compile(r"\$\{.*\}|^\$\w+$|%\w+%")
NOT_EXPANDED = "names another variable, which is not expanded; write out its value"


class SettingsError(Exception):
    """What is wrong with the settings and what to do. It never holds a setting's value."""


class Address(NamedTuple):
    host: str
    port: int


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="QUESTBOT_",
        extra="ignore",  # other programs may share the file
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
    backups: str | None = None  # a folder, or "off". By default they go beside the database.
    monitor: Annotated[Address | None, NoDecode] = None
    error_channel: int | None = Field(None, ge=1, lt=2**63)
    support_url: str | None = None

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        """Blank values go before the sources are merged, or one would hide what .env says."""
        environment, file = sources["env_settings"], sources["dotenv_settings"]
        for source in (environment, file):
            values = {name: _bare(value or "") for name, value in source.env_vars.items()}
            source.env_vars = {name: value for name, value in values.items() if value}
        return sources["init_settings"], environment, file

    @field_validator("token", mode="before")
    @classmethod
    def _token(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        token = _bare(re.sub(r"(?i)^bot(\s+|$)", "", _bare(as_typed(given))))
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
            raise ValueError(NOT_EXPANDED)
        return _path(given)

    @field_validator("decks")
    @classmethod
    def _decks(cls, given: Path | None) -> Path | None:
        return given and Path(_path(str(given)))

    @field_validator("backups")
    @classmethod
    def _backups(cls, given: str | None) -> str | None:
        if given and given.lower() in ("off", "no", "none", "false", "0"):
            return "off"
        if given and given.lower() in ("on", "yes", "true", "1"):
            return None
        if given and UNEXPANDED.search(given) and not _exists(given):
            raise ValueError(NOT_EXPANDED)
        return given and _path(given)

    @field_validator("monitor", mode="before")
    @classmethod
    def _monitor(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        found = re.fullmatch(r"(?:(?:([\w.-]{1,253})|\[([0-9a-fA-F:]+)\])?:)?([0-9]{1,5})", given)
        if not found or not 0 < int(found[3]) < 2**16:
            raise ValueError("must be an address and a port, such as 127.0.0.1:9100")
        return Address(found[1] or found[2] or "127.0.0.1", int(found[3]))

    @field_validator("support_url")
    @classmethod
    def _support_url(cls, given: str | None) -> str | None:
        link = r"https?://[\w.-]+(:\d+)?([/?#][\w.~/?#=&%+:@-]*)?"
        if given and (len(given) > LONGEST_URL or not re.fullmatch(link, given, re.ASCII)):
            raise ValueError(
                f"must be a link that begins with https:// and has at most {LONGEST_URL} "
                "characters, none of them a space or a bracket"
            )
        return given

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
        return as_typed(str(given)).upper()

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
    try:
        if ENV_FILE.is_file():
            _refuse_lost_lines()
        settings = Settings(_env_file=ENV_FILE, _env_file_encoding=ENCODING)
    except OSError as error:
        raise SettingsError(f".env cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SettingsError(".env is not in UTF-8. Save it as plain text in UTF-8.") from None
    except ValidationError as error:
        raise SettingsError(_explain(error)) from None
    if Path(".env.txt").is_file() and (settings.token is None or not ENV_FILE.is_file()):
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


def _refuse_lost_lines() -> None:
    """python-dotenv skips a line that it cannot use, and the bot would open a new database."""
    with ENV_FILE.open(encoding=ENCODING) as file:
        lines = [line for line in parse_stream(file) if line.key or line.error]
    named = {(line.key or "").upper() for line in lines}
    unset = [name for name in VARIABLES.values() if name not in named and not os.getenv(name)]
    values: dict[str, str] = {}
    for key, value, (text, first_line), _ in lines:
        name = (key or "").upper()
        if value is None or not re.fullmatch(r"[\w.-]+", name):
            cause = "write NAME=value on one line, as in .env.example, and save the file as UTF-8."
        elif name not in VARIABLES.values():
            near = get_close_matches(name, VARIABLES.values(), n=1, cutoff=0.85)
            if not near or near[0] not in unset:
                continue
            cause = f"no such setting; did you mean {near[0]}?"
        elif "${" in value:
            cause = f"{name} {NOT_EXPANDED}."
        elif values.get(name) and values[name] != value:
            cause = f"{name} is set a second time; keep one of the two lines."
        else:
            values[name] = value
            continue
        number = first_line + text.removesuffix(text.lstrip()).count("\n")  # after blank lines
        raise SettingsError(f".env, line {number}: {cause}")


def _path(given: str) -> str:
    if any(unicodedata.category(c) in ("Cc", "Cf") for c in given) and not _exists(given):
        raise ValueError(
            r"holds an invisible character. Between double quotes, \n and \t are a line break and "
            "a tab: type the path again without quotes"
        )
    return os.path.expanduser(given)  # noqa: PTH111 (Path would respell the rest)


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111 (Path can raise)


def _explain(error: ValidationError) -> str:
    lines = []
    for problem in error.errors():
        field = str(problem["loc"][0]) if problem["loc"] else ""
        cause = WANTED.get(field, problem["msg"].removeprefix("Value error, "))
        lines.append(f"{VARIABLES.get(field, field)} {cause}.".lstrip())
    return "\n".join(lines)


def _bare(value: str) -> str:
    return without_strays(value).strip().strip(QUOTES).strip()
