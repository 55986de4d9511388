"""Three turns of a stacked deal, on the real panel. Its controls carry the choices made so far,
so nothing is stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import Field

from bot.games.catalog import default_deck
from bot.games.contract import Refusal
from bot.games.roundtable import options
from bot.games.roundtable.actions import Action, Play, Sponsor
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.history import Tied
from bot.games.roundtable.opponents import arms, facts
from bot.games.roundtable.ready import ready_plays, weigh
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark, term
from bot.matches.details import MatchDetails, Seat
from bot.matches.host import Host
from bot.matches.match import Match, Member
from cogs.roundtable import panel, sponsoring
from cogs.roundtable.cardtext import grouped
from cogs.roundtable.choices import own_play, plays
from cogs.roundtable.drafts import Draft
from cogs.roundtable.match import CRIMSON, TableMatch
from cogs.roundtable.menus import menus
from cogs.roundtable.unseen import Unseen
from cogs.tables.seating import Seating
from cogs.ui.controls import MALFORMED, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Block, Button, Caption, Screen, lines, row, screen
from cogs.ui.text import small

T = TypeVar("T")
# For each lesson done, and any tie-break, the cards played: a bit for each that could have been.
Choices = Annotated[str, Field(pattern=r"^([0-9]{1,3}-){0,5}$")]

HANDS = (
    ("Dagger", "Sword", "Horse", "Lance", "Amour", "Sir Gawain", "Saxons", "Thieves"),
    ("Thieves", "Boar", "Dagger", "Sword", "Sword"),
    ("Dagger", "Horse", "Lance", "Battle-ax"),
)
STORY = ("Boar Hunt", "Tournament at Orkney", "Repel the Saxon Raiders", "Rescue the Fair Maiden")
LAYOUT = (("Thieves",), ("Saxons",))
COMPUTERS: dict[int, Sequence[Action]] = {
    1: (Sponsor((("Thieves",), ("Boar", "Dagger"))), Play(("Sword",)), Play(), Play(("Sword",))),
    2: (Play(), Play(("Dagger",)), Play(("Battle-ax",)), Play(), Play(("Lance",))),
}
LESSONS = 4
SAFE = 35  # a total for the second stage
CLOSING = mark(
    "That is the game. Shields raise your rank and your strength, and the first to rise from the "
    "last rank wins. In a real game, **More** has the rules for every question."
)


class _Stacked:
    """Each hand is filled up with foes, and every later draw is a foe too."""

    def numbers(self, count: int, below: int, *purpose: str | int) -> list[int]:
        return [1]  # the seat that draws first

    def shuffled(self, cards: Sequence[T], *purpose: str | int) -> list[T]:
        deck, by_name = default_deck("roundtable"), {str(card): card for card in cards}
        if purpose[0] == "story":
            return [by_name[name] for name in STORY]
        rest = options.without(tuple(map(str, cards)), sum(HANDS, ()))
        foes = iter(name for name in rest if name in deck.foe)
        dealt = [
            name
            for hand in (*HANDS[1:], HANDS[0])
            for name in (*hand, *(next(foes) for _ in range(deck.opening_hand - len(hand))))
        ]
        return [by_name[name] for name in (*dealt, *foes, *(n for n in rest if n in deck.weapon))]


class Tutorial:
    def __init__(self, host: Host, seating: Seating) -> None:
        self._host, self._seating = host, seating

    @handles("roundtable:lesson")
    async def on_lesson(self, reply: Reply, choices: Choices) -> None:
        await self._show(reply, choices, None)

    @handles("roundtable:onward")
    async def on_onward(self, reply: Reply, choices: Choices) -> None:
        await self._show(reply, choices, ())

    @handles("roundtable:try")
    async def on_try(self, reply: Reply, choices: Choices) -> None:
        await self._show(reply, choices, reply.values)

    @handles("roundtable:begin")
    async def on_begin(self, reply: Reply) -> None:
        await self._seating.solo.on_quick(reply)

    async def _show(self, reply: Reply, choices: str, ticks: Sequence[str] | None) -> None:
        text_only = await self._host.store.text_only(reply.place.guild_id, reply.member.id)
        shown = page(reply.tr, reply.member, choices, ticks, pictured=not text_only)
        await (reply.private if ticks is None and not choices else reply.in_private)(shown)


def _after(member: Member, choices: Sequence[int]) -> TableMatch:
    deck, rules = default_deck("roundtable"), ROUNDTABLE.rule_sets[0]
    seats = [Seat(member=member), *(Seat(computer="knight") for _ in COMPUTERS)]
    match: TableMatch = Match(
        id=0,
        guild_id=0,
        channel_id=0,
        book=ROUNDTABLE,
        rules=rules,
        deck=deck,
        deck_hash="",
        seed="",
        details=MatchDetails(default_deck=True, seats=seats),
        now=0,
        updated_at=0,
        slot=None,
        status="playing",
        started=ROUNDTABLE.start(deck, rules, len(seats), _Stacked()),
    )
    scripts = {seat: list(moves) for seat, moves in COMPUTERS.items()}

    def computers_move() -> None:
        while ready := [seat for seat in match.game.decisions() if scripts.get(seat)]:
            tied = match.game.view(None).tie_break
            match.move(ready[0], Play() if tied else scripts[ready[0]].pop(0))

    computers_move()
    for made, bits in enumerate(choices):
        view = match.game.view(0)
        if _lessons_done(view, made) == LESSONS:
            raise Refusal(MALFORMED)
        laying = view.awaited[0].kind == "sponsor"
        match.play(member, Sponsor(LAYOUT) if laying else Play(_cards(view, bits)))
        computers_move()
    return match


def _lessons_done(view: View, choices: int) -> int:
    """A tie-break belongs to the tournament's lesson."""
    return choices - any(isinstance(each, Tied) for each in view.history)


