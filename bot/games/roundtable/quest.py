"""A quest, from the offer to sponsor it to the sponsor's draw."""

from bot.games.roundtable import bidding, plays
from bot.games.roundtable.deck import Cards, Event, Quest
from bot.games.roundtable.fee import sponsor_fee, weapons_laid
from bot.games.roundtable.history import (
    Declined,
    Drew,
    QuestEnded,
    Revealed,
    Showing,
    Sponsored,
    TestPassed,
    Unsponsored,
)
from bot.games.roundtable.state import Sponsorship
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.table import Table


def begin(table: Table) -> None:
    state = table.state
    state.queue = table.leftwards(state.drawer)
    if table.rules.last_place_first:
        standings = [(knight.rank, knight.shields) for knight in state.knights]
        # Everyone starts level, so ties settled by seat would favour the first drawer.
        by_lot = table.chance.shuffled(range(len(standings)), "offer", state.turn)
        state.queue = tuple(sorted(by_lot, key=standings.__getitem__))
    state.step = "offer-quest"


def offer(table: Table) -> None:
    state = table.state
    if not state.queue:
        table.tell(Unsponsored())
        state.step = "end-turn"
        return
    seat = table.next_in_queue()
    # Only the size of a hand is public. Skipping for want of foes would give the hand away.
    if len(state.knights[seat].hand) >= _card(table).stages:
        table.ask(seat, "sponsor")
    else:
        table.tell(Declined(seat, "sponsor"))


def sponsor(table: Table, seat: int, stages: tuple[Cards, ...]) -> None:
    state = table.state
    piles = tuple(tuple(sorted(pile, key=table.deck.order.__getitem__)) for pile in stages)
    for pile in piles:
        table.take(seat, pile)
    state.quest = Sponsorship(seat, piles)
    table.tell(Sponsored(seat, tuple(map(len, piles))))
    others = table.leftwards(seat)[1:]
    state.queue, state.contenders = (others, ()) if table.rules.joining else ((), others)
    state.step = "invite"


def invite(table: Table) -> None:
    if table.state.queue:
        table.ask(table.next_in_queue(), "join")
    else:
        table.state.step = "draw-for-stage"


def draw_for_stage(table: Table) -> None:
    state, quest = table.state, table.sponsorship
    quest.bidding = None
    if not state.contenders or quest.revealed == len(quest.piles):
        _end(table)
        return
    quest.stage = quest.revealed
    for seat in table.leftwards(state.drawer):
        if seat in state.contenders or not (table.rules.joining or seat == quest.sponsor):
            table.draw(seat, 1)
    state.step = "open-stage"


def open_stage(table: Table) -> None:
    quest = table.sponsorship
    first = quest.piles[quest.stage][0]
    if first in table.deck.test:
        quest.revealed += 1
        bidding.begin(table, first)
    else:
        plays.call_for_plays(table)
        table.state.step = "reveal-stage"


def reveal_stage(table: Table) -> None:
    state, quest = table.state, table.sponsorship
    pile = quest.piles[quest.stage]
    foe = pile_total(table.deck, _card(table), pile)
    showings, standing = [], list(state.contenders)
    for seat, cards, total in plays.reveal(table):
        showings.append(Showing(seat, cards, total, total >= foe))
        if total < foe:
            standing.remove(seat)
    quest.revealed += 1
    table.tell(Revealed(tuple(showings), quest.stage, pile, foe))
    state.contenders = tuple(standing)
    state.step = "draw-for-stage"


def pass_test(table: Table) -> None:
    won = table.sponsorship.bidding
    if won and won.leader is not None:
        table.tell(TestPassed(won.leader, won.cost))
    table.state.step = "draw-for-stage"


def _end(table: Table) -> None:
    """Shields, then discards, then the sponsor's draw."""
    state, quest = table.state, table.sponsorship
    finishers = table.in_turn_order(state.contenders)
    table.tell(QuestEnded(finishers))
    if finishers:
        prize = _card(table).shields + _collect_bonus(table)
        for seat in finishers:
            table.change_shields(seat, prize)
    if table.rules.sponsor_fee:
        fallen = len(state.knights) - 1 - len(finishers)
        fee = sponsor_fee(_card(table), weapons_laid(quest.piles), fallen)
        table.change_shields(quest.sponsor, fee)

    state.discards += sum(quest.piles[: quest.revealed], ())
    state.knights[quest.sponsor].face_down += sum(quest.piles[quest.revealed :], ())
    state.quest = None
    table.end_contest()

    earned = len(quest.piles) + sum(map(len, quest.piles))
    table.tell(Drew(quest.sponsor, table.draw(quest.sponsor, earned)))


def _collect_bonus(table: Table) -> int:
    state = table.state
    events = [table.deck.story[card] for card in state.waiting]
    state.story_discards += state.waiting
    state.waiting = ()
    return sum(event.effect.count for event in events if isinstance(event, Event))


def _card(table: Table) -> Quest:
    return table.deck.quest[table.state.card or ""]
