"""Counting what whole games cost in presses, lasting messages and Discord requests."""

from collections import Counter
from dataclasses import replace

from bot.games.catalog import default_deck
from bot.games.questathon.actions import Assign
from bot.games.roundtable.actions import Bid, Discard, Look, Pass, Play, Sponsor
from bot.games.roundtable.rulebook import ROUNDTABLE
from cogs.roundtable.drafts import seal
from tests.harness.playing import DECLINE, Table, start_run


def requests(server, first):
    """By the limit that they count against."""
    kinds = {"interactions": "answers", "webhooks": "token edits", "channels": "channel requests"}
    return Counter(
        kinds[request.path.split("/")[1]] for request in server.env.http_requests[first:]
    )


async def count_run(server, choose):
    """A `standard` run, in which `choose(view)` gives each move."""
    member = server.members[0]
    board = await start_run(server, member)
    presses, first = server.interactions, len(server.env.http_requests)
    game_id = int(board.button("Quit")["custom_id"].split(":")[2])
    while not (match := await server.match(game_id)).over:
        action = choose(match.game.view(0))
        if not isinstance(action, Assign):
            await server.press(member, board, f"Roll {action.dice} ")
            continue
        label = f"Use {' '.join(map(str, action.dice))}"
        await server.press(member, board, label)
    stars = len(match.game.view(0).attempts)
    counts = Counter(
        stars=stars, moves=match.details.moves, interactions=server.interactions - presses
    )
    return counts + requests(server, first)


async def count_table(server, seats, rules, rng, *, reopen, apart=0):
    """Members make the knight's choices, editing the suggested layout wherever it differs.

    With `reopen`, each presses My hand on every Story turn rather than scrolling up to a panel.
    `apart` is the seconds between moves.
    """
    messages = len(server.public())
    table = await Table.start(server, server.members[:seats], rules=rules)
    presses, first, turn = server.interactions, len(server.env.http_requests), 0
    while awaited := await table.awaited():
        match, member = await table.match(), awaited[0]
        if reopen and match.turn != turn:
            table.panels, turn = {}, match.turn
        action = ROUNDTABLE.players["knight"](match.game.view(match.find_seat(member.id)), rng)
        await _make(server, member, await table.panel(member), action)
        if apart:
            await server.wait(apart)
    match = await table.match()
    counts = Counter(
        decisions=sum(seat.decisions for seat in match.seats),
        moves=match.details.moves,
        interactions=server.interactions - presses,
        turns=match.turn,
        messages=len(server.public()) - messages - 2,  # besides the lobby and the result
    )
    return counts + requests(server, first)


def _seal(action):
    """A ready play lists its cards in the deck's order."""
    if isinstance(action, Play):
        order = default_deck("roundtable").order
        action = replace(action, cards=tuple(sorted(action.cards, key=order.get)))
    return seal(action)


async def _make(server, member, panel, action):
    if ready := [b for b in panel.confirming if b["custom_id"].endswith(f":{_seal(action)}")]:
        await server.click(member, panel, ready[0]["custom_id"])
    else:
        await _make_by_menus(server, member, panel, action)


async def _make_by_menus(server, member, panel, action):
    async def want(placeholder, names):
        """Leave exactly these options ticked, with no interaction for a menu that is right."""
        names = list(names)
        for menu in [menu for menu in panel.menus if placeholder in menu["placeholder"]]:
            values = []
            for option in menu["options"]:
                if name := next(
                    (n for n in names if f"{option['label']} ".startswith(f"{n} ")), None
                ):
                    values.append(option["value"])
                    names.remove(name)
            if values != [option["value"] for option in menu["options"] if option.get("default")]:
                await server.click(member, panel, menu["custom_id"], values)
        assert not names

    if isinstance(action, Look):
        await want("Look at", [f"Look at stage {action.stage + 1}"])
        return
    amour = [action.amour] if isinstance(action, Bid) and action.amour else []
    await want("Also play", [*getattr(action, "allies", ()), *amour])
    await want("Strike", [f"Strike {strike.ally}" for strike in action.strikes])
    if isinstance(action, Play | Discard):
        await want("to play" if isinstance(action, Play) else "to discard", action.cards)
    elif isinstance(action, Bid):
        await want("Choose a bid", [f"Bid {action.amount}"])
    elif isinstance(action, Sponsor):
        for stage, pile in reversed(list(enumerate(action.stages))):
            laid = panel.menu("Choose a stage")["options"][stage]["description"].split(" = ")[0]
            if sorted(laid.split(" + ")) != sorted(pile):
                await want("Choose a stage", [f"Edit stage {stage + 1}"])
                await want("Choose the foe", pile[:1])
                await want("Add weapons", pile[1:])
    declines = [label for label in DECLINE if label in panel.labels]
    await server.press(
        member,
        panel,
        declines[0] if isinstance(action, Pass) else panel.confirming[0]["label"],
    )
