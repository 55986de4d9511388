"""Every screen of whole games, drawn by the presenters with no server, so that it is quick."""

from itertools import count
from random import Random

from bot.games.catalog import default_deck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.matches import deadlines
from bot.matches.details import MatchDetails, Seat
from bot.matches.match import Match, Member
from cogs.questathon.presenter import QuestathonPresenter
from cogs.roundtable import history
from cogs.roundtable.drafts import Draft
from cogs.roundtable.presenter import RoundTablePresenter

NAMES = ("Player One", "Player Two", "Player Three", "Player Four")


def unsaved(book, rules, members, computers=0, *, seed=0, names=NAMES, now=0):
    seats = [Seat(member=Member(n, names[n])) for n in range(members)]
    seats += [Seat(computer="knight") for _ in range(computers)]
    details, deck = MatchDetails(default_deck=True, seats=seats), default_deck(book.name)
    return Match(
        id=1,
        guild_id=1,
        channel_id=1,
        book=book,
        rules=rules,
        deck=deck,
        deck_hash="",
        seed=f"{seed:032x}",
        details=details,
        now=now,
        updated_at=now,
        slot="slot",
    )


def run_screens(tr, rules, *, seed=0, **options):
    """(kind, screen) pairs. It rolls a die or two more than each Star needs."""
    presenter, rng = QuestathonPresenter(), Random(seed)
    match = unsaved(QUESTATHON, rules, 1, seed=seed, **options)
    match.begin()
    while not match.over:
        view = match.game.view(0)
        deadlines.set_clocks(match)
        yield view.decision.kind, presenter.board(tr, match.seen_by(None))
        player = "slots+1" if view.decision.kind == "roll" else "random"
        match.move(0, QUESTATHON.players[player](view, rng))
    match.slot = None
    yield "ending", presenter.board(tr, match.seen_by(None))


def table_screens(tr, rules, members, computers, *, seed=0, player="knight", watch=None, **options):
    """(kind, screen) pairs: each board and each member's panel, whenever it waits on a member.

    A member who chooses cards or sponsors sees the panel again with a choice ticked.
    `watch(view, kind, screen)` is called for each panel.
    """
    presenter, rng = RoundTablePresenter(), Random(seed)
    match = unsaved(ROUNDTABLE, rules, members, computers, seed=seed, **options)
    deadlines.set_clocks(match)
    yield "lobby", presenter.board(tr, match.seen_by(None))
    match.begin()
    chapter, read = 0, dict.fromkeys(match.members, 0)
    while not match.over:
        deadlines.set_clocks(match)
        if turn := match.automatic_turn():
            match.move(turn[0], ROUNDTABLE.players[player](match.game.view(turn[0]), rng))
            continue
        if presenter.chapter(match) != chapter:
            yield "recap", presenter.recap(tr, match.seen_by(None), chapter)
            chapter = presenter.chapter(match)
        yield "board", presenter.board(tr, match.seen_by(None))
        decisions = match.game.decisions()
        for seat in match.members:
            kind = decisions[seat].kind if seat in decisions else "waiting"
            yield from _panels(tr, match, seat, kind, read, watch)
        seat = min(decisions)
        action = ROUNDTABLE.players[player](match.game.view(seat), rng)
        if action.type != "pass" and _tick(match, seat, rng):
            yield from _panels(tr, match, seat, f"{decisions[seat].kind}, ticked", read, watch)
        match.play(match.members[seat], action)
    match.slot = None
    yield "result", presenter.board(tr, match.seen_by(None))
    for seat in match.members:
        yield from _panels(tr, match, seat, "over", read, watch)
    for number in count(1):
        yield "history", (page := history.page(tr, match.seen_by(None), number, seated=True))
        if page == history.page(tr, match.seen_by(None), 0, seated=True):
            return


def _panels(tr, match, seat, kind, read, watch):
    """Each screen that has Continue, and then the one that it leads to."""
    while True:
        seen = match.seen_by(seat)
        seen.read = read[seat]
        shown = RoundTablePresenter().panel(tr, seen)
        named = "happened" if shown.interlude else kind
        if watch:
            watch(seen.view, named, shown)
        yield named, shown
        if not shown.interlude:
            return
        read[seat] = int(shown.blocks[-1].buttons[0].control.rpartition(":")[2])


def _tick(match, seat, rng):
    draft = Draft(match.seen_by(seat))
    for question in draft.questions()[:1]:
        draft.tick(question.name, 0, [rng.choice(question.pages[0])])
        match.drafts[match.game.decisions()[seat].number] = draft.dumps()
        return True
    return False
