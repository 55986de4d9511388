"""Either game, brought to any phase, behind one set of verbs."""

import asyncio
from random import Random

import pytest

from bot.games.chance import SeededChance
from bot.i18n import ENGLISH
from bot.matches import lobby
from bot.storage.games import Member
from cogs.ui.text import with_names
from tests.harness.playing import DECLINE, PRIMARY, start_run

TABLE_PHASES = ("sponsor", "join", "enter", "play", "bid", "pay", "trim", "tribute")
RUN_PHASES = ("roll", "assign", "second-wind")
PHASES = ("lobby", *TABLE_PHASES, *RUN_PHASES)

at_table = pytest.mark.parametrize("phase", TABLE_PHASES)
in_a_run = pytest.mark.parametrize("phase", RUN_PHASES)
in_play = pytest.mark.parametrize("phase", [*TABLE_PHASES, *RUN_PHASES])
in_every_phase = pytest.mark.parametrize("phase", PHASES)
in_both_games = pytest.mark.parametrize("phase", ["join", "roll"])

_routes = {}


async def as_the_bot(server, work):
    """Run a coroutine as the bot's own, so that the simulation waits for all that follows."""
    with server.env._bot_scope():
        task = asyncio.ensure_future(work)
    await server.env.settle()
    server.check()
    return task.result()


def asked(game, kind):
    return [seat for seat, decision in game.decisions().items() if decision.kind == kind]


def _in_phase(game, kind):
    """Secret plays are owed by several seats at once."""
    seats = asked(game, kind)
    if kind == "roll" and not game.view(0).attempts:  # until then it has not been played
        return False
    if kind == "play":
        return len(seats) > 1
    return len(seats) == len(game.decisions()) == 1


def _route(match, kind):
    """The shortest of a few random ways from the deal to a phase."""
    key = (match.book.name, match.rules, len(match.seats), match.seed, kind)
    for attempt in range(100):
        if key in _routes:
            return _routes[key]
        game = match.book.start(match.deck, match.rules, len(match.seats), SeededChance(match.seed))
        rng, moves = Random(attempt), []
        while game.decisions() and not _in_phase(game, kind) and len(moves) < 300:
            seat = next(iter(game.decisions()))
            moves.append((seat, match.book.players["random"](game.view(seat), rng)))
            game.apply(*moves[-1])
        if _in_phase(game, kind):
            _routes[key] = moves
    raise AssertionError(f"no way to {kind} from seed {match.seed}")


def _play_on(match, until, silent):
    rng, players = Random(0), match.book.players
    while not match.over and not until(match):
        number = next(iter(match.game.decisions()))
        seat = match.seats[number]
        action = players.get("squire", players["random"])(match.game.view(number), rng)
        if seat.present and seat.member.id != (silent and silent.id):
            match.play(seat.member, action)
        else:
            match.move(number, action, covered=seat.human and not seat.present)


