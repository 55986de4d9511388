"""The public history, told a line at a time."""

from collections.abc import Sequence
from itertools import groupby

from bot.art.heraldry import EMBLEMS
from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Event
from bot.hosting.match import Match
from cogs.roundtable.cardtext import effect, rank_name
from cogs.tables.wording import player
from cogs.ui.screen import Log
from cogs.ui.text import count, grouped, listed, plain, small

DECLINED = {
    "sponsor": "did not sponsor",
    "join": "stayed home",
    "enter": "did not enter",
    "bid": "left the bidding, and the quest",
}


def named(match: Match, seat: int) -> str:
    return f"{EMBLEMS[seat].emoji} **{player(match, seat)}**"


def all_named(match: Match, seats: Sequence[int]) -> str:
    return listed([named(match, seat) for seat in seats])


def turn_start(history: Sequence[h.Happening], turn: int) -> int:
    """Where a turn begins in the history, or its end for a turn still to come."""
    starts = (
        place
        for place, happening in enumerate(history)
        if isinstance(happening, h.TurnBegan) and happening.turn >= turn
    )
    return next(starts, len(history))


def log(match: Match, happenings: Sequence[h.Happening]) -> Log | None:
    told = tell(match, happenings)
    return Log(tuple(told), small("Earlier moves are under History.")) if told else None


def tell(match: Match, happenings: Sequence[h.Happening]) -> list[str]:
    """Players who did the same thing, one after another, share a line."""
    told = []
    for deed, group in groupby(happenings, lambda happening: _deed(match, happening)):
        if deed:
            seats = [getattr(happening, "seat", 0) for happening in group]
            told.append(f"{all_named(match, seats)} {deed}.")
        else:
            told += [line for happening in group for line in _announce(match, happening)]
    return told


def _deed(match: Match, happening: h.Happening) -> str | None:  # noqa: C901 - a case for each
    match happening:
        case h.Declined(kind=kind):
            return DECLINED[kind]
        case h.Joined(kind=kind):
            return "joined the quest" if kind == "join" else "entered"
        case h.Sponsored(sizes=sizes):
            return f"sponsored, laying {count(sum(sizes), 'card')} face down"
        case h.BidMade(amount=amount):
            return f"bid {amount}"
        case h.TestPassed(paid=paid):
            return f"passed the Test, discarding {count(paid, 'card')}"
        case h.Deployed(cards=cards):
            return f"put {grouped(cards)} into play"
        case h.Struck(card=card, victim=victim, ally=ally):
            return f"sent {plain(card)} against {named(match, victim)}, who lost {plain(ally)}"
        case h.Looked(stage=stage):
            return f"looked at stage {stage + 1}"
        case h.Drew(count=cards):
            return f"drew {count(cards, 'card')}"
        case h.Trimmed(count=cards):
            return f"discarded {cards} to meet the hand limit"
        case h.GaveUp(cards=cards):
            return f"discarded {grouped(cards)}" if cards else "had nothing to discard"
        case h.ShieldsChanged(change=change):
            return f"{'gained' if change > 0 else 'lost'} {count(abs(change), 'shield')}"
        case h.Promoted(rank=rank):
            return f"rose to **{rank_name(match.deck, rank)}**"
    return None


def _announce(match: Match, happening: h.Happening) -> list[str]:
    match happening:
        case h.TurnBegan(turn=turn, drawer=drawer, card=name):
            card = match.deck.story[name]
            what = f" {effect(card.effect)}" if isinstance(card, Event) else ""
            return [f"📜 Turn {turn}: {named(match, drawer)} drew **{plain(name)}**.{what}"]
        case h.Revealed():
            return _reveal(match, happening)
        case h.TestRevealed(stage=stage, test=test, minimum=minimum):
            return [f"⚖️ Stage {stage + 1} is **{plain(test)}**. Bidding opens at {minimum}."]
        case h.Unsponsored():
            return ["Nobody sponsored the quest."]
        case h.QuestEnded(finishers=()):
            return ["Nobody finished the quest."]
        case h.TournamentOff():
            return ["With fewer than two entrants, the tournament was not held."]
        case h.Tied(seats=seats):
            return [f"{all_named(match, seats)} tied, and play one more round."]
        case h.FinalBegan(seats=seats):
            return [f"🏰 {all_named(match, seats)} meet in a final tournament."]
        case h.Reshuffled(deck=deck):
            return [small(f"The {deck.title()} discards were shuffled into a new deck.")]
        case h.Won(seats=seats):
            return [f"👑 {all_named(match, seats)} won the game."]
    return []


def _reveal(match: Match, revealed: h.Revealed) -> list[str]:
    if revealed.stage is None:
        told, verdicts = ["⚔️ The lists:"], ("❌ beaten", "✅ highest")
    else:
        pile = grouped(revealed.pile, " + ")
        told = [f"⚔️ Stage {revealed.stage + 1} was {pile}: **{revealed.foe_total}**"]
        verdicts = ("❌ fell", "✅ passed")
    return told + [
        f"> {named(match, shown.seat)} {verdicts[shown.passed]} with **{shown.total}** "
        f"({grouped(shown.cards, ' + ') or 'no cards'})"
        for shown in revealed.showings
    ]
