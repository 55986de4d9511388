"""What each of the champion's moves would cost and might gain, as numbers."""

from collections.abc import Iterator
from math import tanh

from bot.games.roundtable.actions import Move, Pass, Sponsor
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.legality import cards_used
from bot.games.roundtable.opponents import arms, chances, facts, layouts, moves
from bot.games.roundtable.opponents.forecast import Forecaster
from bot.games.roundtable.opponents.position import Position, hand_figures
from bot.games.roundtable.options import without
from bot.games.roundtable.strength import pile_total

Weighed = Iterator[tuple[Move, Cards, list[float]]]  # a move, what it will cost later, its figures

# Each kind of decision has columns of its own: the first of them, and how many.
COLUMNS = {
    "stage": (0, 12),
    "tournament": (12, 11),
    "sponsor": (23, 20),
    "enter": (43, 4),
    "bid": (47, 8),
    "discard": (55, 1),
}
WIDTH = sum(COLUMNS["discard"])


def prospects(position: Position) -> tuple[list[Move], list[list[float]]]:
    """The moves worth considering, and a row of figures for each."""
    view, known = position.view, position.known
    first, count = COLUMNS[position.kind]
    before, after = [0.0] * first, [0.0] * (WIDTH - first - count)
    found, rows = [], []
    for move, later, figures in _WEIGHERS[position.kind](position):
        hand = hand_figures(known, without(view.hand, cards_used(move) + later))
        change = [3 * (now - then) for now, then in zip(hand, position.hand, strict=True)]
        padding = [0.0] * (count - len(figures))
        found.append(move)
        rows.append([*change, *_strike(position, move), *before, *figures, *padding, *after])
    return found, rows


def _strike(position: Position, move: Move) -> tuple[float, ...]:
    if not move.strikes:
        return 0.0, 0.0, 0.0, 0.0
    victim, ally = move.strikes[0].victim, position.view.deck.ally[move.strikes[0].ally]
    strength = ally.strength / position.known.unit
    leads = victim == position.rivals[0]
    return 1.0, strength, strength * (victim in position.opponents), strength * leads


def _stage(position: Position) -> Weighed:
    view, scale, unit = position.view, position.scale, position.known.unit
    quest = facts.laid(view)
    now, *later = position.ahead
    last, size = not later, quest.sizes[quest.stage]
    # Earlier piles like this one show how the table's sponsors lay, and this one above all.
    alike = [
        (pile.total + (size - pile.size) * unit, 3 if pile.sponsor == quest.sponsor else 1)
        for pile in position.counted.piles
        if pile.last == last
    ]
    evidence = 2 + sum(weight for _, weight in alike)
    stake = position.prize / position.known.goal * 7
    for play, way in moves.plays(position):
        total = way.total
        passing = now.beaten_by(total) if now else 1.0
        by_habit = 2 * passing + sum(weight for seen, weight in alike if seen <= total)
        rest = chances.finishing(view, later, way.lasting, way.reserve)
        figures = [
            2 * passing,
            2 * by_habit / evidence,
            2 * now.beaten_by(total - unit) if now else 2.0,
            2 * now.beaten_by(total + unit) if now else 2.0,
            2 * rest,
            2 * passing * rest,
            2 * passing * rest * stake,
            way.cost / scale * 2,
            total / scale,
            (way.lasting - position.standing[view.me]) / unit,
            not way.cards,
            2 * passing * last,
        ]
        yield play, (), figures


def _tournament(position: Position) -> Weighed:
    view, scale, unit = position.view, position.scale, position.known.unit
    standing, seats = position.standing, position.opponents
    usual = chances.rival_totals(view, view.contenders)
    reach = [position.reach(seat) for seat in seats]
    again = [standing[seat] + position.counted.jousted[seat] for seat in seats]
    bare = max(standing[seat] for seat in seats)
    for play, way in moves.plays(position):
        total = way.total
        winning = chances.winning(view, total, usual)
        figures = [
            2 * winning,
            2 * winning * position.prize / position.known.goal * 7,
            2 * chances.winning(view, total, reach),
            tanh((total - max(reach)) / scale),
            tanh((total - reach[0]) / scale),
            tanh((total - max(again)) / unit),
            tanh((total - bare) / unit),
            way.cost / scale * 2,
            total / scale,
            (way.lasting - standing[view.me]) / unit,
            not way.cards,
        ]
        yield play, (), figures


