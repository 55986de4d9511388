"""Nothing happens behind a player's back."""

from bot.games.roundtable.actions import Play
from tests.cogs.roundtable.dealing import dealt, ticked, view
from tests.games.roundtable.stacked import answer, knight, sponsor
from tests.harness.playing import Table

YORK = "Tournament at York"
TIMED_OUT = "Time ran out for ☀️\xa0**Ann**, so a computer made that move."


async def first_move_of(table, seat):
    moves = await table.server.services.host.store.moves(await table.match())
    return next(move.action for move in moves if move.seat == seat)


async def test_a_timeout_is_told_to_everyone_and_the_panel_skips_nothing(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, f"{YORK} + Plague", knight("Lance"), knight("Excalibur"))
        board = table.board
        bens = await server.slash(ben, "roundtable play", cards="excalibur")
        await server.wait(121)

        anns, history = await table.open_panel(ann), await server.press(ben, bens, "History")
        for shown in (board, anns, bens, history):
            assert TIMED_OUT in shown.text
        told = [anns.text.index(each) for each in (YORK, TIMED_OUT, "highest", "Plague")]
        assert told == sorted(told)


async def test_a_replay_tells_of_a_timeout_and_of_opening_events(serve, monkeypatch):
    def story_first(_, cards, *purpose):
        return sorted(cards, key=lambda card: (card != "Plague", card != YORK))

    monkeypatch.setattr("bot.games.chance.SeededChance.shuffled", story_first)
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await Table.start(server, [ann, ben])
        await server.slash(ben, "roundtable pass")
        await server.wait(121)
        await server.change(table.id, lambda match: match.close("agreed"))

        replay = await server.slash(ben, "replay", game=str(table.id))
        assert "drew **Plague**" in replay.text
        assert "Time ran out" not in (await server.press(ben, replay, "Next")).text
        assert "Plague" not in replay.text
        assert TIMED_OUT in (await server.press(ben, replay, "Next")).text


async def test_a_legal_draft_is_played_when_time_runs_out(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, YORK, knight("Dagger + Excalibur"), knight())
        panel = await table.open_panel(ann)
        await server.choose(ann, panel, "Choose cards", "Dagger")
        await server.slash(ben, "roundtable pass")
        await server.wait(121)

        assert await first_move_of(table, 0) == Play(("Dagger",))
        assert "so the unconfirmed choice was played" in panel.text
        assert (await table.match()).seats[0].covered == 0


async def test_a_draft_that_breaks_the_rules_gives_way_to_the_computer(serve):
    async with serve() as server:
        ann = server.members[0]
        table = await dealt(server, "Boar Hunt", knight("Boar + Lance"), knight())
        panel = await table.open_panel(ann)
        await server.choose(ann, panel, "Choose a stage", "Edit stage 1")
        await server.choose(ann, panel, "Choose the foe", "Boar")
        await server.choose(ann, panel, "Add weapons", "Lance")
        assert not panel.confirming
        await server.wait(241)
        assert TIMED_OUT in panel.text


async def test_leaving_and_coming_back_reach_an_open_panel_and_keep_its_ticks(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, YORK, knight("Sword"), knight(), knight())
        panel = await table.open_panel(ann)
        await server.choose(ann, panel, "Choose cards", "Sword")

        await server.press(ben, await server.slash(ben, "roundtable leave"), "Leave")
        assert "**Ben** left, and a computer has taken the seat" in panel.text
        await server.slash(ben, "roundtable join")
        assert "**Ben** is back" in panel.text
        assert ticked(panel.menu("Choose cards")) == ["Sword +10"]


async def test_a_request_is_answered_on_the_panel_and_resuming_is_news(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, YORK, knight(), knight())
        anns, bens = await table.open_panel(ann), await table.open_panel(ben)

        await server.slash(ann, "roundtable pause")
        assert "**Ann** asked to pause" in bens.text
        assert "Agree to pause" not in anns.labels
        await server.press(ben, bens, "Play on")
        assert "**Ben** turned down the request" in anns.text

        await server.slash(ann, "roundtable pause")
        await server.press(ben, bens, "Agree to pause")
        await server.press(ann, anns, "Resume")
        assert "**Ann** resumed the game" in bens.text


async def test_a_request_is_carried_when_its_last_objector_leaves_and_lapses_with_its_maker(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        table = await Table.start(server, server.members)

        async def leave(member):
            await server.press(member, await server.slash(member, "roundtable leave"), "Leave")
            return await table.match()

        await server.slash(dan, "roundtable pause")
        assert (await leave(dan)).details.votes == {}
        for member in (ann, ben):
            await server.slash(member, "roundtable pause")
        assert (await leave(cat)).status == "paused"
        await server.press(ann, await server.slash(ann, "roundtable end"), "End")
        assert (await leave(ben)).details.reason == "agreed"


async def test_a_sponsor_is_warned_of_a_rival_who_needs_only_this_prize(serve):
    async with serve() as server:
        hands = knight("Boar"), knight(rank=2, shields=8), knight(rank=2, shields=7)
        table = await dealt(server, "Boar Hunt", *hands)
        panel = await table.open_panel(server.members[0])
        assert "**This layout hands the game to** 🌙\xa0**Ben**, with no card" in panel.text
        assert "**Cat** · Champion Knight, 7/10 shields · strength 20" in panel.text
        assert "Sponsor" in panel.labels
        assert panel.styled(3) == []


async def test_a_swift_sponsor_sees_the_fee_before_and_after(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, "Boar Hunt", knight("Boar"), knight(), rules="swift")
        panel = await table.open_panel(ann)
        assert "earn 2 to 3 shields" in panel.text
        await server.press(ann, panel, "Sponsor")
        while (await view(table)).turn == 1:
            await server.slash(ben, "roundtable pass")
        assert "**Ann** earned 3 shields as sponsor" in panel.text


async def test_a_foe_that_merlin_has_shown_is_no_longer_called_hidden(serve):
    def joined(game):
        sponsor(game, "Thieves / Dragon")
        answer(game, 1)

    async with serve() as server:
        ben, hands = server.members[1], (knight("Dragon"), knight(allies="Merlin"))
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=joined)
        panel = await table.open_panel(ben)
        await server.choose(ben, panel, "Look at one", "Look at stage 1")
        assert "match or beat Thieves = **5**" in panel.text
        assert "hidden" not in panel.text


async def test_an_unsponsored_quest_is_one_sentence_and_standard_rules_name_no_bids(serve):
    async with serve() as server:
        hands = knight("Queen Iseult"), knight(), knight()
        table = await dealt(server, f"Boar Hunt + {YORK}", *hands)
        for member in server.members[:3]:
            await server.slash(member, "roundtable pass")
        panel = await table.open_panel(server.members[0])
        assert "Nobody sponsored the quest." in panel.text
        assert "did not sponsor" not in panel.text
        [iseult] = panel.menu("Choose cards")["options"]
        assert iseult["label"] == "Queen Iseult"
        assert "strengthens Sir Tristan" in iseult["description"]
        assert "bid" not in iseult["description"] + panel.text


async def test_a_computer_keeps_its_name_when_the_seats_shift(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start", computers=1, level="squire")
        lobby = server.board()
        await server.press(ben, lobby, "Join")
        await server.choose(ann, lobby, "Add a computer", "Champion")
        names = ("**Kay bot** · Squire", "**Enid bot** · Champion")
        assert all(name in lobby.text for name in names)
        await server.press(ann, lobby, "Leave")
        assert all(name in lobby.text for name in names)
