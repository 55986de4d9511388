"""Whether an imagined player sponsors, and what it lays: the knight's way, for many at once."""

from typing import NamedTuple

import numpy as np

from bot.games.roundtable.opponents import forecast, sponsoring
from bot.games.roundtable.search.habits import Seats
from bot.games.roundtable.search.kit import Array, Kit, QuestKit, floats
from bot.games.roundtable.search.tables import NOBODY, TEST, Tables

EASIEST, GENTLE, STEEP = range(3)
# The layouts to choose from, each as a frame and one of the kit's armings for its last foe.
FRAME = np.array([EASIEST, *[GENTLE] * 7, *[STEEP] * 7])
ARMING = np.array([0, *range(7), *range(7)])


class Frames(NamedTuple):
    """Stages before the last foe is armed, by [seat asked, frame, stage]."""

    totals: Array
    columns: Array
    repeats: Array  # stages whose foe repeats a strength, and so needs a weapon
    possible: Array  # by seat asked


def offer(tables: Tables, quest: QuestKit, standing: Array, queue: Array) -> None:
    """Ask each table's queue of seats in turn, wherever nobody has sponsored yet."""
    for place in range(queue.shape[1]):
        rows = np.flatnonzero(tables.sponsor == NOBODY)
        if len(rows):
            _ask(tables, Seats(rows, queue[rows, place]), quest, standing, queue[rows, place + 1 :])


def _ask(tables: Tables, who: Seats, quest: QuestKit, standing: Array, later: Array) -> None:
    kit, hands, each = tables.kit, tables.hands[who], np.arange(len(who.rows))
    frames, pattern = _frames(kit, quest, hands), kit.pattern(hands[:, kit.arms])
    rivals = who.rows[:, None], (who.seats[:, None] + np.arange(1, tables.seats)) % tables.seats
    prize = (quest.card.shields + tables.bonus[who.rows])[:, None]
    needs, own_need = tables.needs()[rivals], tables.needs()[who][:, None]
    added = kit.armings.strength[pattern][:, ARMING]
    laid = kit.armings.cards[pattern].sum(2)[:, ARMING]
    cost = (kit.armings.cost[pattern][:, ARMING] - laid * kit.known.arms_per_card) / kit.unit
    might = forecast.STANDING * standing[rivals] + forecast.ARMS * tables.reputed[rivals]
    might += forecast.DRAWS * quest.card.stages * kit.known.arms_per_card
    prospects = forecast.BASE + might / kit.unit + forecast.TO_WIN * floats(needs <= prize)
    through = _chances(kit, frames, added, standing[rivals], prospects)
    defeat = 1 - (1 - through * (needs <= prize).T[:, :, None]).prod(0)

    if kit.rules.sponsor_fee:
        fee = quest.card.shields - laid - frames.repeats.sum(2)[:, FRAME]
        gain = _gain(kit, through, own_need, needs, fee, prize)
        choice = (gain - sponsoring.WEAPON * cost).argmax(1)
        passes = (gain[each, choice] < 0) & (defeat[each, choice] > sponsoring.SAFE)
        passes &= not later.shape[1]
    else:
        given = tables.given[who]
        credit = given - tables.given[rivals][each, needs.argmin(1)]
        threat = np.any(needs <= prize, axis=1)
        aim = sponsoring.FAIR[tables.seats - 2]
        fair = abs(through.mean(0) - aim) + sponsoring.THRIFT * cost
        choice = np.where(threat[:, None], defeat + sponsoring.WEAPON * cost, fair).argmin(1)
        best = standing[who] + kit.plays.strength[pattern, -1]
        hopeful = _is_hopeful(kit, quest, best) & bool(later.shape[1])
        anothers_turn = (tables.given[who.rows[:, None], later] < given[:, None]).any(1)
        passes = np.where(
            threat,
            (defeat[each, choice] > sponsoring.SAFE) | (hopeful & (own_need <= prize)[:, 0]),
            (credit > sponsoring.TRUST * kit.known.quest_shields) | (hopeful & anothers_turn),
        )
    yes = np.flatnonzero(frames.possible & ~passes)
    totals, columns, repeats = (part[yes, FRAME[choice[yes]]] for part in frames[:3])
    chosen = Frames(totals, columns, repeats, yes)
    weapons = kit.armings.cards[pattern[yes], ARMING[choice[yes]]]
    _lay(tables, Seats(who.rows[yes], who.seats[yes]), chosen, weapons)