def _cards(view: View, bits: int) -> Cards:
    return tuple(card for place, card in enumerate(options.playable(view)) if bits >> place & 1)


def _bits(view: View, cards: Cards) -> int:
    return sum(1 << place for place, card in enumerate(options.playable(view)) if card in cards)


def page(
    tr: Translator,
    member: Member,
    choices: str,
    ticks: Sequence[str] | None = None,
    *,
    pictured: bool = True,
) -> Screen:
    """`ticks` is None until any result that the last choice brought has been read."""
    played = _after(member, [int(bits) for bits in choices.split("-") if bits])
    played.text_only = set() if pictured else {member.id}
    match = played.seen_by(0)
    if (unseen := Unseen(match)).results:
        told, match.read = panel.what_happened(tr, match, unseen)
        if ticks is None:
            onward = Button(tr("Continue"), control("roundtable:onward", choices), "primary")
            return screen(*told, row(onward), accent=CRIMSON)
    done = _lessons_done(match.view, choices.count("-"))
    if done == LESSONS:
        if ticks:
            raise Refusal(MALFORMED)
        begin = Button(
            tr("Play a quick game against computers"), control("roundtable:begin"), "success"
        )
        return screen(f"🎓 {tr(CLOSING)}", row(begin), accent=CRIMSON)
    draft = Draft(match)
    if ticks:
        draft.tick("cards", 0, ticks)
    teach, pick = _lesson(tr, match.view, done)
    lesson = f"🎓 **{done + 1}/{LESSONS}** {teach}"
    return panel.around(tr, match, Unseen(match), _asking(tr, draft, choices, lesson, pick), draft)


def _lesson(tr: Translator, view: View, done: int) -> tuple[str, Cards]:
    """What to say, given what the learner still holds, and the cards to advise."""
    if done == 0:
        return tr(
            "A quest is a row of hidden foes, each stronger than the last. A button shows your "
            "total and its chance to pass. A weapon serves once, but an Amour lasts the whole "
            "quest, so **play the Amour** now."
        ), ("Amour",)
    if done == LESSONS - 1:
        return tr(
            "Now you lay the foes. A sponsor wins no shields but draws new cards, which is how you "
            "refill a hand. In a real game you can change each stage, or pass. "
            "**Sponsor** this one."
        ), ()
    if view.quest:
        spare = view._replace(hand=options.without(view.hand, facts.allies_held(view)))
        safe = (way.cards for way in arms.ways_to_play(spare) if way.total >= SAFE)
        pick = next(safe, facts.all_in(view))
        if view.knights[view.me].amours:
            told = tr("Your Amour still counts, so you start from {n}.", n=view.strength(view.me))
        else:
            told = tr("An Amour adds to your total until this quest ends.")
        told += " " + tr("Match this last foe, which has a weapon too, to win the shields.")
    else:
        pick = facts.allies_held(view) + facts.weapons_held(view.deck, view.hand)[:1]
        told = (
            tr("This is the tie-break.")
            if view.tie_break
            else tr("In a tournament all play in secret, and the highest total wins.")
        )
        told += " " + tr("An Ally, once played, stays with you for good.")
    if not pick:
        return f"{told} {tr('You have nothing to add, so **play no cards**.')}", pick
    return f"{told} {tr('Try **{cards}**.', cards=grouped(tr, pick, ' + '))}", pick


def _asking(
    tr: Translator, draft: Draft, made: str, lesson: str, pick: Cards
) -> list[Block | None]:
    view = draft.view
    if draft.kind == "sponsor":
        draft.lay(LAYOUT)
        label, name = tr(term("to sponsor", "Sponsor")), control("roundtable:lesson", f"{made}0-")
        return [
            Caption(sponsoring.layout(tr, draft.match, draft)),
            lesson,
            row(Button(label, name, "success")),
        ]
    if draft.cards:
        offered = [own_play(tr, weigh(view, draft.cards), ())]
    else:
        offered = plays(tr, ready_plays(view, pick), (), pick)
    buttons = (
        Button(label, control("roundtable:lesson", f"{made}{_bits(view, move.cards)}-"), style)
        for label, move, style, _ in offered
        if isinstance(move, Play)
    )
    tried = control("roundtable:try", made)
    return [
        lines(lesson, *(small(each.note) for each in offered if each.note)),
        *(replace(menu, control=tried) for menu in menus(tr, draft.match, draft)),
        row(*buttons),
    ]
