"""Round Table's panels over 40 games of each rule set: the hand, results, and their height."""

import re
from collections import Counter, defaultdict
from functools import partial
from random import Random

from bot.art import roundtable as art
from bot.games.roundtable import history as h
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import ENGLISH
from cogs.roundtable import narration
from cogs.ui.screen import Caption, Log, Picture
from tests.harness import tour
from tools.benchmarks import heights
from tools.benchmarks.rows import Row

GAMES, SAMPLE = 40, 200
OWN_RESULT = re.compile(r"^(\S+ You |With fewer than two)", re.MULTILINE)
TURN = re.compile(r"Turn (\d+):|The final tournament")


def beside_its_picture(shown):
    briefs = (each.brief if isinstance(each, Caption | Log) else each for each in shown.words())
    return "\n".join(each for each in briefs if isinstance(each, str))


def turns_named(text):
    """0 is the final tournament."""
    return [int(number or 0) for number in TURN.findall(text)]


def contests(view):
    """The turns that this seat played in or sponsored."""
    turn, found = 0, set()
    for each in view.history:
        if isinstance(each, h.TurnBegan | h.FinalBegan):
            turn = getattr(each, "turn", 0)
        acts = [each] if isinstance(each, h.Joined | h.Sponsored) else getattr(each, "showings", ())
        if any(act.seat == view.seat for act in acts):
            found.add(turn)
    return found


def audit(rules, members, computers, seed, now=0):
    """The screens of one game, and counts of what each member was and was not shown."""
    counts, results, named, last = Counter(), defaultdict(set), defaultdict(set), {}

    def watch(view, kind, shown):
        text, last[view.seat] = beside_its_picture(shown), view
        named[view.seat].update(turns_named(text))
        counts["cut"] += narration.overflow(ENGLISH) in text
        if kind == "happened" and OWN_RESULT.search(text):
            [heading] = (line for line in text.split("\n") if line.startswith("### "))
            results[view.seat].update(turns_named(heading))
        elif kind not in ("happened", "waiting", "over"):
            drawn = [each.draw for each in shown.blocks if isinstance(each, Picture)]
            counts["deciding"] += 1
            counts["with the hand"] += [(d.func, d.args[1]) for d in drawn] == [(art.hand, view)]

    screens = list(
        tour.table_screens(ENGLISH, rules, members, computers, seed=seed, now=now, watch=watch)
    )
    for seat, view in last.items():
        counts["results"] += len(contests(view))
        counts["results shown"] += len(contests(view) & results[seat])
        counts["turns"] += view.turn
        counts["turns told"] += len(named[seat] - {0})
    return screens, counts


def _scenes(rows, now):
    tables = list(heights.TABLES.values())
    for rules in ROUNDTABLE.rule_sets:
        total, kept, rng = Counter(), [], Random(0)
        for seed in range(GAMES):
            screens, counts = audit(rules, *tables[seed % len(tables)], seed, now)
            total += counts
            kept += [each for each in screens if rng.random() < 0.1]
        for name, part, whole in (
            ("Deciding panels with the hand", "with the hand", "deciding"),
            ("Own results shown", "results shown", "results"),
            ("Turns told", "turns told", "turns"),
        ):
            rows.append(Row(f"{name}, {rules}", total[part], total[whole], "", 1, True))
        print(f"  {rules}: {total['cut']} panels left something to History", flush=True)
        yield rules, kept


async def measure(folder):
    rows = []
    fitting = await heights.measure(folder, partial(_scenes, rows), SAMPLE)
    return rows + fitting
