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
from bot.games.roundtable.layout import suggest_layout
from bot.games.roundtable.opponents import arms, chances, facts, layouts
from bot.games.roundtable.opponents.sponsoring import PassReason, SponsorAdvice
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.strength import card_strength, pile_total
from bot.games.roundtable.view import View

SHIELD = 1.3  # a shield's worth, in average weapons
DECISIVE = 4  # how much more a prize is worth when it ends the game
HOPEFUL = 0.9  # with this chance of finishing a quest, let someone else sponsor it
SAFE = 0.3  # the most risk to run of a quest handing a rival the game


def choose(view: View, rng: Random) -> Action:
    if stages := options.stages_to_look_at(view):
        return Look(stages[-1])
    return answer(view)


def advise(view: View) -> SponsorAdvice:
    move = _sponsor(view)
    if isinstance(move, Sponsor):
        return SponsorAdvice(move.stages, None)
    layout = layouts.frame(view, steep=True, test_at=1)
    if layout is None:
        return SponsorAdvice(None, PassReason.NO_LAYOUT)
    prize = facts.quest_prize(view)
    threat = any(facts.shields_to_win(view, seat) <= prize for seat in facts.rivals(view))
    reason = PassReason.RIVAL_COULD_WIN if threat else PassReason.BETTER_TO_QUEST
    return SponsorAdvice(layouts.armed(view, layout, layouts.spare_weapons(view, layout)), reason)


def answer(view: View) -> Action:
    match view.awaited[view.me].kind:
        case "sponsor":
            return _sponsor(view)
        case "join" | "enter":
            return Join(allies=facts.seers(view))  # it earns a draw, and commits no card
        case "play":
            return _play(view)
        case "bid":
            return _bid(view)
        case _:
            return _discard(view)


def _stake(view: View, prize: int) -> float:
    """What a prize is worth, in strength."""
    seats = (view.me,) if view.quest else view.contenders
    decisive = any(facts.shields_to_win(view, seat) <= prize for seat in seats)
    worth = prize * SHIELD * survey(view).unit
    return worth * DECISIVE if decisive else worth


def _sponsor(view: View) -> Action:
    if facts.is_stuck(view):
        return _give_way(view)
    layout = layouts.frame(view, steep=True, test_at=1)
    if layout is None:
        return Pass(allies=facts.seers(view))
    prize = facts.quest_prize(view)
    nothing = arms.ways_to_play(view)[0]
    hope = chances.finishing(view, chances.stages_to_expect(view), nothing.lasting, nothing.reserve)
    threats = [seat for seat in facts.rivals(view) if facts.shields_to_win(view, seat) <= prize]
    if not threats:
        if hope >= HOPEFUL:
            return Pass(allies=facts.seers(view))
        return Sponsor(layouts.armed(view, layout, layouts.spare_weapons(view, layout)))

    weapons = facts.weapons_held(view.deck, layouts.left_in_hand(view, layout))
    layout = layouts.armed(view, layout, weapons)
    wall = max(pile_total(view.deck, view.quest_card, pile) for pile in layout)
    held = chances.winning(view, wall, chances.rival_totals(view, tuple(threats)))
    could_win = facts.shields_to_win(view, view.me) <= prize and hope >= HOPEFUL
    return Pass(allies=facts.seers(view)) if could_win or held < 1 - SAFE else Sponsor(layout)


def _give_way(view: View) -> Action:
    """Lay the easiest quest that the hand allows, so that the game moves on."""
    ladder, stages = facts.foe_ladder(view), view.quest_card.stages
    if len(ladder) >= stages:
        return Sponsor(tuple((foe,) for foe in ladder[:stages]))
    layout = suggest_layout(view.deck, view.quest_card, view.hand)
    return Sponsor(layout) if layout else Pass()


def _play(view: View) -> Play:
    ways = arms.ways_to_play(view)
    if view.quest is None:
        rivals = chances.rival_totals(view, view.contenders)
        stake = _stake(view, view.prize)
        best = max(
            ways, key=lambda way: chances.winning(view, way.total, rivals) * stake - way.cost
        )
        return Play(facts.all_in(view) if view.final else best.cards, _strike(view))

    now, *later = chances.stages_ahead(view)
    stake = _stake(view, facts.quest_prize(view))

    def merit(way: arms.Way) -> float:
        passing = now.beaten_by(way.total) if now else 1.0
        return passing * chances.finishing(view, later, way.lasting, way.reserve) * stake - way.cost

    return Play((ways[-1] if facts.is_stuck(view) else max(ways, key=merit)).cards, _strike(view))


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
    gain = hope * _stake(view, facts.quest_prize(view))
    if gain < sum(worth for worth, _ in paid) and not facts.is_stuck(view):
        return Pass()
    return Bid(bids.start, amour[0] if amour else None, allies=allies)


def _discard(view: View) -> Discard:
    trimming = view.awaited[view.me].kind == "trim"
    allies = facts.allies_held(view)[: options.debt(view).owed] if trimming else ()
    owed, among = options.debt(view, allies)
    return Discard(tuple(card for _, card in arms.least_wanted(view, among)[:owed]), allies=allies)
