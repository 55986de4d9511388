"""Ready plays: how often they hold a computer's choice, and how true their chances are."""

from collections import defaultdict
from random import Random

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.roundtable.actions import Play
from bot.games.roundtable.ready import ready_plays
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.suggestions import suggest_move

BANDS = ((0, 0), (1, 19), (20, 39), (40, 59), (60, 79), (80, 94), (95, 99), (100, 100))


def stage_plays(level, rules, seed):
    """For each: the ready plays, the cards that the computer chose, and the stage's real total."""
    game = ROUNDTABLE.start(
        default_deck("roundtable"), rules, 2 + seed % 3, SeededChance(f"ready {seed}")
    )
    rng = Random(seed)
    while decisions := game.decisions():
        view = game.view(min(decisions))
        move = ROUNDTABLE.players[level](view, rng)
        if isinstance(move, Play) and view.quest:
            pile = game.state.quest.piles[view.quest.stage]
            offered = ready_plays(view, suggest_move(view).cards)
            yield offered, move.cards, pile_total(view.deck, view.quest_card, pile)
        game.apply(view.seat, move)


def measure(games=40):
    for level in ("knight", "champion", "squire"):
        bands = defaultdict(list)
        for rules in ROUNDTABLE.rule_sets:
            found = []
            for seed in range(games):
                for offered, chosen, foe in stage_plays(level, rules, seed):
                    found.append(any(sorted(play.cards) == sorted(chosen) for play in offered))
                    for play in offered:
                        said = round(100 * play.chance)
                        band = next(band for band in BANDS if said <= band[1])
                        bands[band].append((play.chance, play.total >= foe))
            print(f"{level}, {rules}: {sum(found) / len(found):.1%} of {len(found)} were ready")
        for (low, high), plays in sorted(bands.items()):
            said, passed = (sum(column) / len(plays) for column in zip(*plays, strict=True))
            print(f"  {low}-{high}%: said {said:.1%}, passed {passed:.1%}, of {len(plays)}")


if __name__ == "__main__":
    measure()
