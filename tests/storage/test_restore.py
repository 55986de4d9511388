"""The manual's steps for PostgreSQL, run as written by its administrator."""

import os
import re
import secrets
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.storage.database import UnusableDatabase
from bot.storage.opening import open_database
from tests.harness.databases import SERVER, administer, contents, needs_postgres, opened, rows
from tests.storage.hosted import fill, finish_all
from tools.cluster import programs

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("hosting.md", "backups.md"))

pytestmark = needs_postgres


def steps(first_word):
    return re.search(rf"```sh\n({first_word} .*?)```", MANUAL, re.DOTALL)[1]


class Administrator:
    """The bot's user and databases get names of their own, since the server is shared."""

    def __init__(self, folder):
        self.folder, self.server = folder, urlsplit(SERVER)
        self.name = f"test_{secrets.token_hex(8)}"

    def run(self, script):
        script = script.replace("questbot", self.name).replace("restored", f"{self.name}_restored")
        subprocess.run(
            ["sh", "-ec", script],
            cwd=self.folder,
            env={
                "PATH": f"{programs()}:{os.environ['PATH']}",
                "PGHOST": self.server.hostname,
                "PGPORT": str(self.server.port),
                "PGUSER": self.server.username,
                "PGPASSWORD": self.server.password,
            },
            input=b"secret\nsecret\n",
            start_new_session=True,  # so that the password is not asked for at the terminal
            check=True,
        )

    def bots_url(self, suffix=""):
        host = f"{self.server.hostname}:{self.server.port}"
        return f"postgresql://{self.name}:secret@{host}/{self.name}{suffix}"


@pytest.fixture
def admin(tmp_path):
    admin = Administrator(tmp_path)
    admin.run(steps("createuser"))
    yield admin
    for database in (admin.name, f"{admin.name}_restored"):
        administer(SERVER, f"DROP DATABASE IF EXISTS {database} WITH (FORCE)")
    administer(SERVER, f"DROP ROLE {admin.name}")


async def test_the_bot_plays_on_in_a_restored_database_that_it_owns(admin):
    async with opened(admin.bots_url()) as db:
        await fill(db)
        async with db.transaction() as tx:
            await tx.execute("UPDATE posts SET shown = wanted, due_at = NULL")
        before = await contents(db)
    admin.run(steps("pg_dump"))
    async with opened(admin.bots_url("_restored")) as db:
        assert await contents(db) | {"posts": None} == before | {"posts": None}
        assert await rows(
            db,
            "SELECT MAX(shown), COUNT(posts.due_at) > 0"
            " FROM posts JOIN games USING (id) WHERE slot IS NOT NULL",
        ) == [(0, True)]
        assert {match.over for match in await finish_all(db)} == {True}
        async with db.transaction() as tx:
            await tx.execute("ALTER TABLE games ADD COLUMN later TEXT")  # as a migration would


async def test_tables_restored_as_the_administrators_own_are_named_as_the_cause(admin):
    async with opened(admin.bots_url()):
        pass
    admin.run(steps("pg_dump").replace("--role=questbot", ""))
    with pytest.raises(UnusableDatabase, match=f"belong to .* --role={admin.name}"):
        await open_database(admin.bots_url("_restored"))
