"""Lunch Break's length beside Camelot's, and the CPU that the hardest uploads cost.

python -m tools.benchmarks.decks
"""

from random import Random
from time import process_time

from bot.decks.reader import MAX_BYTES, DeckProblems, read_deck
from bot.decks.trial import examine
from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.games.simulation import simulate
from tests.decks.reader.files import changed

GAMES = 200


def lengths():
    book = RULEBOOKS["roundtable"]
    for rules in book.rule_sets:
        for seats in book.seats:
            long, short = (
                simulate(book, deck, rules, ["knight"] * seats, GAMES, seed=1)
                for deck in shipped_decks("roundtable")
            )
            print(
                f"{rules}, {seats} players: {short.mean_turns:.0f} turns against "
                f"{long.mean_turns:.0f} ({short.mean_turns / long.mean_turns:.0%}), "
                f"{short.mean_decisions / long.mean_decisions:.0%} of the decisions"
            )


def hard_files():
    rng = Random(1)

    def letters():
        return "".join(rng.choices("abc", k=40))

    def cards(kind, count, copies, **fields):
        return [
            {"name": f"{kind} {n}", "copies": copies, "strength": rng.randint(1, 999), **fields}
            for n in range(count)
        ]

    yield "Camelot", changed("roundtable")
    uneven = {f"{kind}.{n}.strength": 3 + 7 * n for kind in ("weapons", "allies") for n in range(6)}
    yield "uneven strengths", changed("roundtable", uneven)
    yield "a long game", changed("roundtable", {f"ranks.{n}.shields": 20 for n in range(3)})
    yield "no Tournaments", changed("roundtable", {"tournaments": []})
    yield "Island of Tilly", changed("questathon")
    yield "comments", b"#\n" * (MAX_BYTES // 2)
    yield "accents", changed("questathon", {"name": "a" + "\u0301\u0316" * 40_000})
    yield "unknown fields", changed("roundtable", {letters(): 1 for _ in range(9000)})
    stars = [["2", "3+", "4-", "any"]] * 3
    quests = [{"name": f"Quest {n}", "stars": stars} for n in range(60)]
    yield "60 Quests", changed("questathon", {"quests": quests})
    wrong = [{**quest, "icon": "account-outlin"} for quest in quests]
    yield "wrong icons", changed("questathon", {"quests": wrong})
    foes = [{"name": letters(), "strength": 1} for _ in range(20)]
    hunts = [
        {"name": f"Hunt {n}", "stages": 2, "shields": 1, "foes": [letters() for _ in range(100)]}
        for n in range(40)
    ]
    yield "wrong names", changed("roundtable", {"foes": foes, "quests": hunts})
    ruin = {"name": "Ruin", "copies": 50, "effect": {"do": "lose-shields", "count": 10}}
    yield "endless", changed("roundtable", {"ranks.0.shields": 50, "events": [ruin]})
    gifts = [{"name": "Gift", "copies": 50, "effect": {"do": "draw", "count": 10}}]
    big = {"opening_hand": 25, "hand_limit": 25, "events": gifts, "amours": [], "tests": []}
    yield "15 odd weapons", changed("roundtable", big | {"weapons": cards("Axe", 15, 20)})
    allies = {"weapons": cards("Axe", 15, 10), "allies": cards("Sir", 20, 3)}
    yield "60 odd Allies", changed("roundtable", big | allies)
    alike = {"foes": cards("Foe", 20, 5, strength=5), "weapons": cards("Axe", 15, 10, strength=0)}
    unnamed = {f"quests.{n}.foes": [] for n in range(10)}
    yield "no layouts", changed("roundtable", big | alike | unnamed)


def uploads():
    for name, data in hard_files():
        start = process_time()
        try:
            verdict = str(examine(read_deck(data))[-1])
        except DeckProblems as refusal:
            verdict = refusal.problems[0][:70]
        print(f"{name}: {process_time() - start:.2f} s: {verdict}", flush=True)


if __name__ == "__main__":
    uploads()
    lengths()
