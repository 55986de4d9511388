"""Whole games between the search's imagined players, thousands at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.games.roundtable.deck import Effect, Event, Quest, Tournament
from bot.games.roundtable.search import sponsors, value
from bot.games.roundtable.search.contests import Contests, winners
from bot.games.roundtable.search.habits import Outlook
from bot.games.roundtable.search.kit import Array, Kit, floats
from bot.games.roundtable.search.tables import NOBODY, Tables, times

MOST_TURNS = 70
LOW_PILE = 26  # with fewer cards than this, the discards are shuffled in beneath them
MOODS = 0.35  # the spread of a player's zeal from turn to turn


class Turn(NamedTuple):
    games: Array  # the numbers of those that reached it
    figures: Array  # as it began
    won: Array  # as it ended


def play(kit: Kit, seats: int, count: int, rng: Generator) -> Iterator[Turn]:
    names = list(kit.known.story.elements())
    parts = np.stack([value.story_figures(kit, name) for name in names])
    kinds = np.array([names.index(name) for name in names])
    tables, games = Tables.empty(kit, count, seats), np.arange(count)
    tables.pile = np.full((count, kit.known.copies.total()), kit.blank, np.int8)
    _refill(tables, rng)
    tables.draw(np.full((count, seats), kit.deck.opening_hand))
    for turn in range(MOST_TURNS):
        place, drawer = turn % len(names), turn % seats
        if place == 0:
            story = kinds[rng.random((len(games), len(names))).argsort(1)]
        before = value.figures(tables, drawer, parts[story[:, place:]].mean(1))
        _begin_turn(tables, rng)
        for kind in np.unique(story[:, place]):
            rows = np.flatnonzero(story[:, place] == kind)
            some = tables.take(rows)
            _play_card(some, names[kind], drawer, rng)
            tables.put(rows, some)
        won = winners(tables)
        yield Turn(games, before, won)
        going = np.flatnonzero(won.sum(1) == 0)
        if len(going) < count / 200:
            return
        tables, games, story = tables.take(going), games[going], story[going]


def _begin_turn(tables: Tables, rng: Generator) -> None:
    kit = tables.kit
    _refill(tables, rng)
    tables.sponsor[:], tables.contending[:] = NOBODY, False
    tables.totals[:] = tables.sizes[:] = 0
    tables.zeal = floats(rng.lognormal(0, MOODS, tables.zeal.shape))
    stock = times(tables.hands[:, :, kit.weapons], kit.strength[kit.weapons])
    stock = np.maximum(0, stock + rng.normal(0, 2 * kit.unit, stock.shape))
    every = max(1, sum(kit.known.weapons.values()))
    tables.reputed = floats(1.3 * every * stock / (stock + 1.2 * every))


def _refill(tables: Tables, rng: Generator) -> None:
    kit, size = tables.kit, tables.pile.shape[1]
    waiting = (np.arange(size) >= tables.drawn[:, None]) & (tables.pile != kit.blank)
    rows = np.flatnonzero(waiting.sum(1) < LOW_PILE)
    cards = np.sort([kit.column[card] for card in kit.known.copies.elements()])
    copy = np.arange(size) - np.searchsorted(cards, cards)
    held = tables.hands[rows].sum(1)
    held[:, kit.allies] += tables.allies[rows].sum(1)
    left = np.zeros_like(held)
    where, places = np.nonzero(waiting[rows])
    np.add.at(left, (where, tables.pile[rows[where], places]), 1)
    in_hand = copy < held[:, cards]
    keys = rng.random(in_hand.shape) + (copy >= (held + left)[:, cards]) - 3 * in_hand
    pile = np.take_along_axis(np.where(in_hand, kit.blank, cards), keys.argsort(1), 1)
    # Blanks go first, as if drawn. A turn that outruns the pile finds only those.
    tables.pile[rows], tables.drawn[rows] = pile, in_hand.sum(1)


def _play_card(tables: Tables, name: str, drawer: int, rng: Generator) -> None:
    kit, contests = tables.kit, Contests(tables, name, [])
    match kit.deck.story[name]:
        case Quest():
            queue = np.tile((drawer + np.arange(tables.seats)) % tables.seats, (len(tables), 1))
            if kit.rules.last_place_first:
                queue = (tables.shields + rng.random(queue.shape)).argsort(1)
            sponsors.offer(tables, kit.quest(name), contests.standing(), queue)
            contests.quest(Outlook(kit.quest(name)), 0)
        case Tournament() as card:
            tables.contending[:] = True
            tables.draw(tables.contending)
            prize = card.bonus + tables.seats if kit.rules.joining else card.shields
            contests.tournament(np.full(len(tables), prize))
        case Event() as card:
            _affect(tables, card.effect, drawer)


def _affect(tables: Tables, effect: Effect, drawer: int) -> None:
    kit, shields = tables.kit, tables.shields
    ranks, draws = kit.rank[shields], np.arange(tables.seats) == drawer
    affected = (shields >= 0) & {
        "everyone": True,
        "drawer": draws,
        "others": ~draws,
        "lowest-rank": ranks == ranks.min(1, keepdims=True),
        "highest-rank": ranks == ranks.max(1, keepdims=True),
        "last-place": shields == shields.min(1, keepdims=True),
    }[effect.who]
    match effect.do:
        case "quest-bonus":
            tables.bonus += effect.count
        case "draw":
            tables.draw(affected * effect.count)
        case "gain-shields":
            tables.award(affected * effect.count)
        case "lose-shields":
            tables.award(affected * -effect.count)
        case "discard-allies":
            tables.allies[affected] = 0
        case "discard-weapons":
            rows, seats = np.nonzero(affected)
            armed = np.any(tables.hands[rows, seats, kit.weapons], axis=1)
            tables.shed(rows, seats, armed * effect.count, kit.weapons)
            tables.shed(rows, seats, ~armed * effect.else_foes, kit.foes)
