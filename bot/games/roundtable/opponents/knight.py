"""Sound, quick judgement: weigh the chance of a prize against the cards that it costs.

The champion is trained and measured against this player, so a test pins its play.
"""

from random import Random

from bot.games.roundtable import options
from bot.games.roundtable.actions import (
    Action,
    Bid,
    Discard,
    Join,
    Look,
    Pass,
    Play,
    Sponsor,
    Strike,
)
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.opponents import arms, chances, facts, sponsoring
from bot.games.roundtable.opponents.card_counting import read_history
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.strength import card_strength
from bot.games.roundtable.view import View

SHIELD = 2.0  # a shield's worth, in average weapons
DECISIVE = 4  # how much more a prize is worth when it ends the game
EFFORT = 0.4  # the share of its means that a rival is expected to bring to a tournament
TOKEN = 0.3  # the share of a tournament's prize that it will spend just to take part


def choose(view: View, rng: Random) -> Action:
    if stages := options.stages_to_look_at(view):
        return Look(stages[-1])
    return answer(view)


def answer(view: View) -> Action:
    match view.awaited[view.me].kind:
        case "sponsor":
            return _sponsor(view)
        case "join" | "enter":
            return Join(allies=facts.seers(view))  # it earns a draw, and commits no card
        case "play":
            return Play(_face_stage(view) if view.quest else _joust(view), _strike(view))
        case "bid":
            return _bid(view)
        case _:
            return _discard(view)


def _stake(view: View, prize: int) -> float:
    """What a prize is worth, in strength."""
    seats = (view.me,) if view.quest else view.contenders
    decisive = any(view.shields_to_win(seat) <= prize for seat in seats)
    worth = prize * SHIELD * survey(view).unit
    return worth * DECISIVE if decisive else worth


def _sponsor(view: View) -> Action:
    layout, pass_reason = sponsoring.advise(view)
    return Pass(allies=facts.seers(view)) if layout is None or pass_reason else Sponsor(layout)


def _joust(view: View) -> Cards:
    """Expect each rival to bring a share of what the prize is worth, if it has that much."""
    if view.final:
        return facts.all_in(view)
    known, stake = survey(view), _stake(view, view.prize)
    counted = read_history(view, known)
    rivals = [
        view.strength(seat) + EFFORT * min(stake, counted.arms(view, known, seat))
        for seat in view.contenders
        if seat != view.me
    ]
    ways = arms.ways_to_play(view)
    # If nobody showed a card, anyone could take every prize with the least of weapons.
    if len(ways) > 1 and not ways[0].cards and ways[1].cost <= TOKEN * stake:
        del ways[0]
    best = max(ways, key=lambda way: chances.winning(view, way.total, rivals) * stake - way.cost)
    return best.cards


def _face_stage(view: View) -> Cards:
    ways = arms.ways_to_play(view)
    now, *later = chances.stages_ahead(view)
    stake = _stake(view, view.quest_prize)

    def merit(way: arms.Way) -> float:
        passing = now.beaten_by(way.total) if now else 1.0
        return passing * chances.finishing(view, later, way.lasting, way.reserve) * stake - way.cost

    return (ways[-1] if facts.is_stuck(view) else max(ways, key=merit)).cards


def _strike(view: View) -> tuple[Strike, ...]:
    """Spend a Mordred on the strongest Ally of a rival in this contest."""
    strikers = options.strikers(view)
    if not strikers:
        return ()
    in_play = view.allies_in_play()
    targets = [
        (card_strength(view.deck, ally, view.card, in_play), seat, ally)
        for seat, ally in options.targets(view)
        if seat in view.contenders
    ]
    if not targets or max(targets)[0] < survey(view).unit * 0.75:
        return ()
    _, seat, ally = max(targets)
    return (Strike(strikers[0], seat, ally),)


def _bid(view: View) -> Action:
    """Make the lowest bid, while the cards that would pay it are worth less than going on."""
    allies = facts.allies_with_free_bids(view)
    amour = tuple(card for card in facts.best_amour(view) if view.deck.amour[card].free_bids)
    bids = options.legal_bids(view, allies + amour)
    if not bids:
        return Pass()
    owed = max(0, bids.start - view.free_bids(view.me, allies + amour))
    paid = arms.least_wanted(view, options.without(view.hand, allies + amour))[:owed]
    after = view._replace(hand=options.without(view.hand, tuple(card for _, card in paid)))
    left = arms.ways_to_play(after)[0]
    hope = chances.finishing(view, chances.stages_ahead(view), left.lasting, left.reserve)
    gain = hope * _stake(view, view.quest_prize)
    if gain < sum(worth for worth, _ in paid) and not facts.is_stuck(view):
        return Pass()
    return Bid(bids.start, amour[0] if amour else None, allies=allies)


def _discard(view: View) -> Discard:
    trimming = view.awaited[view.me].kind == "trim"
    allies = facts.allies_held(view)[: options.debt(view).owed] if trimming else ()
    owed, among = options.debt(view, allies)
    return Discard(tuple(card for _, card in arms.least_wanted(view, among)[:owed]), allies=allies)
