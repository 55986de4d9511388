"""The public history, told a line at a time."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Event
from bot.i18n import ENGLISH
from cogs.matches.wording import all_named, named
from cogs.roundtable.cardtext import effect, rank_name
from cogs.roundtable.match import TableMatch
from cogs.ui.screen import Log
from cogs.ui.text import count, grouped, plain, small

SMALL_TALK = (h.Declined, h.Joined, h.Deployed, h.BidMade, h.Looked, h.Trimmed, h.Reshuffled, h.Won)
DECLINED = {
    "sponsor": "did not sponsor",
    "join": "stayed home",
    "enter": "did not enter",
    "bid": "left the bidding, and the quest",
}


def turn_start(history: Sequence[h.Happening], turn: int) -> int:
    """Where a turn begins in the history, or its end for a turn still to come."""
    starts = (
        place
        for place, happening in enumerate(history)
        if isinstance(happening, h.TurnBegan) and happening.turn >= turn
    )
    return next(starts, len(history))


def log(match: TableMatch, happenings: Sequence[h.Happening]) -> Log | None:
    return _as_log(tell(match, happenings))


def tell(match: TableMatch, happenings: Sequence[h.Happening]) -> list[str]:
    """Players who did the same thing, one after another, share a line."""
    told = []
    for deed, group in groupby(happenings, lambda happening: _deed(match, happening)):
        if deed:
            seats = [getattr(happening, "seat", 0) for happening in group]
            everyone = len(set(seats)) == len(match.seats) > 2
            told.append(f"{'Everyone' if everyone else all_named(ENGLISH, match, seats)} {deed}.")
        else:
            told += [line for happening in group for line in _announce(match, happening)]
    return told


def _deed(match: TableMatch, happening: h.Happening) -> str | None:  # noqa: C901 - a case for each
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
            who = named(ENGLISH, match, victim)
            return f"sent {plain(card)} against {who}, who lost {plain(ally)}"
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


def _announce(match: TableMatch, happening: h.Happening) -> list[str]:
    match happening:
        case h.TurnBegan(turn=turn, drawer=drawer, card=name):
            card = match.deck.story[name]
            what = f" {effect(card.effect)}" if isinstance(card, Event) else ""
            return [
                f"📜 Turn {turn}: {named(ENGLISH, match, drawer)} drew **{plain(name)}**.{what}"
            ]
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
            return [f"{all_named(ENGLISH, match, seats)} tied, and play one more round."]
        case h.FinalBegan(seats=seats):
            return [f"🏰 {all_named(ENGLISH, match, seats)} meet in a final tournament."]
        case h.Reshuffled(deck=deck):
            return [small(f"The {deck.title()} discards were shuffled into a new deck.")]
        case h.Won(seats=seats):
            return [f"👑 {all_named(ENGLISH, match, seats)} won the game."]
    return []


def so_far(match: TableMatch, happenings: Sequence[h.Happening]) -> Log | None:
    """A turn in progress: every reveal, and small talk only since the last milestone."""
    milestones = (h.Sponsored, h.Revealed, h.TestRevealed, h.TestPassed)
    last = max((n for n, each in enumerate(happenings) if isinstance(each, milestones)), default=0)
    earlier = [each for each in happenings[:last] if not isinstance(each, SMALL_TALK)]
    return log(match, [*earlier, *happenings[last:]])


def summary(match: TableMatch, happenings: Sequence[h.Happening]) -> Log | None:
    """Only what moved the standings, with each reveal but the last cut to a line."""
    kept = [each for each in happenings if not isinstance(each, SMALL_TALK)]
    reveals = [place for place, each in enumerate(kept) if isinstance(each, h.Revealed)]
    told, start = [], 0
    for place, each in enumerate(kept):
        if isinstance(each, h.Revealed):
            told += tell(match, kept[start:place])
            last = place == reveals[-1]
            told += _reveal(match, each) if last else [_in_brief(match, each)]
            start = place + 1
    told += tell(match, kept[start:])
    return _as_log(told)


def _as_log(told: list[str]) -> Log | None:
    return Log(tuple(told), small("Earlier moves are under History.")) if told else None


def _in_brief(match: TableMatch, revealed: h.Revealed) -> str:
    fallen = all_named(
        ENGLISH, match, [shown.seat for shown in revealed.showings if not shown.passed]
    )
    return small(f"{_opening(revealed)} · {fallen or 'nobody'} fell")


def _opening(revealed: h.Revealed) -> str:
    if revealed.stage is None:
        return "⚔️ The plays are revealed"
    return (
        f"⚔️ Stage {revealed.stage + 1}: {grouped(revealed.pile, ' + ')} = **{revealed.foe_total}**"
    )


def _reveal(match: TableMatch, revealed: h.Revealed) -> list[str]:
    verdicts = ("❌ beaten", "✅ highest") if revealed.stage is None else ("❌ fell", "✅ passed")
    told = [_opening(revealed)]
    for shown in revealed.showings:
        told.append(
            f"{named(ENGLISH, match, shown.seat)} {verdicts[shown.passed]}: **{shown.total}**"
        )
        told.append(small(grouped(shown.cards) or "No cards"))
    return told
