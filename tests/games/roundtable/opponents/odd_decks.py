"""Decks far from the shipped ones: other scales, and whole kinds of card missing."""

from bot.games.roundtable.deck import Deck

DEEDS = ["draw", "gain-shields", "lose-shields", "discard-allies", "discard-weapons", "quest-bonus"]


def odd_deck(rng):
    most = rng.choice([3, 40, 999])

    def some(prefix, at_most, figures, *, missing=0.25):
        count = 0 if rng.random() < missing else rng.randint(1, at_most)
        return [
            {"name": f"{prefix}{n}", "copies": rng.randint(1, 8), **figures()} for n in range(count)
        ]

    def strength():
        return rng.randint(0, most)

    def maybe(value):
        return rng.choice([value, None])

    def foe():
        return {
            "strength": strength(),
            "named_strength": maybe(strength()),
            "power": maybe("strike"),
        }

    def ally():
        when = rng.choice([{"on_quest": "Quest0"}, {"with_ally": f"Ally{rng.randint(0, 2)}"}])
        instead = {**when, "strength": maybe(strength()), "free_bids": maybe(rng.randint(0, 4))}
        return {**amour(), "instead": maybe(instead), "power": maybe("look")}

    def amour():
        return {"strength": rng.choice([0, strength()]), "free_bids": rng.randint(0, 2)}

    def quest():
        foes = rng.choice([[], ["Foe0"], "all"])
        return {"stages": rng.randint(1, 6), "shields": rng.randint(0, 4), "foes": foes}

    def event():
        return {"effect": {"do": rng.choice(DEEDS), "count": rng.randint(1, 3), "else_foes": 2}}

    def prizes():
        return {"shields": rng.randint(0, 3), "bonus": rng.randint(0, 3)}

    ranks = [
        {"name": f"Rank{n}", "strength": strength(), "shields": rng.randint(1, 5)}
        for n in range(rng.randint(1, 4))
    ]
    return Deck(
        format=1,
        game="roundtable",
        name="Odd",
        opening_hand=rng.randint(1, 16),
        hand_limit=rng.randint(1, 16),
        ranks=ranks,
        foes=some("Foe", 9, foe, missing=0.1),
        weapons=some("Weapon", 7, lambda: {"strength": strength()}),
        allies=some("Ally", 4, ally),
        amours=some("Amour", 3, amour),
        tests=some("Trial", 2, lambda: {"minimum": rng.randint(0, 4)}),
        quests=some("Quest", 5, quest, missing=0),
        tournaments=some("Tournament", 2, prizes),
        events=some("Event", 3, event),
    )
