"""Each seat's chance of winning between two turns, with every hand known, by a small network.

`tools/training/value.py` makes the .npz files. Train again after changing the figures here, or
how the imagined players play.
"""

from collections import Counter
from functools import cache
from importlib import resources
from statistics import fmean

import numpy as np

from bot.games.roundtable.deck import Card, Event, Quest, Tournament
from bot.games.roundtable.opponents.network import Network
from bot.games.roundtable.search.kit import Array, Kit, floats
from bot.games.roundtable.search.tables import Tables, times
from bot.games.roundtable.view import View

FOLDER = resources.files("bot.games.roundtable.search")
LARGEST_FIGURE = 6  # an odd deck can give figures far beyond any met in training
BATCH = 512  # tables, so that the work stays in the processor's cache


def win_chances(tables: Tables, drawer: int, story: Array) -> Array:
    """`drawer` is about to turn up a card, from a Story deck with these `story_figures`."""
    network = _network(tables.kit.rules.name)
    rows = figures(tables, drawer, story)
    parts = (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
    scores = np.concatenate([network.scores(part.reshape(-1, rows.shape[2])) for part in parts])
    return softmax(scores.reshape(rows.shape[:2]))


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances: Array = odds / odds.sum(1, keepdims=True)
    return chances


def figures(tables: Tables, drawer: int, story: Array) -> Array:
    """By [table, seat]: the seat's own figures, its rivals' on average, and the table's."""
    kit, seats, prize = tables.kit, tables.seats, _usual_prize(tables.kit)
    needs = tables.needs()
    ranked = np.sort(needs, 1)
    nearest = np.where(needs == ranked[:, :1], ranked[:, 1:2], ranked[:, :1])
    leaders = floats(needs == ranked[:, :1])
    credit = tables.given - (tables.given * leaders).sum(1, keepdims=True) / leaders.sum(1)[:, None]
    standing = [
        (nearest - needs) / prize / 2,
        floats(needs == ranked[:, -1:]),
        times(tables.allies, kit.strength[kit.allies]) / kit.unit / 2,
        credit / prize * (not kit.rules.sponsor_fee),
        np.broadcast_to((np.arange(seats) - drawer) % seats / seats, needs.shape),
    ]
    parts = [_by_shields(kit)[tables.shields], _hands(kit, tables.hands), np.stack(standing, 2)]
    own = np.concatenate(parts, 2, dtype=np.float32).clip(-LARGEST_FIGURE, LARGEST_FIGURE)
    # Rivals count for more the nearer they are to winning.
    weight = floats(np.exp((ranked[:, :1] - needs) / (2 * prize)) + 0.05)[:, None, :]
    weight = weight * floats(1 - np.eye(seats))
    theirs = weight / weight.sum(2, keepdims=True) @ own
    table = np.empty((*needs.shape, story.shape[-1] + 3), np.float32)
    table[:, :, :-3] = story.reshape(-1, 1, story.shape[-1])
    table[:, :, -3] = np.minimum(tables.bonus / prize, LARGEST_FIGURE)[:, None]
    table[:, :, -2:] = seats == 2, seats == 3
    return np.concatenate([own, theirs, table], 2)


def _by_shields(kit: Kit) -> Array:
    shields, prize = np.arange(kit.goal + 1), _usual_prize(kit)
    need = (kit.goal - shields) / prize
    columns = [
        need / 4,
        np.exp(-need / 2) * 2,
        *(np.clip(1 + 3 * (step - need), 0, 1) for step in (1 / 3, 2 / 3, 1, 4 / 3, 2)),
        np.exp((shields - kit.rank_ceiling) / prize),
        np.minimum(shields - kit.rank_floor, 2) / 2,
        (kit.rank_strength - kit.rank_strength[0]) / kit.unit,
    ]
    return floats(np.stack(columns, 1))


def _hands(kit: Kit, hands: Array) -> Array:
    foes = kit.strength[kit.foes] / kit.unit
    # What the first copy of each card adds to each figure, what the second does, and any other.
    worth = np.zeros((3, kit.width, 11), np.float32)
    for copy in range(3):
        worth[copy, kit.weapons, copy] = kit.strength[kit.weapons] / kit.unit / 3
    worth[:, kit.amour, 3] = np.array([1, 0.7, 0.4]) * kit.strength[kit.amour] / kit.unit / 2
    worth[:, kit.allies, 4] = kit.strength[kit.allies] / kit.unit / 2
    worth[:, kit.foes, 5] = 1 / 8
    worth[0, kit.foes, 6] = 1 / 4
    worth[:, kit.foes, 7] = np.outer([1, 0.6, 0.3], foes**2 / 24)
    worth[:, kit.foes, 8] = np.outer([1, 0.6, 0.3], np.maximum(0, foes - 2) / 2)
    worth[0, kit.test, 9] = 1 / 2
    worth[:, kit.weapons, 10] = 1 / 6
    first, two = np.minimum(hands, 1), np.minimum(hands, 2)
    figures: Array = times(first, worth[0] - worth[1]) + times(two, worth[1] - worth[2])
    return figures + times(hands, worth[2])


def story_figures(kit: Kit, card: Card) -> Array:
    """One Story card's part in the figures of a Story deck, which are its cards' mean."""
    story, prize = kit.deck.story[card], _usual_prize(kit)
    deed = story.effect.do if isinstance(story, Event) else None
    quest = isinstance(story, Quest)
    return floats(
        [
            2 * quest,
            story.shields / prize * 2 if isinstance(story, Quest) else 0,
            story.shields / prize * 4 if isinstance(story, Tournament) else 0,
            8 * (deed == "gain-shields"),
            6 * (deed == "discard-allies"),
        ]
    )


def story_to_come(kit: Kit, view: View, *, with_this_card: bool = False) -> Array:
    gone = (*view.story_discards, *view.waiting, *([] if with_this_card else [view.card]))
    left = kit.known.story - Counter(filter(None, gone)) or kit.known.story
    return floats(np.mean([story_figures(kit, card) for card in left.elements()], 0))


def _usual_prize(kit: Kit) -> float:
    tournaments = [card.shields for card in kit.deck.tournaments]
    return max(1.0, kit.known.quest_shields or fmean(tournaments or [0]))


@cache
def _network(rules: str) -> Network:
    with (FOLDER / f"value-{rules}.npz").open("rb") as file:
        return Network(*map(floats, Network.load(file)))
