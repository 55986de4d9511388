import itertools
from contextlib import asynccontextmanager

import pytest

from cogs.ui import height, sender
from tests.harness.databases import fresh_postgres
from tests.harness.events import Event
from tests.harness.quick import QUICK

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy")
on_both_databases = pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def database(request, tmp_path):
    if getattr(request, "param", None) == "postgres":
        with fresh_postgres() as url:
            yield url
    else:
        yield tmp_path / "questbot.db"


@pytest.fixture(autouse=True)
def seeded_rounds(monkeypatch):
    seeds = itertools.count(1000)
    for module in ("rounds", "games"):
        monkeypatch.setattr(f"bot.competitions.{module}.new_seed", lambda: f"{next(seeds):032x}")


@pytest.fixture(autouse=True)
def every_screen_fits_a_phone(monkeypatch):
    compose, too_tall = sender.compose, []

    def measured(screen, drawing, **options):
        ours = any(mark in str(screen.blocks[0]) for mark in ("🏁", "🏆", "Standings", "Compet"))
        if ours and height.height(screen) > 640:
            too_tall.append(screen)
        return compose(screen, drawing, **options)

    monkeypatch.setattr(sender, "compose", measured)
    yield
    assert too_tall == []


@pytest.fixture
def held(serve):
    @asynccontextmanager
    async def hold(entrants, kind="tournament", *, pictures=False, **options):
        async with serve(names=NAMES[:entrants], decks=[QUICK], pictures=pictures) as server:
            server.olga = server.add_member("Olga", manage_events=True, manage_messages=True)
            options.setdefault("deck", QUICK.name)
            yield server, await Event.create(server, server.olga, kind, server.members, **options)

    return hold
