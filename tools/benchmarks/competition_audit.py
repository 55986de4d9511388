"""Works a finished tournament and Annual out again from their games and from Discord's side."""

import re
from collections import Counter, defaultdict

from bot.competitions import store
from bot.storage import competitions, entries
from tests.harness.databases import opened
from tests.storage.hosted import host_on

POINTS = {3: [7, 4, 1], 4: [7, 5, 3, 1]}


def earned(match):
    """By member."""
    placings = match.game.result() or match.book.standing(match.game)
    if match.book.solo:
        return {match.members[0].id: placings[0].score}
    merits = [
        (seat.human and (not seat.present or 3 * seat.covered > seat.decisions), placing.place)
        for seat, placing in zip(match.seats, placings, strict=True)
    ]
    points = {}
    for seat, member in match.members.items():
        ahead, level = sum(other < merits[seat] for other in merits), merits.count(merits[seat])
        shared = sum(POINTS[len(merits)][ahead : ahead + level]) // level
        points[member.id] = 0 if merits[seat][0] else shared
    return points


def came(match, member_id):
    seat = match.seats[match.find_seat(member_id)]
    return match.book.solo or seat.decisions > seat.covered or (seat.present and not seat.covered)


async def audit(trial, cup, annual):
    """Gives counts, and faults by kind."""
    kinds = ("rounds", "mentions", "threads", "points", "boards and titles")
    seen_scores = trial.seen_scores
    counts, faults = Counter(), {kind: [] for kind in kinds}
    async with opened(trial.folder / "questbot.db") as db:
        host, games = host_on(db), defaultdict(list)
        for (game_id,) in await db.fetch("SELECT id FROM games"):
            match = await host.load(game_id)
            games[match.origin.competition, match.origin.round].append(match)
            counts["runs" if match.book.solo else "tables"] += 1
            counts["tables played out"] += not match.book.solo and match.status == "finished"
            counts["moves"] += match.details.moves
            if game_id in seen_scores and match.game.view(0).score != seen_scores[game_id]:
                faults["points"].append(f"{match} was shown another score")
            if match.sealed:
                faults["rounds"].append(f"{match} was never released")
        for event, rounds in ((cup, 4), (annual, 2)):
            await _check(trial, db, event, rounds, games, counts, faults)
    return dict(counts), {f"faults in {kind}": each for kind, each in faults.items()}


async def _check(trial, db, event, rounds, games, counts, faults):
    def expect(kind, what, found, wanted):
        if found != wanted:
            faults[kind].append(f"{competition.kind}, {what}: {found!r:.200} for {wanted!r:.200}")

    bridge, posted = trial.bridge, trial.posted[event.channel.id].values()
    competition = await competitions.load(db, event.id)
    lines, messages = await store.ranked(db, competition), bridge.public(event.channel)
    members, tables = {line.entrant: line.member.id for line in lines}, competition.kind != "annual"
    expect("rounds", "the end", (competition.status, competition.round), ("finished", rounds))
    due, total = set(event.entrants), Counter()
    for number in range(1, rounds + 1):
        final, played = tables and number == rounds, games[event.id, number]
        entered = sorted(members[e.entrant] for e in await entries.of_round(db, event.id, number))
        if final:
            least = sorted((total[each] for each in due), reverse=True)[:4]
            expect("rounds", "finalists", sorted(map(total.__getitem__, entered))[::-1], least)
            due &= set(entered)
        expect("rounds", f"round {number}", entered, sorted(due))
        words = "the final table is" if final else f"round {number}"
        calls = [shown for shown in posted if "<@" in shown.text and words in shown.text]
        called = [int(each) for call in calls for each in re.findall(r"<@(\d+)>", call.text)]
        expect("mentions", f"round {number}", sorted(called), entered)
        counts["mentions"] += len(called)
        seated = sorted(member.id for match in played for member in match.members.values())
        expect("rounds", f"seats in {number}", seated, entered if tables else sorted(set(seated)))
        if tables:
            threads = sorted(match.channel_id for match in played)
            expect("threads", f"round {number}", threads, sorted(call.id for call in calls))
        due = {m.id for match in played for m in match.members.values() if came(match, m.id)}
        counts["no-shows dropped"] += len(entered) - len(due)
        for match in [] if final else played:
            total.update(earned(match))
    expect("points", "totals", +Counter({e.member.id: e.score for e in lines}), +total)
    threads = [c for c in bridge.world.channels.values() if c.parent_id == event.channel.id]
    laid = sum(len(games[event.id, number]) for number in range(1, rounds + 1))
    expect("threads", "in all", len(threads), laid if tables else 0)
    told = [shown.text for shown in messages if "hall of fame" in shown.text]
    others = [shown for shown in messages if "<@" not in shown.text and shown.buttons]
    expect("boards and titles", "the board and the result", (len(told), len(others)), (2, 2))
    titles = await db.fetch("SELECT member_id FROM titles WHERE number = ?", event.id)
    first = sorted(line.member.id for line in lines if line.place == 1)
    expect("boards and titles", "titles", sorted(row[0] for row in titles), first)
