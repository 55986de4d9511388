"""How an imagined player fights and bids: the knight's judgement, for many seats at once."""

from typing import NamedTuple

import numpy as np

from bot.games.roundtable.opponents import arms, chances, knight
from bot.games.roundtable.search.kit import LARGEST_PILE, Array, QuestKit
from bot.games.roundtable.search.tables import Tables


class Seats(NamedTuple):
    """Some seats of some tables."""

    rows: Array
    seats: Array


class Outlook(NamedTuple):
    """A quest, as those on it see it."""

    quest: QuestKit
    searcher: int | None = None  # the seat whose beliefs are those of size 0

    def beliefs(self, tables: Tables, who: Seats, stage: int) -> Array:
        """The row of the quest's odds that each seat goes by, as a column."""
        sizes = np.minimum(tables.sizes[who.rows, stage], LARGEST_PILE)
        return np.where(who.seats == self.searcher, 0, sizes)[:, None]

    def beaten(self, stage: int, beliefs: Array, totals: Array) -> Array:
        odds = self.quest.beaten[stage]
        places = totals.astype(np.intp).clip(0, odds.shape[1] - 1)
        beaten: Array = odds.take(places + beliefs * odds.shape[1])
        return beaten


def face_stage(tables: Tables, who: Seats, standing: Array, outlook: Outlook, stage: int) -> Array:
    """Play cards at a stage, and give the strength of the weapons among them."""
    kit, pattern = tables.kit, _patterns(tables, who)
    own, beliefs = standing[who][:, None], outlook.beliefs(tables, who, stage)
    passing = outlook.beaten(stage, beliefs, own + kit.plays.strength[pattern])
    if stage:
        above = tables.totals[who.rows, :stage].max(1, keepdims=True)
        ruled_out = np.minimum(outlook.beaten(stage, beliefs, above), 0.999)
        passing = np.maximum(passing - ruled_out, 0) / (1 - ruled_out)
    if stage + 1 < outlook.quest.card.stages:
        lasting, reserve = own + kit.lasting[pattern], kit.reserve[pattern]
        passing *= _finishing(tables, who, outlook, stage + 1, lasting, reserve)
    merit = passing * _quest_stake(tables, who, outlook)[:, None] - kit.plays.cost[pattern]
    return _play(tables, who, pattern, merit.argmax(1))


def joust(tables: Tables, who: Seats, standing: Array, prize: Array) -> Array:
    """Play cards in a tournament. `standing` is as it was before this round's Allies."""
    kit, pattern = tables.kit, _patterns(tables, who)
    decisive = np.any(tables.contending & (tables.needs() <= prize[:, None]), axis=1)
    stake = _stake(tables, who, prize[who.rows], decisive[who.rows])[:, None]
    expected = standing[who.rows] + knight.EFFORT * np.minimum(stake, tables.reputed[who.rows])
    rivals = tables.contending[who.rows] & (np.arange(tables.seats) != who.seats[:, None])
    expected = np.where(rivals, expected, -np.inf)
    held = tables.hands[who.rows, who.seats, kit.allies] @ kit.strength[kit.allies]
    added, cost = kit.plays.strength[pattern], kit.plays.cost[pattern]
    totals = (standing[who] + held)[:, None] + added
    merit = np.repeat(stake, totals.shape[1], 1)
    for seat in range(tables.seats):
        merit *= (1 + np.tanh((totals - expected[:, seat, None]) / (2 * kit.unit))) / 2
    merit -= cost
    token = ((added > 0) & (cost <= knight.TOKEN * stake)).any(1) & (held == 0)
    merit[token[:, None] & (added == 0)] = -np.inf
    return _play(tables, who, pattern, merit.argmax(1))


def go_all_in(tables: Tables, who: Seats) -> Array:
    return _play(tables, who, _patterns(tables, who), np.full(len(who.rows), -1))


def cards_to_bid(
    tables: Tables, who: Seats, standing: Array, outlook: Outlook, stage: int
) -> Array:
    """The most cards that each seat would pay to pass a Test: its foes, and then some arms."""
    kit, hands = tables.kit, tables.hands[who]
    reserve = kit.reserve[_patterns(tables, who), :1]
    hope = _finishing(tables, who, outlook, stage + 1, standing[who][:, None], reserve)[:, 0]
    gain = hope * _quest_stake(tables, who, outlook)
    spare = slice(kit.test, kit.foes.stop)
    count, worth = hands[:, spare].sum(1), hands[:, spare] @ kit.worth[spare] * arms.SPARE
    # Arms that are paid are missed at the stages still to come.
    price = kit.unit + gain / 3 * (stage + 1 < outlook.quest.card.stages)
    extra = np.clip((gain - worth) / price, 0, hands[:, kit.arms].sum(1))
    cards: Array = np.floor(count * np.minimum(1, gain / (worth + 0.01)) + extra)
    return cards


def _finishing(
    tables: Tables, who: Seats, outlook: Outlook, first: int, lasting: Array, reserve: Array
) -> Array:
    kit = tables.kit
    chance = np.ones_like(reserve)
    for stage in range(first, outlook.quest.card.stages):
        beliefs = outlook.beliefs(tables, who, stage)
        reserve = reserve + kit.known.arms_per_card
        best, blur = lasting + reserve, kit.unit / 2
        low, high = (outlook.beaten(stage, beliefs, best + side) for side in (-blur, blur))
        chance *= (low + high) / 2
        wear = np.maximum(0, outlook.quest.means[stage][beliefs] - lasting)
        reserve = np.maximum(0, reserve - chances.WEAR * wear)
    return chance


def _quest_stake(tables: Tables, who: Seats, outlook: Outlook) -> Array:
    prize = outlook.quest.card.shields + tables.bonus[who.rows]
    return _stake(tables, who, prize, tables.needs()[who] <= prize)


def _stake(tables: Tables, who: Seats, prize: Array, decisive: Array) -> Array:
    worth = prize * np.where(decisive, knight.DECISIVE, 1) * knight.SHIELD * tables.kit.unit
    stake: Array = worth.astype(np.float32) * tables.zeal[who]
    return stake


def _patterns(tables: Tables, who: Seats) -> Array:
    kit = tables.kit
    held = tables.hands[who.rows, who.seats, kit.arms]
    if kit.rules.one_amour:
        held[:, kit.amour] *= tables.amours[who] == 0
    return kit.pattern(held)


def _play(tables: Tables, who: Seats, pattern: Array, way: Array) -> Array:
    kit = tables.kit
    cards = kit.plays.cards[pattern, way]
    tables.hands[who.rows, who.seats, kit.arms] -= cards
    tables.amours[who] += cards[:, kit.amour]
    weapons: Array = kit.plays.strength[pattern, way] - kit.lasting[pattern, way]
    return weapons
