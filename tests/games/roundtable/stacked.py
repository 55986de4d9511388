"""Games of Round Table that begin from a position of the test's choosing."""

from copy import deepcopy

import pytest

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.games.roundtable import turns
from bot.games.roundtable.actions import Join, Pass, Play, Sponsor
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.history import Revealed
from bot.games.roundtable.state import Knight, State

DECK = default_deck("roundtable")
FILLER = "Thieves"  # what is drawn once the stacked cards run out
NEXT = "Vanquish King Arthur's Enemies"  # follows the stacked Story cards, and waits for a sponsor


def cards(text):
    """ "Boar + Sword" as cards."""
    return tuple(card.strip() for card in text.split("+") if card.strip())


def layout(text):
    """ "Saxons / Boar + Sword" as stages."""
    return tuple(cards(pile) for pile in text.split("/"))


def knight(hand="", allies="", *, spare=3, **standing):
    """A seat with these cards, and `spare` fillers so that it is not skipped for an empty hand."""
    held = sorted(cards(hand) + (FILLER,) * spare, key=DECK.order.get)
    return Knight(hand=held, allies=cards(allies), **standing)


def stacked(story, *knights, rules="standard", draws="", fillers=60, drawer=0, deck=DECK, **rest):
    """A game whose Story deck begins with `story`, and whose Adventure deck with `draws`."""
    state = State(
        knights=list(knights),
        adventure=[*cards(draws), *[FILLER] * fillers][::-1],
        story=[*cards(story), NEXT][::-1],
        drawer=drawer,
        **rest,
    )
    game = RoundTable(deck, rules, state, SeededChance("stacked"))
    turns.advance(game)
    return game


def asked(game):
    return {seat: decision.kind for seat, decision in game.decisions().items()}


def each(game, field):
    """One public fact about every seat."""
    return [getattr(seat, field) for seat in game.view(None).knights]


def told(game, kind):
    return [happening for happening in game.view(None).history if isinstance(happening, kind)]


def totals(game):
    """Each seat's total at the latest reveal."""
    return {showing.seat: showing.total for showing in told(game, Revealed)[-1].showings}


def sponsor(game, stages):
    (seat,) = game.decisions()
    game.apply(seat, Sponsor(layout(stages)))


def answer(game, *joining):
    """Those asked to join or enter, one after another, say yes if listed."""
    while set(asked(game).values()) & {"join", "enter"}:
        (seat,) = game.decisions()
        game.apply(seat, Join() if seat in joining else Pass())


def play(game, *plays):
    """The awaited seats, lowest first, make these secret plays."""
    for seat, text in zip(sorted(game.decisions()), plays, strict=True):
        game.apply(seat, Play(cards(text)))


def refused(game, seat, action, reason):
    before = deepcopy(game.state)
    with pytest.raises(Refusal, match=reason):
        game.apply(seat, action)
    assert game.state == before
