"""Whether a Review's mistakes are honest: `python -m tools.benchmarks.mistakes`.

A squire or a knight plays three knights, and makes one planted blunder. Its Review must name that
blunder, and whatever else it shows is measured again. The knight's estimates propose a blunder.
It counts once real knights, playing the game out through the engine, show that it is costly, since
a prize is sometimes rightly let go. Neither step uses the search's play-outs or its network.
"""

import argparse
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import process_time

import numpy as np

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.records import Move, replay
from bot.games.roundtable.actions import Pass, Play, Sponsor
from bot.games.roundtable.opponents import arms, chances, facts, knight
from bot.games.roundtable.review import report
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.search.deals import Dealer
from bot.games.roundtable.search.playouts import Playouts
from tools.benchmarks.journal import journal
from tools.benchmarks.redealt import redealt

DECK = default_deck("roundtable")
SEATS, PRIZE, IN_REACH = 4, 3, 2  # a blunder throws away this prize, within this of the lead
COSTLY = 0.1  # of a win


def blunder(view):
    """Throwing away a large prize that was likely, when the game is still there to be won."""
    needs, sound = [view.shields_to_win(seat) for seat in range(SEATS)], knight.answer(view)
    if needs[view.me] > min(needs) + IN_REACH or view.final:
        return None
    if isinstance(sound, Sponsor) and view.rules.sponsor_fee and view.quest_prize >= PRIZE:
        bare = arms.ways_to_play(view)[0]
        stages = chances.stages_to_expect(view)
        hopeless = chances.finishing(view, stages, bare.lasting, bare.reserve) < 0.3
        return ("lets a fee go", Pass()) if hopeless and view.queue else None
    if not isinstance(sound, Play):
        return None
    idle, total = view.strength(view.me), view.strength(view.me, sound.cards)
    if view.quest and view.quest_prize >= PRIZE:
        odds, *later = chances.stages_ahead(view)
        if odds and not later and odds.beaten_by(total) - odds.beaten_by(idle) >= 0.7:
            return "gives up at the last stage", Play()
    elif not view.quest and view.prize >= PRIZE:
        rivals = chances.rival_totals(view, view.contenders)
        best = view.strength(view.me, facts.all_in(view))
        if chances.winning(view, best, rivals) - chances.winning(view, idle, rivals) >= 0.7:
            return "sits out a tournament", Play()
    return None


def is_costly(game, number, made):
    """A glance, and then fresh deals, so that a lucky glance proves nothing."""
    sound = knight.answer(game.view(0))
    return (
        fmean(by_the_engine(game, made, sound, 30, 2 * number)) >= COSTLY / 2
        and fmean(by_the_engine(game, made, sound, 150, 2 * number + 1)) >= COSTLY
    )


def game_with_a_blunder(rules, seed, level):
    for attempt in range(1000):
        own_seed, moves, planted = f"{seed}/{attempt}", [], None
        game, rng = ROUNDTABLE.start(DECK, rules, SEATS, SeededChance(own_seed)), Random(own_seed)
        while awaited := game.decisions():
            view = game.view(min(awaited))
            move = ROUNDTABLE.players["knight" if view.me else level](view, rng)
            found = not (view.me or planted) and blunder(view)
            if found and rng.random() < 0.6 and is_costly(game, len(moves), found[1]):
                planted, move = (len(moves), found[0]), found[1]
            moves.append(Move(view.me, move))
            game.perform(*moves[-1])
        if planted:
            return report.Played(DECK, rules, SEATS, own_seed, moves), planted
    raise RuntimeError("No game gave a chance to blunder")


def by_the_engine(game, made, other, deals, seed):
    """The gain on each deal, with real knights in every seat to the end of the game."""
    dealt = Dealer(game.view(0)).deal(deals, np.random.default_rng(seed))

    def result(move, number):
        twin = redealt(game, 0, dealt, seed * 10_000 + number, number)
        twin.apply(0, move)
        while awaited := twin.decisions():
            twin.perform(min(awaited), knight.choose(twin.view(min(awaited)), None))
        return (0 in twin.state.winners) / len(twin.state.winners)

    return [result(other, n) - result(made, n) for n in range(deals)]


def one_game(args, number):
    seed, level = f"mistakes/{args.seed}/{number}", ("knight", "squire")[number % 2]
    played, (planted, kind) = game_with_a_blunder(args.rules, seed, level)
    start = process_time()
    review = report.review(played, 0)
    seconds, deals = process_time() - start, report.plan(played.moves, 0).budget // 4
    others = []
    for verdict in (each for each in review.mistakes if each.move != planted):
        *_, game = replay(ROUNDTABLE, *played[:4], played.moves[: verdict.move])
        again = Playouts(game.view(0), "benchmark").run([verdict.made, verdict.other], 10 * deals)
        made, other = again.chance.mean(1).tolist()
        moves = verdict.made, verdict.other
        real = by_the_engine(game, *moves, args.engine, verdict.move) if args.engine else []
        others.append({"said": verdict.loss, "again": other - made, "engine": real})
    found = any(each.move == planted for each in review.mistakes)
    # Only the three costliest are shown in full, and the player makes mistakes of its own too.
    named = found or any(each.move == planted for each in review.lesser)
    return {"kind": kind, "found": found, "named": named, "seconds": seconds, "others": others}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=ROUNDTABLE.rule_sets, default="swift")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--engine", type=int, default=0, help="real play-outs for each mistake")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    name = f"mistakes-{args.rules}-{args.engine}-{args.seed}"
    games = journal(name, args.games, partial(one_game, args))
    seconds = [game["seconds"] for game in games]
    print(f"{name}: a Review takes {fmean(seconds):.1f} s, and at most {max(seconds):.1f} s")
    for kind in sorted({game["kind"] for game in games}):
        found = [game["found"] for game in games if game["kind"] == kind]
        print(f"{kind}: {sum(found)} of {len(found)} among the three costliest")
    print(f"{sum(game['named'] for game in games)} of {len(games)} blunders shown or named")
    others = [each for game in games for each in game["others"]]
    held = sum(each["again"] >= 0.75 * each["said"] for each in others)
    print(f"{held} of {len(others)} other mistakes keep three quarters of their loss")
    said, again = (fmean(each[key] for each in others) for key in ("said", "again"))
    print(f"mean loss: said {said:.1%}, measured again {again:.1%}")
    if args.engine:
        real = [fmean(each["engine"]) for each in others]
        print(f"by the engine: {fmean(real):.1%} ± {1.96 * stdev(real) / len(real) ** 0.5:.1%}")


if __name__ == "__main__":
    main()
