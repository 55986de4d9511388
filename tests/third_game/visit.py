"""Run in the copy of the tree: plays the new game, and uses all that should come with it."""

import asyncio
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from bot.decks.reader import read_deck
from bot.decks.trial import examine
from bot.hosting.deadlines import IDLE_RUN
from tests.harness.server import running


async def visit():
    async with running("questbot.db", pictures=True) as server:
        ann, ben, *_ = server.members
        board = await server.slash(ann, "threedice")
        for _ in range(3):
            await server.press(ann, board, "Roll")
            await server.restart()
        score = board.text.split()[1]
        assert (
            f"Three Dice, standard**\n1st **Ann** (you) · {score} points"
            in (await server.slash(ann, "leaderboard")).text
        )
        assert f"best {score}" in (await server.slash(ann, "stats")).text
        assert "Roll three times" in (await server.slash(ann, "help", topic="threedice")).text
        assert "does nothing" in (await server.slash(ann, "card", name="horseshoe")).text
        assert "Lucky" in (await server.slash(ann, "decks list")).text

        replay = await server.slash(ann, "replay", game=str((await server.match()).id))
        assert f"Total {score}" in (await server.press(ann, replay, "End")).text
        record = server.download(await server.press(ann, replay, "Record"))

        idle = await server.slash(ben, "threedice")
        await server.wait(IDLE_RUN)
        assert idle.buttons == []
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql("SELECT member_id FROM results") == [(ben.id,)]
        return record


Path("record.json").write_bytes(asyncio.run(visit()))
assert "Verified: Three Dice" in CliRunner().invoke(app, ["verify", "record.json"]).output
deck = read_deck(Path("cards/threedice.json").read_bytes())
assert deck.name == "Lucky"
assert examine(deck)
