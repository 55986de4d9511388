"""What the first release left behind: its database, the controls in its channels, its records.

The files were saved by that release's own code. Never remake them to pass.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.records import read_record, verify
from cogs.ui.controls import MALFORMED, NOT_UNDERSTOOD
from tests.harness.quick import QUICK
from tests.harness.shown import Shown

FOLDER = Path(__file__).parent
SAVED = json.loads((FOLDER / "0.1.0.json").read_bytes())
DUMP = (FOLDER / "0.1.0.sql").read_text("utf-8")
ID = re.compile(r"\b145607\d{13}\b")  # as the simulation made them
PRIVATE, COMPONENTS_V2 = 1 << 6, 1 << 15
# The verbs whose press changes what is stored, at once.
CHANGING = {"roll", "assign", "wind", "again", "begin", "share", "join", "start", "add", "remove"}
CHANGING |= {"move", "agree", "playon", "back", "resume", "me", "member", "season"}
# These named less than they would do, or are gone.
OUTDATED = {"roundtable:remove", "roundtable:left", "roundtable:end", "questathon:end"}
OUTDATED |= {"erase:member", "erase:season", "decks:remove", "leaderboard:board"}


def name_of(saved):
    return ":".join(saved["control"].split(":")[:2])


async def upgrade(server, database):
    """Put the old database in place, with this simulation's ids, and start the bot on it."""
    members = {each.name: each for each in server.members}
    members["Boss"] = server.add_member("Boss", manage_guild=True, manage_messages=True)
    channels = {old: server.guild.create_text_channel(str(old)) for old in SAVED["channels"]}
    ids = {old: channel.id for old, channel in channels.items()}
    ids |= {old: members[name].id for name, old in SAVED["members"].items()}
    ids[SAVED["server"]] = server.guild.id

    def renumbered(text):
        return ID.sub(lambda found: str(ids.get(int(found[0]), int(found[0]) - 10**9)), text)

    server.database = str(database)
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(renumbered(DUMP))
    await server.env.settle()
    await server.restart()
    return members, channels, renumbered


@pytest.mark.parametrize("saved", SAVED["controls"], ids=name_of)
async def test_an_old_control_works_or_brings_the_present_screen(serve, tmp_path, saved):
    async with serve(decks=[QUICK]) as server:
        members, channels, renumbered = await upgrade(server, tmp_path / "old.db")
        backend = server.env.backend
        flags = COMPONENTS_V2 | (PRIVATE if saved["private"] else 0)
        text = [{"type": 10, "content": "From the first release"}]
        message = backend.create_message(
            channels[saved["channel"]].id, backend.bot_user.id, components=text, flags=flags
        )
        before = await stored(server)

        control, values = renumbered(saved["control"]), saved.get("values")
        await server.click(members[saved["member"]], Shown(message), control, values)

        told = " ".join(answer.text for answer in server.answers)
        assert "can be played here" not in told
        if name_of(saved) in OUTDATED:
            assert await stored(server) == before
            of_a_game = name_of(saved).split(":")[0] in RULEBOOKS
            assert (NOT_UNDERSTOOD if of_a_game else MALFORMED) in told
            return
        assert "not one that I know" not in told
        if name_of(saved).split(":")[1] in CHANGING:
            if await stored(server) == before:  # it may now ask first
                if "Your choice has changed" in told:  # the suggested layout is another now
                    panel = await server.past_results(members[saved["member"]], server.answers[-1])
                    assert panel.confirming
                    return
                [yes] = server.answers[-1].styled(4)
                await server.click(members[saved["member"]], server.answers[-1], yes["custom_id"])
            assert await stored(server) != before
        else:
            assert told.strip() not in ("", "From the first release")


async def stored(server):
    tables = ("games", "standings", "server_decks")
    return [await server.sql(f"SELECT * FROM {table}") for table in tables]


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_default_deck_keeps_its_hash(game):
    assert f"INSERT INTO \"decks\" VALUES('{default_deck(game).content_hash}'" in DUMP


@pytest.mark.parametrize("kind", ["run", "table"])
def test_a_downloaded_record_verifies(kind):
    record = read_record((FOLDER / f"0.1.0-{kind}.record.json").read_text("utf-8"), RULEBOOKS)
    assert record.result
    verify(record)
