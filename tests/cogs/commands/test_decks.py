"""/decks, and the operator's folder."""

import json
import threading

import discord
import pytest

from bot.decks.folder import read_folder
from bot.decks.library import DECKS_A_SERVER
from bot.decks.reader import MAX_BYTES, DeckProblems, read_deck, write_deck
from bot.decks.trial import examine
from bot.games.catalog import default_deck
from cogs.commands.decks import UPLOADS_A_MINUTE
from tests.decks.reader.files import changed
from tests.harness.playing import finish_run, start_run
from tests.harness.quick import QUICK
from tests.harness.runs import deck_file, game_of, other_server, short_run, small_deck, upload

OFFERED = "SELECT name FROM server_decks ORDER BY name"


@pytest.fixture
def trials(monkeypatch):
    """The decks that reached their trial games, which are skipped to save time."""
    tried = []

    def skip(deck):
        tried.append(deck)
        return ["Tried."]

    monkeypatch.setattr("cogs.commands.decks.examine", skip)
    return tried


def manager(server):
    return server.add_member("Max", manage_guild=True)


async def remove(server, member, deck):
    return await server.press(
        member, await server.slash(member, "decks remove", deck=deck), "Remove"
    )


async def test_an_accepted_deck_gets_a_preview_and_a_report_and_can_be_played(serve):
    async with serve(pictures=True) as server:
        ann, saved_by_notepad = server.members[0], deck_file().decode().encode("utf-16")
        added = await upload(server, manager(server), saved_by_notepad)
        assert added.alt_texts
        assert "simulated" in added.text

        await server.restart()
        listed = (await server.slash(ann, "decks list")).text
        assert all(name in listed for name in ("Tiny", "Island of Tilly", "Camelot", "Lunch Break"))
        assert await server.suggest(ann, "questathon start", "deck") == [
            "Island of Tilly",
            "Greater Tilly",
            "Tiny",
        ]
        assert "Tiny" not in await server.suggest(ann, "roundtable start", "deck")
        assert "Errand 1" in (await start_run(server, ann, deck=" tINY ")).alt_texts[0]
        assert "Did you mean Tiny" in (await start_run(server, ann, deck="Tiney")).text


async def test_a_deck_with_a_likely_slip_is_added_with_a_warning_that_names_the_card(
    serve, monkeypatch
):
    monkeypatch.setattr("bot.decks.trial.ENOUGH_ROUNDS", 1)
    slip = {"name": "Slip", "ranks": [{"name": "Page", "strength": 5, "shields": 5}]}
    file = changed("roundtable", slip | {"foes.10.named_strength": 0})
    async with serve() as server:
        added = await upload(server, manager(server), file)
        assert "is added" in added.text
        assert '"Dragon" fights at 0, not 50' in added.text


@pytest.mark.usefixtures("trials")
async def test_export_add_and_remove_need_manage_server(serve):
    async with serve(pictures=True) as server:
        ann, boss = server.members[0], manager(server)
        await upload(server, boss, deck_file())
        question = await server.slash(boss, "decks remove", deck="Tiny")
        for refusal in (
            await server.slash(ann, "decks export", deck="Tiny"),
            await upload(server, ann, deck_file("Mine")),
            await server.slash(ann, "decks remove", deck="Tiny"),
            await server.press(ann, question, "Remove"),
        ):
            assert refusal.private
            assert "Manage Server" in refusal.text
        assert await server.sql(OFFERED) == [("Tiny",)]


async def test_an_export_is_the_same_deck_and_needs_a_new_name_to_be_added(serve, trials):
    async with serve(pictures=True) as server:
        boss = manager(server)
        [camelot] = await server.suggest(boss, "decks export", "deck", "camel")
        data = server.download(await server.slash(boss, "decks export", deck=camelot))
        assert read_deck(data) == default_deck("roundtable")
        assert 'Change "name"' in (await upload(server, boss, data)).text
        assert trials == []
        await upload(server, boss, data.replace(b'"Camelot"', b'"Avalon"', 1))
        assert await server.sql(OFFERED) == [("Avalon",)]


