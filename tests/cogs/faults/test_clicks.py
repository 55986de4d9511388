"""Double clicks, simultaneous clicks, old panels, strangers and forged controls."""

from tests.harness.phases import at_table, in_a_run, in_every_phase, in_play, stage

MALFORMED = "not one that I know"


@in_every_phase
async def test_a_double_click_makes_one_move_and_gets_two_answers(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move, before = await game.ready(), await game.version()
        assert all(await server.together(move, move))
        assert await game.version() == before + 1
        assert await game.board_is_current()


async def test_secret_plays_made_at_the_same_instant_all_count(serve):
    async with serve() as server:
        game = await stage(server, "play")
        before = await game.match()
        seats = sorted(before.game.decisions())
        answers = await server.together(*[await game.ready(game.members[s]) for s in seats])
        assert not any("⚠️" in answer.text for answer in answers)
        made = await server.sql("SELECT seat FROM moves WHERE number > ?", before.details.moves)
        assert sorted(seat for (seat,) in made) == seats
        assert await game.board_is_current()


async def test_two_members_after_the_last_seat_get_one_seat_and_one_refusal(serve):
    async with serve() as server:
        game = await stage(server, "lobby")
        rivals = [server.members[3], server.add_member("Eve")]
        answers = await server.together(*[await game.ready(member) for member in rivals])
        assert len((await game.match()).seats) == 4
        assert sum(answer.private and "full" in answer.text for answer in answers) == 1


async def test_two_members_who_press_play_again_at_once_share_one_lobby(serve):
    async with serve() as server:
        game = await stage(server, "start")
        await game.skip()
        again = game.board.button("Play again")["custom_id"]
        await server.together(*[(member, game.board, again) for member in game.members[:2]])
        assert await server.sql("SELECT COUNT(*) FROM games") == [(2,)]
        assert len((await server.match()).members) == 2


@in_play
async def test_an_old_control_makes_no_move_and_is_redrawn_with_a_reason(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        old = await game.ready()
        await game.move()
        stored = await game.stored()
        await server.click(*old)
        assert await game.stored() == stored
        assert any(each.private and "settled" in each.text for each in server.answers)
        assert old[2] not in [button["custom_id"] for button in old[1].buttons]

        await game.change(lambda match: match.close("moderator"))
        stored = await game.stored()
        assert "is over" in (await server.click(*old)).text
        assert await game.stored() == stored


async def test_an_old_menu_changes_no_choice(serve):
    async with serve() as server:
        game = await stage(server, "trim")
        panel = await game.slash(game.actor, "roundtable hand")
        menu = panel.menus[0]
        await game.move()
        stored = await game.stored()
        await server.click(game.actor, panel, menu["custom_id"], [menu["options"][-1]["value"]])
        assert "settled" in panel.text
        assert await game.stored() == stored


async def test_an_old_panel_cannot_confirm_a_choice_that_it_does_not_show(serve):
    async with serve() as server:
        game = await stage(server, "trim")
        old = await game.ready()
        panel = await game.slash(game.actor, "roundtable hand")
        menu = panel.menus[0]
        values = [option["value"] for option in menu["options"]][-menu["max_values"] :]
        await server.click(game.actor, panel, menu["custom_id"], values)
        stored = await game.stored()
        assert "changed" in (await server.click(*old)).text
        assert await game.stored() == stored


async def test_an_old_resume_button_redraws_its_panel(serve):
    async with serve() as server:
        game = await stage(server, "join", seats=2)
        for member in game.members:
            await game.slash(member, "roundtable pause")
        old = await game.slash(game.actor, "roundtable hand")
        await server.restart()  # so that the panel no longer refreshes itself
        await server.press(game.others[0], game.board, "Resume")
        await server.press(game.actor, old, "Resume")
        assert "not paused" in old.text
        assert "Resume" not in old.labels


def game_controls(game, *messages):
    """Each control that names the game, with a value for it if it is a menu."""
    for shown in messages:
        for each in [*shown.buttons, *shown.menus]:
            if f":{game.id}" in each["custom_id"]:
                values = [each["options"][0]["value"]] if "options" in each else None
                yield each["custom_id"], values


@in_every_phase
async def test_a_stranger_gets_a_private_refusal_from_every_control(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        _, own, _ = await game.ready()
        stored, board = await game.stored(), repr(game.board)
        for control, values in dict(game_controls(game, game.board, own)).items():
            for_anyone = control.split(":")[1] in ("join", "history") or control.endswith(":board")
            if not for_anyone:
                answer = await server.click(server.members[3], game.board, control, values)
                assert answer.private
                assert not answer.buttons
        assert (await game.stored(), repr(game.board)) == (stored, board)


@in_every_phase
async def test_a_games_controls_do_nothing_in_another_channel_or_server(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        _, own, _ = await game.ready()
        controls, stored = dict(game_controls(game, game.board, own)), await game.stored()
        far = server.env.create_guild("Far away")
        for member, channel in (
            (game.actor, await server.add_channel("next-door")),
            (far.add_member(game.actor.user), await server.add_channel("far", guild=far)),
        ):
            carrier = await server.slash(member, "forget-me", channel=channel)
            for control, values in controls.items():
                answer = await server.click(member, carrier, control, values)
                assert answer.private
                assert "played here" in answer.text
        assert await game.stored() == stored


@in_a_run
async def test_a_malformed_run_control_is_refused(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        stored, number = await game.stored(), (await game.match()).game.decisions()[0].number
        at = f"{game.id}:{number}"
        for control in (
            "",
            "questathon",
            f"questathon:cheat:{at}",
            f"questathon:roll:{at}",
            f"questathon:roll:{at}:0",
            f"questathon:roll:{at}:-1",
            f"questathon:roll:{at}:999",
            f"questathon:roll:{at}:1:1",
            f"questathon:roll:{2**70}:{number}:1",
            f"questathon:roll:{game.id + 1}:{number}:1",
            f"questathon:assign:{at}:1111",
            f"questathon:assign:{at}:x",
            f"questathon:way:{at}",
            f"questathon:wind:{at}:perhaps",
            f"roundtable:hand:{game.id}",
            f"roundtable:left:{game.id}",
            f"roundtable:tick:{at}:cards:0",
        ):
            assert (await server.click(game.actor, game.board, control)).private, control
        assert await game.stored() == stored


@at_table
async def test_a_malformed_table_control_or_value_is_refused(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        panel, stored = await game.slash(game.actor, "roundtable hand"), await game.stored()
        number = (await game.seat()).clock.decision
        at = f"{game.id}:{number}"
        for control, values in (
            (f"roundtable:move:{at}:yes", None),
            (f"roundtable:tick:{at}:cards:9", ["0.1"]),
            (f"roundtable:tick:{at}:nonsense:0", []),
            (f"roundtable:look:{at}", ["one"]),
            (f"roundtable:agree:{game.id}:win", None),
            (f"roundtable:add:{game.id}", ["wizard"]),
            *((menu["custom_id"], ["999.9"]) for menu in panel.menus),
        ):
            answer = await server.click(game.actor, panel, control, values)
            assert answer.private
            assert MALFORMED in answer.text, control
        assert await game.stored() == stored
