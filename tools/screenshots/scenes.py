"""What is photographed. Each scene plays through the cogs, in a server of its own."""

import json

import pytest

from bot.decks.reader import read_deck, write_deck
from bot.games.catalog import default_deck
from bot.games.roundtable.history import Revealed
from tests.cogs.roundtable.dealing import dealt, replace_game
from tests.games.roundtable.stacked import knight, sponsor, stacked
from tests.harness.playing import Table, finish_run, press_any, start_run
from tests.harness.runs import WIDE, load_dice

PLAYERS = ("Player One", "Player Two", "Player Three", "Player Four")
LONG_NAMES = (
    "W" * 32,
    "اسم طويل جدا للاعب الثاني هنا",
    "とても長い名前のプレイヤー三番目です",
    "*_`@everyone # [a](b)",
)


async def questathon(server, camera, rng, prefix="questathon", **options):
    member, seen = server.members[0], set()
    board = await start_run(server, member, rules="second-wind", **options)
    await camera.shoot(f"{prefix}-start", board)
    while not (match := await server.match()).over:
        view = match.game.view(0)
        telling = view.turn > 2 and view.star and "100%" not in board.labels[0]
        if telling and view.decision.kind not in seen:
            seen.add(view.decision.kind)
            await camera.shoot(f"{prefix}-{view.decision.kind}", board)
        await press_any(server, member, board, rng)
    await camera.shoot(f"{prefix}-end", board)
    if not options:
        await camera.shoot("review", await server.press(member, board, "Review"))


async def learning(server, camera, rng):
    member = server.members[0]
    await camera.shoot("help", await server.slash(member, "help"))
    lesson = await server.slash(member, "questathon tutorial")
    for step in range(7):
        if step in (0, 2, 6):
            await camera.shoot(f"tutorial-{step}", lesson)
        if step < 6:
            await server.press(member, lesson, lesson.labels[0])
    await camera.shoot("card", await server.slash(member, "card", name="Sir Tristan"))
    daily = await server.slash(member, "questathon daily")
    await finish_run(server, member, daily, rng)
    await camera.shoot("daily", daily)


async def round_table(server, camera, rng, prefix="standard", **options):
    """The board and a panel in every kind of decision, then the result and what follows it."""
    host, seen = server.members[0], set()
    lobby = await server.slash(host, "roundtable start", **options)
    await server.press(server.members[1], lobby, "Join")
    await camera.shoot(f"{prefix}-lobby", lobby)
    for member in server.members[2:]:
        await server.press(member, lobby, "Join")
    table = Table(server, server.members)
    table.id = (await server.match()).id
    await server.press(host, lobby, "Start")

    while awaited := await table.awaited():
        member, match = awaited[0], await table.match()
        view = match.game.view(server.members.index(member))
        phase = _phase(view)
        if phase and phase not in seen and view.turn > 2:
            seen.add(phase)
            board = await server.slash(member, "roundtable board")
            await camera.shoot(f"{prefix}-{phase}-board", board)
            await camera.shoot(f"{prefix}-{phase}-panel", await table.open_panel(member))
        await table.decide(member, rng)
    await camera.shoot(f"{prefix}-recap", server.public()[-2])
    await camera.shoot(f"{prefix}-result", table.board)
    replay = await server.press(host, table.board, "Replay")
    await camera.shoot(f"{prefix}-replay", await server.press(host, replay, "Next turn"))
    await camera.shoot(f"{prefix}-leaderboard", await server.slash(host, "leaderboard"))
    await camera.shoot(f"{prefix}-stats", await server.slash(host, "stats"))


async def full_rules(server, camera, rng):
    await round_table(server, camera, rng, "full", rules="full")


async def interruptions(server, camera, _rng):
    table = await Table.start(server, server.members[:2], computers=1)
    [first, *_] = await table.awaited()
    await server.wait(20)
    await camera.shoot("notice", server.notices()[0])
    await server.slash(first, "roundtable pause")
    await camera.shoot("motion", table.board)
    await server.press(next(m for m in table.members if m != first), table.board, "Agree")
    await camera.shoot("paused", table.board)
    await camera.shoot("leave", await server.slash(first, "roundtable leave"))


async def rare(server, camera, _rng):
    """Positions that a game played at random seldom reaches."""
    first, second, third, _ = server.members
    with pytest.MonkeyPatch.context() as monkeypatch:
        load_dice(monkeypatch, *(2, 3, 4, 5, 6) * 4)
        for name, member, dice in (("die-by-die", first, 10), ("ways-menu", second, 7)):
            board = await start_run(server, member, deck=WIDE.name)
            await server.press(member, board, f"Roll {dice}")
            if not board.menus:
                await server.press(member, board, "Use a 6")
            await camera.shoot(name, board)

    def laid(game):
        sponsor(game, "Thieves / Dragon")

    hands = knight("Dragon"), knight(allies="Merlin"), knight()
    table = await dealt(server, "Boar Hunt", *hands, rules="full", then=laid)
    panel = await table.open_panel(second)
    await server.choose(second, panel, "Look at one", "Look at stage 2")
    await camera.shoot("merlin", panel)

    hands = knight("Sword + Lance", rank=2, shields=9), knight("Horse", rank=2, shields=9)
    await replace_game(
        table, stacked("Chivalrous Deed", *hands, knight(rank=2, shields=9), asked=2000)
    )
    await camera.shoot("final-board", table.board)
    await camera.shoot("final-panel", await table.open_panel(first))
    for member in (first, second, third):
        await server.slash(member, "roundtable pass")
    await camera.shoot("tie-board", table.board)
    await camera.shoot("tie-panel", await table.open_panel(first))


async def long_text(server, camera, rng):
    await questathon(server, camera, rng, "long-questathon", deck="Wordy")
    await round_table(server, camera, rng, "long", deck="Wordy", rules="full")


def wordy_deck(game):
    """The default deck, with names and texts as long as they may be."""
    text = write_deck(default_deck(game)).decode()
    for cards in json.loads(text).values():
        for card in cards if isinstance(cards, list) else ():
            longer = f"{card['name']} of the Far Northern Marches and Isles"[:30].strip()
            text = text.replace(
                json.dumps(card["name"]), json.dumps(max(longer, card["name"], key=len))
            )
    deck = json.loads(text) | {"name": "Wordy"}
    for card in deck["quests"]:
        card["text"] = ("A very long errand, told at a length that nobody asked for. " * 4)[
            :200
        ].strip()
    return read_deck(json.dumps(deck).encode())


def _phase(view):
    kind = view.decision.kind
    if kind != "play":
        return kind
    if view.quest is None:
        return "tournament"
    revealed = any(isinstance(each, Revealed) for each in view.history[-3:])
    return "stage" if view.quest.stage and revealed else None


SCENES = {
    "questathon": (questathon, PLAYERS),
    "learning": (learning, PLAYERS),
    "standard": (round_table, PLAYERS),
    "full": (full_rules, PLAYERS),
    "interruptions": (interruptions, PLAYERS),
    "rare": (rare, PLAYERS),
    "long": (long_text, LONG_NAMES),
}
