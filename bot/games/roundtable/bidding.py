"""A Test: bidding round after round until only the highest bidder is left."""

from bot.games.roundtable.deck import Card
from bot.games.roundtable.history import BidMade, Declined, TestRevealed
from bot.games.roundtable.state import Bidding
from bot.games.roundtable.strength import card_free_bids, opening_bid
from bot.games.roundtable.table import Table


def begin(table: Table, test: Card) -> None:
    state, quest = table.state, table.sponsorship
    least = opening_bid(table.deck.test[test], state.card or "", alone=len(state.contenders) == 1)
    quest.bidding = Bidding(least)
    table.tell(TestRevealed(quest.stage, test, least))
    state.queue = state.contenders
    state.step = "call-bid"


def call(table: Table) -> None:
    state, bidding = table.state, table.sponsorship.bidding
    if bidding is None or not state.contenders:
        state.step = "draw-for-stage"
    elif state.contenders == (bidding.leader,):
        _close(table, state.contenders[0], bidding)
    else:
        seat = table.next_in_queue()
        if state.knights[seat].hand or _free_bids(table, seat) >= bidding.least:
            table.ask(seat, "bid")
        else:
            leave(table, seat)


def bid(table: Table, seat: int, amount: int) -> None:
    table.sponsorship.bidding = Bidding(amount + 1, amount, seat)
    table.state.queue += (seat,)
    table.tell(BidMade(seat, amount))


def leave(table: Table, seat: int) -> None:
    table.state.contenders = tuple(other for other in table.state.contenders if other != seat)
    table.tell(Declined(seat, "bid"))


def _close(table: Table, winner: int, bidding: Bidding) -> None:
    hand = table.state.knights[winner].hand
    cost = min(max(0, bidding.bid - _free_bids(table, winner)), len(hand))
    table.sponsorship.bidding = bidding._replace(cost=cost)
    if cost == len(hand):
        table.discard_unseen(winner, tuple(hand))
    elif cost:
        table.ask(winner, "pay")
    table.state.queue = ()
    table.state.step = "pass-test"


def _free_bids(table: Table, seat: int) -> int:
    knight, in_play = table.state.knights[seat], table.allies_in_play()
    return sum(
        card_free_bids(table.deck, card, table.state.card, in_play)
        for card in knight.allies + knight.amours
    )
