"""Actions made up with no regard for the rules. Most are illegal."""

from bot.games.questathon.actions import Assign, Roll, SecondWind
from bot.games.roundtable.actions import Bid, Discard, Join, Look, Pass, Play, Sponsor, Strike


def wild_action(book, view, rng):
    return _questathon(rng) if book.name == "questathon" else _roundtable(view, rng)


def _number(rng):
    return rng.choice([rng.randint(-1, 6), rng.randint(-1, 6), rng.randint(-20, 20), 10**30])


def _questathon(rng):
    dice = tuple(rng.randint(0, 7) for _ in range(rng.randint(0, 4)))
    return rng.choice([Roll(_number(rng)), Assign(dice), SecondWind(rng.random() < 0.5)])


def _roundtable(view, rng):
    anything = [*view.deck.adventure, *view.deck.story, "", "No Such Card"]

    def card():
        return rng.choice(view.hand if view.hand and rng.random() < 0.85 else anything)

    def cards(most):
        return tuple(card() for _ in range(rng.randint(0, most)))

    def strike():
        return Strike(rng.choice(["Mordred", card()]), _number(rng), rng.choice([*view.deck.ally]))

    strikes = (strike(),) if rng.random() < 0.2 else ()
    extras = {"allies": cards(2) if rng.random() < 0.3 else (), "strikes": strikes}
    makers = [
        lambda: Pass(**extras),
        lambda: Join(**extras),
        lambda: Sponsor(tuple(cards(2) for _ in range(rng.randint(0, 5))), **extras),
        lambda: Bid(_number(rng), rng.choice([None, "Amour", card()]), **extras),
        lambda: Discard(cards(3), **extras),
        lambda: Play(cards(4), strikes),
        lambda: Look(_number(rng)),
    ]
    return rng.choice(makers)()
