"""One choice, judged by the search from what its seat could know then."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.games.roundtable import options
from bot.games.roundtable.actions import Discard, Join, Look, Move, Pass, Play, Sponsor
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.legality import cards_used
from bot.games.roundtable.opponents import knight
from bot.games.roundtable.search.deals import NoDeal
from bot.games.roundtable.search.kit import Array
from bot.games.roundtable.search.playouts import Playouts, Results
from bot.games.roundtable.search.ranking import best_move, sensible_moves
from bot.games.roundtable.view import View

NOTICEABLE = 0.02  # of a win
CERTAINTY = 3  # standard errors by which a difference must stand out from the noise
GLANCE = 150  # deals, after which most choices are plainly not worth a closer look

Why = Literal["wins", "stops", "fee", "prize", "gift", "keeps", "draws", "later"]


@dataclass(frozen=True, slots=True)
class Reason:
    """Why one move beat another, with a figure for each: a chance, or a mean of shields."""

    why: Why
    better: float = 0
    worse: float = 0
    kept: Cards = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    move: int  # its place among the game's moves, from 0
    turn: int
    made: Move
    other: Move  # a better move, or for a good one what it is compared with
    chance: float  # of winning the game, after the move made
    other_chance: float
    reason: Reason
    beats_the_knight: bool = False

    @property
    def loss(self) -> float:
        """Below 0 for a good move."""
        return self.other_chance - self.chance


def judge(view: View, number: int, made: Move, budget: int) -> Verdict | None:
    """A mistake or a good move, or None if it is neither by more than the noise.

    Half of the play-outs pick the best other move. The rest measure it on fresh deals, since the
    best of many always looks better on the deals that picked it.
    """
    others = [move for move in sensible_moves(view) if _plain(move) != _plain(made)]
    if not others:
        return None
    suggested = knight.answer(view)
    assert not isinstance(suggested, Look)
    idle = next(filter(_is_idle, others), made)
    playouts = Playouts(view, "review")

    def measure(other: Move, better: int) -> Verdict | None:
        results = playouts.run([made, other], budget // 4)
        gain = results.chance[better] - results.chance[1 - better]
        if gain.mean() < max(NOTICEABLE, CERTAINTY * _error(gain)):
            return None
        reason = _reason(view, results, (made, other), better)
        chance, other_chance = results.chance.mean(1).tolist()
        beats = not better and other is suggested
        return Verdict(number, view.turn, made, other, chance, other_chance, reason, beats)

    try:
        rival = best_move(playouts, others, budget // 2)
        own, best, *plain = playouts.run([made, rival, suggested, idle], GLANCE).chance
        if _may_be_noticeable(best - own) and (mistake := measure(rival, better=1)):
            return mistake
        if (best - own).mean() < NOTICEABLE / 2:
            for usual, chance in zip((suggested, idle), plain, strict=True):
                if _may_be_noticeable(own - chance) and (good := measure(usual, better=0)):
                    return good
    except NoDeal:
        pass
    return None


def _error(gains: Array) -> float:
    return float(gains.std() / len(gains) ** 0.5)


def _may_be_noticeable(gains: Array) -> bool:
    return bool(gains.mean() + 2 * _error(gains) >= NOTICEABLE)


def _plain(move: Move) -> Move:
    """The same cards in another order are the same move."""
    if isinstance(move, Play | Discard):
        return replace(move, cards=tuple(sorted(move.cards)))
    if isinstance(move, Sponsor):
        return replace(move, stages=tuple(tuple(sorted(pile)) for pile in move.stages))
    return move


def _is_idle(move: Move) -> bool:
    return isinstance(move, Pass) or move == Play()


def _reason(view: View, results: Results, moves: tuple[Move, Move], better: int) -> Reason:
    def means(figures: Array) -> tuple[float, float]:
        return float(figures[better].mean()), float(figures[1 - better].mean())

    good, bad = moves[better], moves[1 - better]
    wins, beaten = means(results.won), means(results.beaten)
    shields, prize = means(results.shields), means(results.shields > 0)
    given = means(results.rivals_shields)
    sponsoring = view.awaited[view.me].kind == "sponsor"
    spent = options.without(cards_used(bad), cards_used(good))
    kept = tuple(card for card in spent if not sponsoring or card in view.deck.weapon)
    found: list[tuple[bool, Reason]] = [
        (wins[0] - wins[1] >= 0.03, Reason("wins", *wins)),
        (beaten[1] - beaten[0] >= 0.08, Reason("stops", *beaten)),
        (sponsoring and shields[0] - shields[1] >= 0.2, Reason("fee", *shields)),
        (not sponsoring and prize[0] - prize[1] >= 0.03, Reason("prize", *prize)),
        (given[1] - given[0] >= 0.4, Reason("gift", *given)),
        (bool(kept), Reason("keeps", kept=kept) if sponsoring else Reason("keeps", *prize, kept)),
        (isinstance(good, Sponsor | Join) and isinstance(bad, Pass), Reason("draws")),
    ]
    return next((reason for holds, reason in found if holds), Reason("later"))
