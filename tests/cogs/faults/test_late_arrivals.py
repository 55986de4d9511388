"""After a resume Discord replays what the bot missed, although it can no longer be answered."""

from datetime import timedelta

import discord
import pytest
from simcord import interactions

from tests.harness.mishaps import replayed
from tests.harness.phases import in_both_games, stage
from tests.harness.playing import start_run


def send_roll(server, member):
    backend = server.env.backend
    root = backend.find_command("questathon", member.guild.id)
    roll = {"name": "roll", "type": 1, "options": [{"name": "dice", "type": 4, "value": 1}]}
    data = {"id": root["id"], "name": "questathon", "type": 1, "options": [roll]}
    where = {"channel_id": server.channel.id, "guild_id": member.guild.id, "user_id": member.id}
    _, payload = interactions.base_payload(backend, type=2, data=data, **where)
    backend.emit("INTERACTION_CREATE", payload)


@pytest.mark.parametrize(("late", "moves"), [(2.7, 1), (3.1, 0), (1000, 0)])
async def test_a_typed_move_counts_only_while_it_can_be_answered(serve, late, moves):
    async with serve() as server:
        ann = server.members[0]
        await start_run(server, ann)
        async with replayed(server, after=late):
            send_roll(server, ann)
        assert (await server.match()).details.moves == moves


@in_both_games
async def test_a_replayed_click_makes_no_move_and_the_next_one_does(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        click, before = await game.ready(), await game.stored()
        async with replayed(server, after=5):
            server.send_click(*click)
        assert await game.stored() == before
        await server.click(*click)
        assert await game.stored() != before


@pytest.mark.parametrize("wrong_by", [-600, 600])
async def test_a_wrong_clock_neither_stops_play_nor_lets_a_replay_in(serve, monkeypatch, wrong_by):
    async with serve() as server:
        ann, now = server.members[0], discord.utils.utcnow
        with monkeypatch.context() as wrong:
            wrong.setattr(discord.utils, "utcnow", lambda: now() + timedelta(seconds=wrong_by))
            await server.slash(ann, "help")
            board = await start_run(server, ann)
            assert not board.private  # so it was not deferred
            async with replayed(server, after=5):
                send_roll(server, ann)
            assert (await server.match()).details.moves == 0
            await server.slash(ann, "questathon roll", dice=1)
            assert (await server.match()).details.moves == 1
