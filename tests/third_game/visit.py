"""Run in the copy of the tree: plays the new game, and uses all that should come with it."""

import asyncio
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from bot.decks.reader import read_deck
from bot.decks.trial import examine
from bot.matches.deadlines import TIMINGS
from tests.harness.server import running


async def visit():
    async with running("questbot.db", pictures=True) as server:
        ann, ben, *_ = server.members
        await server.press(ben, await server.slash(ann, "threedice"), "Join")
        await server.press(ann, server.board(), "Start")
        await server.wait(30)
        assert server.notices()[0].text.startswith(f"<@{ann.id}>")
        for member in [ann, ben] * 3:
            panel = await server.press(member, server.board(), "My hand")
            await server.press(member, panel, "Roll")
            await server.restart()
        totals = server.board().text
        assert "Three Dice**\n1st **" in (await server.slash(ann, "leaderboard")).text
        assert "/1" in (await server.slash(ann, "leaderboard", game="threedice")).text
        assert "Against Ben" in (await server.slash(ann, "stats")).text
        assert "Three Dice is for two" in (await server.slash(ann, "help")).text
        assert "Roll three times" in (await server.slash(ann, "help", topic="threedice")).text
        assert "does nothing" in (await server.slash(ann, "card", name="horseshoe")).text
        assert "Lucky" in (await server.slash(ann, "decks list")).text

        replay = await server.slash(ann, "replay", game=str((await server.match()).id))
        assert totals in (await server.press(ann, replay, "End")).text
        record = server.download(await server.press(ann, replay, "Record"))

        idle = await server.slash(ben, "threedice")
        await server.wait(TIMINGS["live"].lobby)
        assert "This lobby is closed" in idle.text
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql("SELECT member_id FROM results") == [(ben.id,)]
        return record


Path("record.json").write_bytes(asyncio.run(visit()))
assert "Verified: Three Dice" in CliRunner().invoke(app, ["verify", "record.json"]).output
deck = read_deck(Path("cards/threedice.json").read_bytes())
assert deck.name == "Lucky"
assert examine(deck)
Path("odd.json").write_text(deck.model_copy(update={"charms": deck.charms[:1]}).canonical)
assert "cannot share an odd number" in CliRunner().invoke(app, ["check-deck", "odd.json"]).output
simulated = CliRunner().invoke(app, ["simulate", "threedice", "--seats", "random,random"])
assert simulated.exit_code == 0, simulated.output
