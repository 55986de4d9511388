"""A draft's questions as Discord menus."""

from typing import Any

from bot.art.heraldry import EMBLEMS
from bot.games.roundtable import options
from bot.games.roundtable.deck import Card
from bot.games.roundtable.strength import card_free_bids, card_strength, foe_strength, pile_total
from bot.games.roundtable.view import View
from cogs.roundtable.cardtext import kind_of
from cogs.roundtable.drafts import Draft, Question
from cogs.roundtable.match import TableMatch
from cogs.ui.controls import control
from cogs.ui.screen import Menu, Option
from cogs.ui.text import count, label_name, listed, ordinal


def worth(view: View, card: Card) -> str:
    """A card's figure as the table stands: a foe's strength, or what anything else adds."""
    deck = view.deck
    if card in deck.test:
        return ""
    if card in deck.foe:
        quest = deck.quest.get(view.card or "")
        return str(foe_strength(deck.foe[card], quest) if quest else deck.foe[card].strength)
    return f"+{card_strength(deck, card, view.card, view.allies_in_play())}"


def menus(match: TableMatch, draft: Draft) -> list[Menu]:
    decision = draft.view.awaited[draft.view.me].number
    found = []
    for question in draft.questions():
        ticked = draft.ticked(question)
        for page, values in enumerate(question.pages):
            offered = tuple(
                Option(value, *_words(match, draft, question, value), chosen=value in ticked)
                for value in values
            )
            part = f" ({page + 1} of {len(question.pages)})" if len(question.pages) > 1 else ""
            found.append(
                Menu(
                    control("roundtable:tick", match.id, decision, question.name, page),
                    _placeholder(draft, question) + part,
                    offered,
                    least=0 if question.many else 1,
                    most=max(_most(draft, question), sum(option.chosen for option in offered)),
                )
            )
    if stages := options.stages_to_look_at(draft.view):
        looks = tuple(Option(str(stage), f"Look at stage {stage + 1}") for stage in stages)
        name = control("roundtable:look", match.id, decision)
        found.append(Menu(name, "Look at one hidden stage", looks))
    return found


def _most(draft: Draft, question: Question) -> int:
    if not question.many:
        return 1
    if question.name == "strikes":
        return len(options.strikers(draft.view))
    if question.name == "cards" and draft.kind != "play":
        return draft.debt.owed
    return len(question.answers)


def _placeholder(draft: Draft, question: Question) -> str:
    match question.name:
        case "cards" if draft.kind == "play":
            return "Choose cards to play"
        case "cards":
            return f"Choose {count(draft.debt.owed, 'card')} to discard"
        case "allies":
            return "Also play (optional)"
        case "strikes":
            return "Strike an Ally (optional)"
        case "bid" | "stage":
            return f"Choose a {question.name}"
    what = "Choose the foe" if question.name.startswith("foe") else "Add weapons"
    return f"{what} for stage {draft.editing + 1}"


def _words(match: TableMatch, draft: Draft, question: Question, value: str) -> tuple[str, str]:
    """An option's label and description."""
    view = draft.view
    answer: Any = question.answers[value]
    match question.name:
        case "stage":
            pile = draft.layout[answer]
            total = pile_total(view.deck, view.quest_card, pile)
            return f"Edit stage {answer + 1}", " + ".join(pile) + (f" = {total}" if total else "")
        case "bid":
            cards = max(0, answer - view.free_bids(view.me, draft.aside, draft.strikes))
            return f"Bid {answer}", f"Costs {count(cards, 'card')} if it wins"
        case "strikes":
            seat, ally = answer
            member = match.seats[seat].member
            owner = label_name(member.name) if member else EMBLEMS[seat].name
            cost = options.strikers(view)[0]
            return f"Strike {ally}", f"Of {EMBLEMS[seat].emoji} {owner}. It costs your {cost}"
    copy = int(value.partition(".")[2])
    label = f"{answer} {worth(view, answer)}".strip()
    return label + (f" ({ordinal(copy)} copy)" if copy > 1 else ""), _about(draft, answer)


def _about(draft: Draft, card: Card) -> str:
    view, deck = draft.view, draft.view.deck
    kind = kind_of(deck, card)
    notes = [{"Ally": "Ally, stays in play", "Amour": "Amour, lasts the contest"}.get(kind, kind)]
    if view.rules.tests and kind in ("Ally", "Amour"):
        free = card_free_bids(deck, card, view.card, view.allies_in_play())
        notes += [count(free, "free bid")] if free else []
        notes += ["looks at a stage"] if kind == "Ally" and deck.ally[card].power else []
    notes.append(f"you hold {view.hand.count(card)}")
    if draft.kind == "sponsor":
        used = [str(number) for number, pile in enumerate(draft.layout, 1) if card in pile]
        notes += [f"in stage {listed(used)}"] if used else []
    return " · ".join(notes)
