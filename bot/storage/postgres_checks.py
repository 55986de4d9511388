"""Why the bot cannot use a PostgreSQL database, and what the operator can do about it."""

import re
import socket
import ssl

import asyncpg

from bot.storage.database import UnusableDatabase
from bot.storage.tables import TABLES

MALFORMED = (
    "The PostgreSQL address is malformed. Write it as "
    "postgresql://user:password@host:5432/name, with special characters %-encoded."
)
DROPPED = asyncpg.ConnectionDoesNotExistError
# By the server's words, because PgBouncer gives all its refusals the same code.
REMEDIES = {
    "startup parameter|configuration parameter": "Take it out of QUESTBOT_DATABASE.",
    "statement pooling": "Set PgBouncer's pool_mode to transaction or session.",
    "too many|no more connections|slots are reserved": (
        "Raise the server's limit on connections, or close some."
    ),
    "pg_hba": "Allow this machine and user in pg_hba.conf, or set the sslmode that it asks for.",
    "permission denied": "Make the bot's user the database's owner.",
    "database system is": "Try again shortly.",
}


def cause(error: Exception) -> str:
    """Without the row or the value that it may quote, which could be a seed or a hand."""
    if isinstance(error, asyncpg.DataError):
        return "a value does not fit its column"
    return str(error).partition("\n")[0] or type(error).__name__


def explain_failed_connection(error: Exception) -> str:
    said = cause(error)
    remedy = next((each for words, each in REMEDIES.items() if re.search(words, said)), None)
    match error:
        case asyncpg.PostgresError() if remedy or not isinstance(error, DROPPED):
            remedy = remedy or "Check the user, password and database name in QUESTBOT_DATABASE."
            return f"PostgreSQL refused the connection ({said}). {remedy}"
        case ssl.SSLError() | ConnectionError() | asyncpg.ClientConfigurationError() if (
            "ssl" in said.lower() or "certificate" in said
        ):
            return (
                f"No encrypted connection to PostgreSQL could be made ({said}). "
                "Check sslmode and sslrootcert in QUESTBOT_DATABASE, and the server's certificate."
            )
        case ValueError() | IndexError() | OverflowError():
            return MALFORMED  # its own message can quote part of the password
        case socket.gaierror():
            return "PostgreSQL's host name was not found. Check its spelling in QUESTBOT_DATABASE."
        case TimeoutError():
            return "PostgreSQL did not answer in time. Check the host, the port and any firewall."
        case FileNotFoundError() | PermissionError():
            return (
                f"A file that the connection needs cannot be opened ({error.strerror}). Check any "
                "certificate or socket that QUESTBOT_DATABASE names, and that the server is up."
            )
    return (
        f"PostgreSQL could not be reached ({said}). "
        "Check that it is running, and check the host and port in QUESTBOT_DATABASE."
    )


async def require_fitness(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    [(user, may_create, read_only, encoding)] = await connection.fetch(
        "SELECT current_user, has_schema_privilege(current_schema(), 'CREATE'),"
        " current_setting('transaction_read_only'), current_setting('server_encoding')"
    )
    if not may_create:
        raise UnusableDatabase(
            "This PostgreSQL user may not create tables. Make it the database's owner."
        )
    if read_only == "on":
        raise UnusableDatabase("This PostgreSQL database is read-only. Name the primary.")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise UnusableDatabase(
            f"This PostgreSQL database is in {encoding}, which cannot hold every member's "
            "name. Create one with: createdb --encoding=UTF8 --template=template0"
        )
    for table, owner in await connection.fetch(
        "SELECT tablename, tableowner FROM pg_tables WHERE schemaname = current_schema() AND NOT"
        " has_table_privilege(format('%I.%I', schemaname, tablename), 'UPDATE')"
    ):
        if table in TABLES:
            raise UnusableDatabase(
                f"The tables belong to {owner}, and {user} may not write to them. If they were "
                f"restored, restore them again with: pg_restore --no-owner --role={user}"
            )
