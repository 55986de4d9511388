from tests.harness.mishaps import POSTS, refuse, relent
from tests.harness.playing import Table


async def test_only_the_host_starts_and_only_with_a_second_player(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start")
        lobby = server.board()
        assert "at least 2 players" in (await server.press(ann, lobby, "Start")).text
        await server.slash(ben, "roundtable join")
        assert "Ben" in lobby.text
        assert "Only the host" in (await server.press(ben, lobby, "Start")).text
        assert "already have a seat" in (await server.press(ben, lobby, "Join")).text
        await server.press(ann, lobby, "Start")
        assert "My hand" in server.board().labels
        assert "Fingerprint" in lobby.text


async def test_the_host_adds_and_removes_computers(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        await server.slash(ann, "roundtable start", computers=1, level="squire")
        lobby = server.answers[0]
        await server.press(ben, lobby, "Join")
        refusal = await server.choose(ben, lobby, "Add a computer", "Champion")
        assert "Only the host" in refusal.text
        await server.choose(ann, lobby, "Add a computer", "Champion")
        seats = (await server.match()).seats
        assert [seat.computer for seat in seats] == [None, "squire", None, "champion"]
        assert "full" in (await server.slash(cat, "roundtable join")).text

        await server.press(ann, lobby, "Remove a computer")
        await server.press(cat, lobby, "Join")
        assert [member.name for member in (await server.match()).members.values()] == [
            "Ann",
            "Ben",
            "Cat",
        ]


async def test_play_again_opens_a_lobby_with_the_same_options_that_others_join_in_one_press(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        options = {"rules": "full", "pace": "relaxed", "deck": "lunch break", "computers": 1}
        table = await Table.start(server, [ann, ben], **options)
        await server.change(table.id, lambda match: match.close("moderator"))
        ended = table.board

        await server.press(ben, ended, "Play again")
        await server.press(ann, ended, "Play again")

        again = await server.match()
        assert (again.status, again.rules, again.details.pace) == ("lobby", "full", "relaxed")
        assert again.deck.name == "Lunch Break"
        assert [seat.computer or seat.member.name for seat in again.seats] == [
            "Ben",
            "knight",
            "Ann",
        ]


async def test_a_late_press_on_the_lobby_leaves_its_recap_and_seed_hash(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await Table.start(server, [ann, ben])
        lobby = server.public()[0]
        answer = await server.click(ben, lobby, f"roundtable:playon:{table.id}")
        assert answer.private
        assert str(table.board.id) in answer.text
        assert "Fingerprint" in lobby.text


async def test_whoever_takes_over_from_a_silent_host_stays_the_host(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start")
        lobby = server.board()
        await server.press(ben, lobby, "Join")
        await server.wait(125)
        await server.choose(ben, lobby, "Add a computer", "Knight")
        assert "**Ben** · host" in lobby.text
        await server.press(ben, lobby, "Start")
        assert (await server.match()).status == "playing"


async def test_start_in_a_taken_channel_puts_back_a_board_that_was_deleted(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await Table.start(server, [ann, ben])
        server.env.backend.delete_message(server.channel.id, table.board.id)
        await server.slash(cat, "roundtable start")
        assert [shown for shown in server.public() if "My hand" in shown.labels]


async def test_a_table_that_cannot_post_says_so_on_the_board_that_it_has(serve, rng):
    async with serve() as server:
        table = await Table.start(server, server.members[:2])
        board = table.board
        refuse(server, "POST", POSTS, 50013)
        while (await table.match()).status == "playing":
            await table.decide((await table.awaited())[0], rng)
        assert "could not post" in board.text

        relent(server)
        await server.press(server.members[0], board, "Resume")
        assert (board.buttons, table.board.labels[0]) == ([], "My hand")


async def test_the_host_sets_rules_pace_and_deck_and_sees_each_usual_length(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start")
        lobby = server.board()
        await server.press(ben, lobby, "Join")
        options = lobby.menu("Choose the rules")["options"]
        assert [(each["label"], each["default"]) for each in options] == [
            ("Standard rules · about 25 min", True),
            ("Full rules · about 45 min", False),
            ("Swift rules · about 10 min", False),
        ]
        await server.choose(ann, lobby, "Choose the rules", "Swift")
        settings = await server.press(ann, lobby, "Pace and deck")
        await server.choose(ann, settings, "Choose the deck", "Lunch Break")
        await server.choose(ann, settings, "Choose the pace", "relaxed")
        assert "swift rules · Lunch Break deck · relaxed pace" in lobby.text
        assert "Swift rules · about 3 days" in repr(lobby)

        await server.restart()
        await server.press(ann, lobby, "Start")
        match = await server.match()
        assert (match.game.view(0).rules.name, match.deck.name) == ("swift", "Lunch Break")
        assert (match.details.pace, match.details.default_deck) == ("relaxed", False)
        late = await server.choose(ann, settings, "Choose the pace", "live")
        assert "already begun" in late.text


async def test_nobody_but_the_host_changes_a_lobby_and_only_to_what_is_on_offer(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start")
        lobby = server.board()
        await server.press(ben, lobby, "Join")
        before = await server.match()
        assert "Only the host" in (await server.choose(ben, lobby, "Choose the rules", "Full")).text
        assert "Only the host" in (await server.press(ben, lobby, "Pace and deck")).text
        for verb in ("ruleset:{}", "pace:{}", "deck:{}:0"):
            await server.click(ann, lobby, f"roundtable:{verb.format(before.id)}", ["other"])
        assert (await server.match()).version == before.version


async def test_there_is_no_hand_to_show_in_a_lobby(serve):
    async with serve() as server:
        await server.slash(server.members[0], "roundtable start")
        assert "not begun" in (await server.slash(server.members[0], "roundtable hand")).text