class Staged:
    """`actor` is the member who can act next, and `others` the rest, in seat order."""

    def __init__(self, server, game_id, members, channel):
        self.server, self.id, self.members = server, game_id, list(members)
        self.channel = channel or server.channel
        self.actor = self.members[0]

    @property
    def others(self):
        return [member for member in self.members if member is not self.actor]

    @property
    def board(self):
        return self.server.board(self.channel)

    async def match(self):
        return await self.server.match(self.id)

    async def seat(self, member=None):
        match = await self.match()
        return match.seats[match.find_seat((member or self.actor).id)]

    async def stored(self):
        """All that is saved about the game, to show that nothing has changed."""
        return [
            await self.server.sql(query, self.id)
            for query in (
                "SELECT status, version, due_at, sitting, state FROM games WHERE id = ?",
                "SELECT * FROM seats WHERE game_id = ? ORDER BY seat",
                "SELECT * FROM moves WHERE game_id = ? ORDER BY number",
                "SELECT * FROM drafts WHERE game_id = ? ORDER BY seat",
            )
        ]

    async def version(self):
        return (await self.match()).version

    async def change(self, act):
        return await as_the_bot(self.server, self.server.services.host.change(self.id, act))

    async def slash(self, member, command, **options):
        return await self.server.slash(member, command, channel=self.channel, **options)

    async def confirm(self, member, command):
        """Use a command that asks first, and say yes."""
        question = await self.slash(member, command)
        [yes] = question.styled(4)
        return await self.server.click(member, question, yes["custom_id"])

    async def skip(self, until=lambda match: False, *, silent=None):
        """Play on in a single save. The `silent` member's moves are no sign of life."""
        return await self.change(lambda match: _play_on(match, until, silent))

    async def last_move(self):
        """Play on until a table's next move ends it, and give that click and the ending."""
        ending = await self.match()
        _play_on(ending, lambda match: False, None)
        await self.skip(lambda match: match.details.moves == ending.details.moves - 1)
        seat, last = ending.unsaved[-1]
        member, panel, _ = await self.ready(self.members[seat])
        for menu in panel.menus[:1] if getattr(last, "cards", ()) else ():
            await self.server.choose(member, panel, menu["placeholder"], *last.cards)
        label = "Pass" if last.type == "pass" else panel.confirming[0]["label"]
        return (member, panel, panel.button(label)["custom_id"]), ending

    async def skip_to(self, member, *, silent=None):
        """Play on until only this member is awaited."""
        self.actor, seat = member, self.members.index(member)
        return await self.skip(lambda match: [*match.game.decisions()] == [seat], silent=silent)

    async def time_out(self):
        """Wait until just past the actor's deadline."""
        await self.server.wait((await self.seat()).clock.deadline - (await self.match()).now + 1)

    async def ready(self, member=None):
        """The (member, message, control) of a legal move, with any choice for it already made."""

        match, server = await self.match(), self.server
        if match.status == "lobby":
            shown, member = self.board, member or server.members[-1]
            return member, shown, shown.button("Join")["custom_id"]
        member = member or self.actor
        if match.book.solo:
            return member, self.board, self.board.styled(PRIMARY)[0]["custom_id"]
        panel = await server.past_results(member, await self.slash(member, "roundtable hand"))
        for menu in panel.menus:
            if "to discard" in menu["placeholder"]:
                values = [option["value"] for option in menu["options"]][: menu["max_values"]]
                await server.click(member, panel, menu["custom_id"], values)
        declines = [button for button in panel.buttons if button["label"] in DECLINE]
        return member, panel, [*panel.confirming, *declines][0]["custom_id"]

    async def move(self, member=None):
        return await self.server.click(*await self.ready(member))

    async def board_is_current(self):
        """Whether the channel shows this game's latest state, on its only board with buttons."""
        match = await self.match()
        wanted = self.server.services.presenters[match.book.name].board(
            ENGLISH, match.seen_by(None)
        )
        texts = [block for block in wanted.blocks if isinstance(block, str)]
        live = [
            shown
            for shown in self.server.public(self.channel)
            if not shown.text.startswith("<@")
            and any(f":{self.id}" in button["custom_id"] for button in shown.buttons)
        ]
        return len(live) == 1 and all(with_names(text) in live[0].text for text in texts)


async def stage(server, phase, *, seats=3, members=None, channel=None, **options):
    """A new game in that phase. `start` is a table as it is dealt."""
    members = members or server.members[:seats]
    if phase in RUN_PHASES:
        board = await start_run(server, members[0], channel=channel, rules="second-wind")
        game = Staged(server, _game_id(board.button("Quit")), members[:1], channel)
    else:
        options = {"rules": "full", **options}
        await server.slash(members[0], "roundtable start", channel=channel, **options)
        game = Staged(server, _game_id(server.answers[0].button("Start")), members, channel)

    def advance(match):
        for member in game.others:
            lobby.Join(Member(member.id, member.name)).apply(match)
        if phase != "lobby" and match.status == "lobby":
            lobby.Start(match.members[0]).apply(match)
        for seat, action in () if phase in ("lobby", "start") else _route(match, phase):
            match.move(seat, action)

    await game.change(advance)
    if phase == "lobby":
        return game
    match = await game.match()  # afresh, since computers may have moved
    game.actor = next(
        each for each in members if match.find_seat(each.id) in match.game.decisions()
    )
    return game


def _game_id(button):
    return int(button["custom_id"].split(":")[2])