@pytest.mark.parametrize("quests", [2, 40])
async def test_every_problem_is_reported_at_once_as_check_deck_words_it(serve, quests):
    data = deck_file(stars=(["7+"], ["any"], ["@everyone"]), quests=quests)
    with pytest.raises(DeckProblems) as refused:
        read_deck(data)
    async with serve(pictures=True) as server:
        shown = await upload(server, manager(server), data)
        told = server.download(shown).decode() if shown.message.attachments else shown.text
        told = told.replace("\\", "").replace("\u200b", "")
        assert len(refused.value.problems) == 2 * quests
        assert all(problem in told for problem in refused.value.problems)
        assert await server.sql(OFFERED) == []


async def test_a_file_that_is_no_deck_is_refused_with_its_cause(serve):
    async with serve() as server:
        boss = manager(server)
        for data in (b"", b"\x89PNG\r\n\x1a\n\xff", b"[" * 100_000, b'{"name": "\\ud800"}'):
            assert "was not added" in (await upload(server, boss, data)).text


async def test_a_large_file_is_refused_before_it_is_downloaded(serve, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    async with serve() as server:
        refusal = await upload(server, manager(server), b" " * (MAX_BYTES + 1))
        assert "at most 512 KB" in refusal.text


async def test_uploads_are_limited_by_the_minute_for_each_server(serve, trials):
    async with serve() as server:
        boss, (eve, channel) = manager(server), await other_server(server, manage_guild=True)
        for _ in range(UPLOADS_A_MINUTE):
            await upload(server, boss, b"{")
            await server.wait(10)
        assert "Wait 10 seconds" in (await upload(server, boss, deck_file())).text
        assert trials == []
        assert "is added" in (await upload(server, eve, deck_file(), channel=channel)).text
        await server.wait(11)
        assert "is added" in (await upload(server, boss, deck_file())).text


async def test_a_full_shelf_refuses_a_new_deck_before_its_trial_but_takes_a_replacement(
    serve, trials
):
    async with serve() as server:
        boss = manager(server)
        for number in range(DECKS_A_SERVER):
            await server.services.library.add(server.guild.id, small_deck(f"{number:*>40}"))
        assert "Remove one first" in (await upload(server, boss, deck_file())).text
        assert trials == []
        assert "replaced" in (await upload(server, boss, deck_file(f"{7:*>40}", quests=2))).text
        assert "25 of 25" in (await server.slash(boss, "decks list")).text
        assert len(await server.suggest(boss, "decks export", "deck")) == 25


@pytest.mark.usefixtures("trials")
async def test_only_a_servers_own_decks_are_removed_and_it_asks_first(serve):
    async with serve() as server:
        boss = manager(server)
        await upload(server, boss, deck_file())
        [own] = await server.suggest(boss, "decks remove", "deck")
        refusal = await server.slash(boss, "decks remove", deck="Camelot")
        assert "cannot be removed" in refusal.text

        old_question = await server.slash(boss, "decks remove", deck=own)
        await upload(server, boss, deck_file(quests=2))
        assert "replaced" in (await server.press(boss, old_question, "Remove")).text
        assert await server.sql(OFFERED) == [("Tiny",)]
        await remove(server, boss, own)
        assert await server.sql(OFFERED) == await server.sql("SELECT hash FROM decks") == []


@pytest.mark.usefixtures("trials")
async def test_a_name_that_both_games_have_must_say_which(serve):
    async with serve() as server:
        boss = manager(server)
        await upload(server, boss, deck_file("Quick"))
        await upload(server, boss, write_deck(QUICK))
        assert "roundtable: Quick" in (await server.slash(boss, "decks remove", deck="Quick")).text
        await remove(server, boss, "roundtable: Quick")
        assert await server.sql("SELECT game FROM server_decks") == [("questathon",)]


@pytest.mark.usefixtures("trials")
async def test_replacing_or_removing_a_deck_touches_no_running_game_or_old_replay(serve, rng):
    async with serve() as server:
        (ann, ben), boss = server.members[:2], manager(server)
        await upload(server, boss, deck_file())
        old = await game_of(server, await short_run(server, ann, 1, deck="Tiny"))
        before = (await server.slash(ann, "replay", game=str(old.id))).text
        await server.press(boss, await upload(server, boss, deck_file(quests=2)), "Replace")
        running = await start_run(server, ben, deck="Tiny")
        await upload(server, boss, deck_file(quests=3))
        await remove(server, boss, "Tiny")
        await server.restart()

        await finish_run(server, ben, running, rng)
        assert "of 6 Stars" in running.text
        assert (await server.slash(ann, "replay", game=str(old.id))).text == before
        assert "no deck called" in (await server.press(ben, running, "Play again")).text


@pytest.mark.usefixtures("trials")
async def test_a_deck_belongs_to_its_server(serve):
    async with serve(pictures=True) as server:
        boss, (eve, channel) = manager(server), await other_server(server, manage_guild=True)
        await upload(server, eve, deck_file(), channel=channel)
        question = await server.slash(eve, "decks remove", channel=channel, deck="Tiny")

        listed = await server.slash(boss, "decks list")
        assert "Tiny" not in listed.text
        assert await server.suggest(boss, "questathon start", "deck", "tiny") == []
        assert await server.suggest(boss, "card", "name", "errand") == []
        for command in ("questathon start", "decks export", "decks remove", "leaderboard"):
            assert "no deck called" in (await server.slash(boss, command, deck="Tiny")).text
        await server.click(boss, listed, question.button("Remove")["custom_id"])
        assert await server.sql(OFFERED) == [("Tiny",)]


@pytest.mark.usefixtures("trials")
async def test_changing_the_decks_does_not_cost_the_coach_its_solution(serve):
    async with serve(solving=["standard"]) as server:
        ann = server.members[0]
        server.services.workers.solving = []
        await upload(server, manager(server), deck_file())
        await start_run(server, ann)
        assert "unranked" in (await server.slash(ann, "questathon hint")).text


async def test_a_check_never_holds_up_a_game(serve, monkeypatch):
    """The trial can finish only once a move, sent after it began, has been saved."""
    async with serve() as server:
        ann, saved = server.members[0], threading.Event()
        board, loop = await start_run(server, ann), server.bot.loop
        server.services.host.follow_ups.observer = lambda match: saved.set()

        def slow(deck):
            roll = board.button("Roll 1")["custom_id"]
            loop.call_soon_threadsafe(server.send_click, ann, board, roll)
            assert saved.wait(5)
            return examine(deck)

        monkeypatch.setattr("cogs.commands.decks.examine", slow)
        assert "is added" in (await upload(server, manager(server), deck_file())).text
        assert "Ann rolled" in board.text


async def test_the_operators_folder_offers_its_sound_decks_to_every_server(serve, tmp_path):
    files = {
        "a.JSON": deck_file(),
        "b.json": deck_file("tiny"),
        "c.json": deck_file("Island of Tilly"),
        "d.json": deck_file("Odd", (["7"], ["2"], ["2"])),
        "._a.json": b"\0\5\26\7",
        "questathon.schema.json": json.dumps({"type": "object"}).encode(),
        "notes.txt": b"Not a deck",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "e.json").mkdir()
    decks, problems = read_folder(tmp_path)
    assert [problem.removeprefix(str(tmp_path))[1] for problem in problems] == list("bcde")
    assert "QUESTBOT_DECKS" in read_folder(tmp_path / "missing")[1][0]

    async with serve(decks=decks) as server:
        boss, (eve, channel) = manager(server), await other_server(server)
        assert "Errand 1" in (await start_run(server, boss, deck="Tiny")).text
        elsewhere = await start_run(server, eve, channel=channel, deck="Tiny")
        assert "Errand 1" in elsewhere.alt_texts[0]
        assert "cannot be removed" in (await server.slash(boss, "decks remove", deck="Tiny")).text
        assert "every server has" in (await upload(server, boss, deck_file())).text


@pytest.mark.usefixtures("trials")
async def test_a_server_keeps_its_deck_when_the_operator_adds_a_namesake(serve):
    async with serve() as server:
        boss = manager(server)
        await upload(server, boss, deck_file(quests=2))
        server.decks = [small_deck()]
        await server.restart()
        assert await server.suggest(boss, "questathon start", "deck", "tiny") == ["Tiny"]
        assert "1 of 2" in (await start_run(server, boss, deck="Tiny")).text
        assert "replaced" in (await upload(server, boss, deck_file(quests=3))).text
