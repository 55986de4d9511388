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
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark, term
from bot.matches.details import MatchDetails, Seat
from bot.matches.host import Host, Options
from bot.matches.match import Match, Member
from cogs.roundtable import panel, prompts
from cogs.roundtable.board import CRIMSON
from cogs.roundtable.drafts import Draft
from cogs.roundtable.match import TableMatch
from cogs.roundtable.menus import menus
from cogs.roundtable.narration import Detail, Narrator, turn_start
from cogs.tables.seating import Seating
from cogs.ui.controls import MALFORMED, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Block, Button, Screen, lines, row, screen

T = TypeVar("T")
# For each lesson done, and any tie-break, the cards played: a bit for each that could have been.
Choices = Annotated[str, Field(pattern=r"^([0-9]{1,3}-){0,5}$")]

HANDS = (
    ("Dagger", "Sword", "Horse", "Lance", "Sir Gawain", "Saxons", "Thieves"),
    ("Thieves", "Boar", "Dagger", "Sword", "Sword"),
    ("Dagger", "Horse", "Lance", "Battle-ax"),
)
STORY = ("Boar Hunt", "Tournament at Orkney", "Repel the Saxon Raiders", "Rescue the Fair Maiden")
LAYOUT = (("Thieves",), ("Saxons",))
COMPUTERS: dict[int, Sequence[Action]] = {
    1: (Sponsor((("Thieves",), ("Boar", "Dagger"))), Play(("Sword",)), Play(), Play(("Sword",))),
    2: (Play(), Play(("Dagger",)), Play(("Battle-ax",)), Play(), Play(("Lance",))),
}
LESSONS = (
    mark(
        "A quest is a row of hidden foes, each stronger than the last. Your rank gives you 5, and "
        "a weapon adds to that once. First foes are weak, so **play nothing**, or a Dagger."
    ),
    mark("Match this last foe to win the shields. It has a weapon too: **choose cards for 25**."),
    mark(
        "In a tournament, all play in secret. An Ally stays with you for good, so "
        "**choose Sir Gawain**, and a weapon to be safe."
    ),
    mark(
        "Now you lay the foes. A sponsor wins no shields but draws new cards, which is how you "
        "refill a hand. In a real game you can change each stage, or pass. **Sponsor** this one."
    ),
)
CLOSING = mark(
    "That is the game. Shields raise your rank and your strength, and the first to rise from the "
    "last rank wins. A real panel suggests a play, and has **Rules** for every question."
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

    @handles("roundtable:try")
    async def on_try(self, reply: Reply, choices: Choices) -> None:
        await self._show(reply, choices, reply.values)

    @handles("roundtable:begin")
    async def on_begin(self, reply: Reply) -> None:
        deck = await self._host.library.find(reply.place.guild_id, ROUNDTABLE.name, None)
        rules = ROUNDTABLE.rule_sets[0]
        await self._seating.open_lobby(reply, Options(rules, deck, computers=("knight",) * 2))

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
        if _lessons_done(view, made) == len(LESSONS):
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
    played = _after(member, [int(bits) for bits in choices.split("-") if bits])
    played.text_only = set() if pictured else {member.id}
    match = played.seen_by(0)
    view = match.view
    done = _lessons_done(view, choices.count("-"))
    if done == len(LESSONS):
        if ticks is not None:
            raise Refusal(MALFORMED)
        quest = view.history[match.seats[0].looked[1] : turn_start(view.history, view.turn)]
        return screen(
            lines(*Narrator(tr, match, Detail.ALL).in_brief(quest)),
            f"🎓 {tr(CLOSING)}",
            row(
                Button(
                    tr("Open a table with two computers"), control("roundtable:begin"), "success"
                )
            ),
            accent=CRIMSON,
        )
    draft, lesson = Draft(match), f"🎓 **{done + 1}/{len(LESSONS)}** {tr(LESSONS[done])}"
    now: list[Block | None]
    if draft.kind == "sponsor":
        draft.lay(LAYOUT)
        onward = Button(
            tr(term("to sponsor", "Sponsor")),
            control("roundtable:lesson", f"{choices}0-"),
            "success",
        )
        now = [lines(prompts.layout(tr, draft), lesson), row(onward)]
    else:
        if ticks is not None:
            draft.tick("cards", 0, ticks)
        prompt = prompts.play(tr, match, draft)
        name = control("roundtable:lesson", f"{choices}{_bits(view, draft.cards)}-")
        tried = control("roundtable:try", choices)
        now = [
            prompt.words if view.tie_break else lesson,
            *(replace(menu, control=tried) for menu in menus(tr, match, draft)),
            row(Button(prompt.yes or "", name, prompt.yes_style)),
        ]
    return panel.around(tr, match, view, now)
