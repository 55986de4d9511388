"""Nothing of one home is seen or changed from another, by any command or control."""

import json
from random import Random

import pytest

from bot.matches.deadlines import DAY
from bot.storage import deletion
from tests.cogs.languages.test_every_command import commands, needed
from tests.harness.alone import play_as
from tests.harness.events import Event, advance
from tests.harness.homes import chat
from tests.harness.limits import walk
from tests.harness.mishaps import told
from tests.harness.playing import Table, start_run
from tests.harness.runs import deck_file

SECRET_NAME, SECRET_DECK = "Zelda", "Hyrule"


async def home(server, kind):
    if kind == "own server":
        return server.channel
    if kind != "other server":
        return await chat(server, kind, administrator=True)
    guild = server.env.create_guild()
    server.env.backend.add_member(guild.id, server.members[0].id)
    return await server.add_channel("general", guild=guild)


async def furnish(server, here):
    """Ann and Zelda leave finished and open games of every kind that can be played there."""
    ann, zelda = server.members[:2]
    for member in (ann, zelda) if here.id != server.dm(ann).id else (ann,):
        for again in (False, True):
            await start_run(server, member, channel=here)
            await server.slash(member, "questathon daily", channel=here)
            await server.slash(member, "roundtable daily", channel=here)
            await server.press(member, await server.slash(member, "help", channel=here), "Quick")
            await server.slash(member, "questathon puzzle", channel=here)
            for (game,) in () if again else await server.sql("SELECT id FROM games"):
                await server.change(game, lambda match: advance(match, "random", 10_000))
            for command in ("questathon daily", "roundtable daily", "games", "replay", "stats"):
                await server.slash(member, command, channel=here)
            await server.wait(0 if again else DAY * 1.5)
    if here is server.channel:
        await server.slash(zelda, "decks add", file=("deck.json", deck_file(SECRET_DECK)))
        await play_as(
            server, (await Table.start(server, [ann, zelda], rules="swift")).board, "knight"
        )
        table = await Table.start(server, [zelda, ann])
        await table.decide((await table.awaited())[0], Random(0))
        await Event.race(server, [zelda, ann])
        await Event.create(server, zelda, "tournament", [zelda, ann], begin=False)
    await server.slash(ann, "leaderboard", channel=here)


def controls_sent(server):
    found = {}
    for request in server.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        for each in walk((body or {}).get("components") or []):
            if "custom_id" in each:
                found[each["custom_id"]] = [o["value"] for o in each.get("options", ())[:1]] or None
    return found


async def rows_of(server, key):
    tables = await deletion.tables_with(server.services.database, "guild_id")
    return {t: await server.sql(f"SELECT * FROM {t} WHERE guild_id = ?", key) for t in tables}


@pytest.mark.parametrize(
    ("there", "here"),
    [
        ("own server", "dm"),
        ("own server", "other server"),
        ("group", "own server"),
        ("group", "server"),
        ("server", "dm"),
        ("dm", "group"),
    ],
)
@pytest.mark.slow
async def test_nothing_of_one_home_is_seen_or_changed_from_another(serve, there, here):
    async with serve(names=(), solving=["standard"]) as server:
        powers = dict.fromkeys(("manage_guild", "manage_messages", "manage_events"), True)
        ann, _ = server.members = [server.add_member(n, **powers) for n in ("Ann", SECRET_NAME)]
        there, here = await home(server, there), await home(server, here)
        await furnish(server, there)
        await server.wait(60)
        games = await server.sql("SELECT guild_id, id, seed FROM games")
        [key] = {home_key for home_key, *_ in games}
        before, controls = await rows_of(server, key), controls_sent(server)
        [shown] = told(server, await server.send_command(ann, here, "help", {}))
        first = len(server.env.http_requests)

        for control, values in controls.items():
            await server.click(ann, shown, control, values)
        for command in commands(server):
            name, options = command.qualified_name, needed(server, command)
            if name not in ("forget-me", "decks add", "decks check", "standings remove"):
                await server.send_command(ann, here, name, options)
            for option in (each for each in command.parameters if each.autocomplete):
                await server.send_command(ann, here, name, {option.name: ""}, focus=option.name)
        for _, game, _ in games:
            await server.send_command(ann, here, "replay", {"game": str(game)})

        said = json.dumps([request.json for request in server.env.http_requests[first:]])
        hidden = [SECRET_NAME, SECRET_DECK, *(str(each) for _, *game in games for each in game)]
        assert len({":".join(each.split(":")[:2]) for each in controls}) >= 25
        assert [each for each in hidden if each in said] == []
        assert await rows_of(server, key) == before