def _sponsor(position: Position) -> Weighed:
    view, scale, known = position.view, position.scale, position.known
    deck, quest = view.deck, view.quest_card
    nothing = arms.ways_to_play(view)[0]
    hope = chances.finishing(view, chances.stages_to_expect(view), nothing.lasting, nothing.reserve)
    paid = view.rules.sponsor_fee
    yield Pass(allies=facts.seers(view)), (), [1.0, 2 * hope, *[0.0] * 17, paid]

    draws = quest.stages * known.arms_per_card / 2
    reach = [position.reach(seat) + draws for seat in position.rivals]
    forecaster = Forecaster(view, position.counted)
    for move in map(Sponsor, layouts.sensible(view)):
        forecast = forecaster.of(move.stages)
        totals = [pile_total(deck, quest, pile) for pile in move.stages]
        tests = [pile[0] in deck.test for pile in move.stages]
        wall, laid = max(totals), sum(map(len, move.stages))
        lead_up = sum(totals) - wall
        through = [(1 + tanh((most - wall - lead_up / 5) / scale * 1.5)) / 2 for most in reach]
        wins = zip(through, position.rivals, strict=True)
        figures = [
            0.0,
            0.0,
            wall / scale,
            lead_up / scale,
            totals[0] / scale,
            (laid - quest.stages) / 2,
            2 * through[0],
            sum(through),
            2 * sum(chance for chance, seat in wins if position.needs[seat] <= position.prize),
            any(tests),
            tests[0],
            tests[-1],
            (max(map(len, move.stages)) - 1) / 2,
            2 * forecast.through,
            2 * forecast.defeat,
            forecast.fee / known.goal * 7,
            forecast.cost,
            10 * forecast.gain * paid,
            10 * forecast.gain * (not paid),
        ]
        yield move, (), figures


def _enter(position: Position) -> Weighed:
    view = position.view
    best = view.strength(view.me, facts.all_in(view))
    reach = [position.reach(seat) for seat in view.contenders + view.queue]
    join, stay_out = moves.entries(view)
    yield join, (), [1.0, 2 * chances.winning(view, best, reach), best / position.scale]
    yield stay_out, (), [0.0, 0.0, 0.0, 1.0]


def _bid(position: Position) -> Weighed:
    view = position.view
    yield Pass(), (), [1.0]
    least = min((bid.amount for bid, _ in moves.bids(view)), default=0)
    most = max(
        (view.knights[seat].hand_size + view.free_bids(seat) for seat in position.opponents),
        default=0,
    )
    for bid, paid in moves.bids(view):
        played = bid.allies + ((bid.amour,) if bid.amour else ())
        left = view._replace(hand=without(view.hand, paid + played))
        lasting = view.strength(view.me, played)
        reserve = left.strength(view.me, facts.all_in(left)) - position.standing[view.me]
        hope = chances.finishing(view, position.ahead, lasting, reserve)
        figures = [
            0.0,
            2 * hope,
            2 * hope * position.prize / position.known.goal * 7,
            bid.amount == least,
            min(bid.amount - least, 6) / 3,
            len(paid) / 4,
            tanh((bid.amount - most / 2) / 3),
            bid.amount >= most,
        ]
        yield bid, paid, figures


def _discard(position: Position) -> Weighed:
    for move in moves.discards(position):
        yield move, (), [len(move.allies)]


_WEIGHERS = {
    "stage": _stage,
    "tournament": _tournament,
    "sponsor": _sponsor,
    "enter": _enter,
    "bid": _bid,
    "discard": _discard,
}