def _frames(kit: Kit, quest: QuestKit, hands: Array) -> Frames:
    stages, strengths = quest.card.stages, quest.foe_strengths
    foes = hands[:, quest.foe_columns]
    shadowed = foes @ floats(np.triu(strengths[:, None] == strengths, 1))
    rungs = (foes > 0) & (shadowed == 0)
    ladder, height = np.argsort(~rungs, 1, kind="stable"), rungs.sum(1)[:, None, None]
    has_test = (hands[:, kit.test] > 0)[:, None, None] & (stages > 1)
    frame, stage = np.arange(3)[:, None], np.arange(stages)
    tested = has_test & ((height < stages) | (frame == GENTLE))
    count = stages - tested
    step = stage - (tested & (stage == stages - 1))
    from_top = (frame == STEEP) | ((frame == GENTLE) & (stage == stages - 1))
    rung = step + from_top * np.maximum(0, height - count)
    places = ladder[np.arange(len(hands))[:, None, None], np.minimum(rung, height - 1)]
    is_test = tested & (stage == stages - 2)
    beyond = np.maximum(0, rung - height + 1) * ~is_test
    totals = np.where(is_test, TEST, strengths[places] + beyond * round(kit.unit))
    columns = np.where(is_test, kit.test, quest.foe_columns[places])
    repeats = beyond > 0
    possible = foes.sum(1) >= count[:, STEEP, 0]
    possible &= hands[:, kit.weapons].sum(1) >= 2 * repeats[:, STEEP].sum(1)
    return Frames(totals, columns, repeats, possible)


def _chances(kit: Kit, frames: Frames, added: Array, standing: Array, prospects: Array) -> Array:
    """The chance of finishing, by [rival, seat asked, layout]."""
    totals, rivals = floats(frames.totals), standing.shape[1]
    wear = np.zeros((rivals, *totals.shape[:2]), np.float32)
    for stage in range(totals.shape[2] - 1):
        wear += np.maximum(0, totals[:, :, stage] - standing.T[:, :, None])
    hardest = totals[:, FRAME, -1] + added
    against = forecast.HARDEST_STAGE * hardest + forecast.OTHER_STAGES * wear[:, :, FRAME]
    most = floats(np.where((totals == TEST).any(2), min(0.8, 1 / rivals), 1))[:, FRAME]
    chances: Array = most * (1 + np.tanh(prospects.T[:, :, None] + against / kit.unit)) / 2
    return chances


def _gain(kit: Kit, through: Array, need: Array, needs: Array, fee: Array, prize: Array) -> Array:
    """What each layout adds to the sponsor's chance of winning, by shields alone."""

    def odds(short: Array) -> Array:
        lead = floats(np.where(short <= 0, forecast.HOME, -short / (forecast.LEAD * kit.goal)))
        result: Array = np.exp(lead)
        return result

    now, then = odds(needs).T[:, :, None], odds(needs - prize).T[:, :, None]
    theirs = (now + through * (then - now)).sum(0)
    falls: list[Array] = [np.ones_like(theirs)]
    for chance in through:
        pairs = zip([*falls, 0], [0, *falls], strict=True)
        falls = [same * chance + fewer * (1 - chance) for same, fewer in pairs]
    gain: Array = -odds(need) / (odds(need) + now.sum(0))
    for fallen, chance in enumerate(falls):
        mine = odds(need - np.maximum(0, fee + fallen))
        gain = gain + chance * mine / (mine + theirs)
    return gain


def _is_hopeful(kit: Kit, quest: QuestKit, best: Array) -> Array:
    """Whether a seat that can show this much would very likely finish another's quest."""
    odds = quest.beaten[-1, 2]
    wear = np.maximum(0, quest.means[:-1, 1] - kit.unit).sum() / 2
    at_last = best + quest.card.stages * kit.known.arms_per_card - wear
    hopeful: Array = odds[at_last.astype(np.intp).clip(0, len(odds) - 1)] >= sponsoring.HOPEFUL
    return hopeful


def _lay(tables: Tables, who: Seats, frame: Frames, weapons: Array) -> None:
    kit, stages = tables.kit, frame.totals.shape[1]
    tables.hands[who.rows, who.seats, kit.arms] -= weapons
    for stage in range(stages):
        tables.hands[who.rows, who.seats, frame.columns[:, stage]] -= ~frame.repeats[:, stage]
    tables.shed(*who, frame.repeats.sum(1), kit.foes)
    tables.shed(*who, frame.repeats.sum(1), kit.weapons)
    tables.sponsor[who.rows] = who.seats
    tables.totals[who.rows, :stages] = frame.totals
    tables.sizes[who.rows, :stages] = 1 + frame.repeats
    tables.totals[who.rows, stages - 1] += (weapons @ kit.strength[kit.arms]).astype(np.intp)
    tables.sizes[who.rows, stages - 1] += weapons.sum(1).astype(np.intp)
    tables.contending[who.rows] = np.arange(tables.seats) != who.seats[:, None]
