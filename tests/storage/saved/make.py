"""`python -m tests.storage.saved.make NAME`: save a database in today's format as NAME.sql.

Add one for each release that changes a format. Never remake one that has been released.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tests.harness.alone import play_as
from tests.harness.events import Event
from tests.harness.playing import Table, finish_run, press_any, start_run
from tests.harness.server import running
from tests.storage.hosted import custom_deck


async def play_runs(server, rng):
    ann, ben, cat, dan = server.members
    await server.services.library.add(server.guild.id, custom_deck())
    await finish_run(server, ann, await start_run(server, ann), rng)
    boards = {
        ann: await start_run(server, ann),
        ben: await start_run(server, ben, rules="second-wind"),
        cat: await start_run(server, cat, deck="Ours"),
    }
    await server.slash(dan, "questathon daily")
    boards[dan] = server.answers[0]
    for member, board in boards.items():
        for _ in range(3):
            await press_any(server, member, board, rng)


async def play_tables(server, rng):
    pair = server.members[:2]
    await (await Table.start(server, pair, deck="Lunch Break")).play(rng)
    await server.slash(pair[0], "roundtable start", computers=1)
    for rules in ("standard", "full"):
        channel = await server.add_channel(rules, attach_files=False)
        table = await Table.start(server, pair, channel, rules=rules)
        await table.play(rng, until=lambda match: match.turn > 2)
        while not await leave_a_draft(table):
            await table.decide((await table.awaited())[0], rng)


async def leave_a_draft(table):
    """Tick a card without confirming, if the next decision is one that plays cards."""
    member = (await table.awaited())[0]
    decision = (await table.match()).game.decisions()[table.members.index(member)]
    panel = await table.open_panel(member)
    if decision.kind != "play" or not panel.menus:
        return False
    menu = panel.menus[0]
    await table.server.click(member, panel, menu["custom_id"], [menu["options"][0]["value"]])
    return True


async def hold_events(server):
    """A race with a run over, one begun and one to come; a tournament in its second round."""
    ann, ben, cat, _ = server.members
    channel = await server.add_channel("events", attach_files=False)
    race = await Event.race(server, [ann, ben, cat], channel=channel, pace="relaxed")
    await race.run(ann)
    await race.run(ben, moves=5)
    organiser = server.add_member("Olga", manage_events=True)
    entrants = [*server.members, server.add_member("Eve"), organiser]
    options = {"channel": channel, "deck": "Lunch Break", "pace": "relaxed"}
    cup = await Event.create(server, organiser, "tournament", entrants, **options)
    await cup.play_round()
    over, begun = await cup.tables()
    await cup.play_out(over)
    await cup.play_out(begun, 5)
    await cup.catch_up()


async def play_alone(server):
    """A quick game with its Review, another and a daily begun, a puzzle, and DMs switched on."""
    ann, ben, cat, _ = server.members

    async def quick_game(member):
        return await server.press(member, await server.slash(member, "help"), "Quick game")

    game_id = (await play_as(server, panel := await quick_game(ann), "random")).id
    await server.click(ann, panel, f"roundtable:review:{game_id}")
    await quick_game(ben)
    await server.slash(cat, "roundtable daily")
    await server.slash(ann, "questathon puzzle")
    await server.press(ben, await server.slash(ben, "games"), "Tell me by DM")


async def play(file):
    async with running(file, solving=["standard"]) as server:
        await play_runs(server, Random(1))
        await play_tables(server, Random(1))
        await hold_events(server)
        await play_alone(server)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "questbot.db"
        asyncio.run(play(file))
        with closing(sqlite3.connect(file)) as connection:
            dump = "".join(f"{line}\n" for line in connection.iterdump())
    Path(__file__).with_name(f"{sys.argv[1]}.sql").write_text(dump, encoding="utf-8")
