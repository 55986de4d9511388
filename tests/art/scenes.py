"""Views to draw: whole games, and the largest things that a deck may hold."""

from random import Random

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Decision
from bot.games.questathon.deck import Deck as QuestDeck
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.history import Revealed, Showing, TurnBegan
from bot.games.roundtable.view import KnightView, QuestView

LONG_TEXT = ("Wherever the wandering minstrels went, the whole town followed. " * 4)[:200]


def long_name(number):
    return f"{number} Most Worshipful Wardens of Westmarch Moor"[:40]


def positions(game, rules, seats, seed, deck=None, player="random"):
    """The game before each move and after the last, played by one of its own players."""
    book, rng = RULEBOOKS[game], Random(seed)
    played = book.start(deck or default_deck(game), rules, seats, SeededChance(str(seed)))
    yield played
    while decisions := played.decisions():
        seat = min(decisions)
        played.apply(seat, book.players[player](played.view(seat), rng))
        yield played


def largest_questathon_deck():
    stars = [["any", "2+", "6-", "any"], ["any"], ["3+", "4-", "any", "5"]]
    quests = [{"name": long_name(n), "text": LONG_TEXT, "stars": stars} for n in range(60)]
    return QuestDeck.model_validate(
        {"format": 1, "game": "questathon", "name": long_name(0), "quests": quests}
    )


def largest_roundtable_deck():
    """Every limit of the format at once, and no icons."""
    names = map(long_name, range(999))

    def cards(count, **figures):
        return [{"name": next(names), "text": LONG_TEXT, **figures} for _ in range(count)]

    foes = [{**foe, "strength": 980 + n} for n, foe in enumerate(cards(20, named_strength=999))]
    quests = cards(2, stages=6, shields=20, foes=[foe["name"] for foe in foes])
    instead = {"on_quest": quests[0]["name"], "strength": 999, "free_bids": 20}
    effect = {"do": "discard-weapons", "who": "highest-rank", "count": 10, "else_foes": 5}
    return Deck.model_validate(
        {
            "format": 1,
            "game": "roundtable",
            "name": long_name(0),
            "ranks": cards(6, strength=999, shields=50),
            "foes": foes,
            "weapons": cards(15, strength=888, copies=4),
            "allies": cards(20, strength=777, free_bids=20, instead=instead, power="look"),
            "amours": cards(5, strength=666, free_bids=20),
            "tests": cards(5, minimum=20),
            "quests": quests,
            "tournaments": cards(1, shields=20, bonus=20),
            "events": cards(1, effect=effect),
        }
    )


def crowded_table():
    """Six stages of 16 cards, 20 Allies on a seat, 80 cards in hand and a reveal to match."""
    deck = largest_roundtable_deck()
    view = next(positions("roundtable", "full", 4, 0, deck)).view(0)
    story, weapons, allies = deck.quests[0].name, tuple(deck.weapon), tuple(deck.ally)
    pile = (deck.foes[0].name, *weapons)
    plays = (weapons + allies, weapons[:3], (), weapons[:7])
    showings = tuple(
        Showing(seat, cards, 999 + 999 * len(cards), seat == 0) for seat, cards in enumerate(plays)
    )
    return view._replace(
        card=story,
        step="reveal-stage",
        awaited={0: Decision(1, "play")},
        contenders=(0,),
        knights=(
            KnightView(5, 49, 80, allies, (deck.amours[0].name,), 0),
            KnightView(0, 0, 0, (), (), 0),
            KnightView(3, 25, 12, allies[:4], (), 0),
            KnightView(6, 3, 9, allies[:1], (), 0),
        ),
        quest=QuestView(3, 3, 3, (16,) * 6, (pile,) * 3 + (None,) * 3, False, None),
        history=(TurnBegan(1, 0, story), Revealed(showings, 2, pile, 14319)),
        hand=(*deck.adventure, *weapons),
        fresh=weapons[:3],
    )
