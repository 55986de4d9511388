"""A draft's questions as Discord menus."""

from collections.abc import Iterator
from typing import Any

from bot.art.heraldry import EMBLEMS
from bot.art.roundtable import words
from bot.games.roundtable import options
from bot.games.roundtable.deck import Ally, Amour, Card, Foe, Trial, Weapon
from bot.games.roundtable.strength import card_free_bids, card_strength, foe_strength, pile_total
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from cogs.presenting.wording import player
from cogs.roundtable.drafts import Draft, Question
from cogs.roundtable.match import SeenTable
from cogs.ui.controls import control
from cogs.ui.screen import Menu, Option
from cogs.ui.text import label_name

KINDS = {
    Foe: mark("Foe"),
    Trial: mark("Test"),
    Weapon: mark("Weapon"),
    Amour: mark("Amour, lasts the contest"),
    Ally: mark("Ally, stays in play"),
}
PLACEHOLDERS = {
    "allies": mark("Also play (optional)"),
    "strikes": mark("Strike an Ally (optional)"),
    "bid": mark("Choose a bid"),
    "stage": mark("Choose a stage to change"),
}


def worth(view: View, card: Card) -> str:
    """A card's figure as the table stands: a foe's strength, or what anything else adds."""
    deck = view.deck
    if card in deck.test:
        return ""
    if card in deck.foe:
        quest = deck.quest.get(view.card or "")
        return str(foe_strength(deck.foe[card], quest) if quest else deck.foe[card].strength)
    adds = card_strength(deck, card, view.card, view.allies_in_play())
    return f"+{adds}" if adds else ""


def menus(tr: Translator, match: SeenTable, draft: Draft) -> list[Menu]:
    decision = draft.view.awaited[draft.view.me].number
    found = []
    for question in draft.questions():
        ticked = draft.ticked(question)
        for page, values in enumerate(question.pages):
            offered = tuple(
                Option(value, *_words(tr, match, draft, question, value), chosen=value in ticked)
                for value in values
            )
            prompt, pages = _placeholder(tr, draft, question), len(question.pages)
            if pages > 1:
                prompt = tr("{menu} ({n} of {menus})", menu=prompt, n=page + 1, menus=pages)
            found.append(
                Menu(
                    control("roundtable:tick", match.id, decision, question.name, page),
                    prompt,
                    offered,
                    least=0 if question.many else 1,
                    most=max(_most(draft, question), sum(option.chosen for option in offered)),
                )
            )
    if stages := options.stages_to_look_at(draft.view):
        looks = tuple(Option(str(n), tr("Look at stage {n}", n=n + 1)) for n in stages)
        name = control("roundtable:look", match.id, decision)
        found.append(Menu(name, tr("Look at one hidden stage"), looks))
    return found


def _most(draft: Draft, question: Question) -> int:
    if not question.many:
        return 1
    if question.name == "strikes":
        return len(options.strikers(draft.view))
    if question.name == "cards" and draft.kind != "play":
        return draft.debt.owed
    return len(question.answers)


def _placeholder(tr: Translator, draft: Draft, question: Question) -> str:
    if question.name in PLACEHOLDERS:
        return tr(PLACEHOLDERS[question.name])
    if question.name == "cards" and draft.kind == "play":
        return tr("Choose cards to play")
    if question.name == "cards":
        return tr("Choose {cards} to discard", cards=words.cards(draft.debt.owed))
    stage = (draft.editing or 0) + 1
    if question.name.startswith("foe"):
        return tr("Choose the foe for stage {n}", n=stage)
    return tr("Add weapons for stage {n}", n=stage)


def _words(
    tr: Translator, match: SeenTable, draft: Draft, question: Question, value: str
) -> tuple[str, str]:
    """An option's label and description."""
    view = draft.view
    answer: Any = question.answers[value]
    match question.name:
        case "stage":
            pile = draft.layout[answer]
            total = pile_total(view.deck, view.quest_card, pile)
            laid = " + ".join(map(tr.card, pile)) + (f" = {total}" if total else "")
            return tr("Edit stage {n}", n=answer + 1), laid
        case "bid":
            cards = max(0, answer - view.free_bids(view.me, draft.aside, draft.strikes))
            return tr("Bid {n}", n=answer), tr("Costs {cards} if it wins", cards=words.cards(cards))
        case "strikes":
            seat, ally = answer
            member = match.seats[seat].member
            owner = label_name(member.name) if member else player(tr, match, seat)
            return tr("Strike {ally}", ally=tr.card(ally)), tr(
                "Of {name}. It costs your {card}",
                name=f"{EMBLEMS[seat].emoji} {owner}",
                card=tr.card(options.strikers(view)[0]),
            )
    copy = int(value.partition(".")[2])
    label = f"{tr.card(answer)} {worth(view, answer)}".strip()
    if copy > 1:
        label = tr("{card} (copy {n})", card=label, n=copy)
    return label, " · ".join(_about(tr, draft, answer))


def _about(tr: Translator, draft: Draft, card: Card) -> Iterator[str]:
    view, deck = draft.view, draft.view.deck
    yield tr(KINDS[type(deck.adventure[card])])
    for other in deck.allies:
        if other.instead and other.instead.with_ally == card and other.instead.strength:
            yield tr("strengthens {ally}", ally=tr.card(other.name))
    if view.rules.tests and (card in deck.ally or card in deck.amour):
        if free := card_free_bids(deck, card, view.card, view.allies_in_play()):
            yield tr(words.free_bids(free))
        if card in deck.ally and deck.ally[card].power:
            yield tr("looks at a stage")
    yield tr("you hold {n}", n=view.hand.count(card))
    if draft.kind == "sponsor" and (
        used := [n for n, p in enumerate(draft.layout, 1) if card in p]
    ):
        yield tr.plural("in stage {stages}", "in stages {stages}", len(used), stages=used)
