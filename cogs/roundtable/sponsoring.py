"""The question to a sponsor: the layout, what it earns, and whom it is sure to let through."""

from functools import partial

from bot.art.roundtable import words
from bot.games.roundtable.fee import sponsor_fee, weapons_laid
from bot.games.roundtable.stakes import handed_the_game, near_the_win, sure_to_pass
from bot.games.roundtable.suggestions import PassReason
from bot.i18n import Translator, term
from cogs.presenting.wording import all_named
from cogs.roundtable import choices, offers, situation
from cogs.roundtable.choices import Choice, Prompt
from cogs.roundtable.drafts import Draft
from cogs.roundtable.match import SeenTable
from cogs.ui.screen import lines
from cogs.ui.text import small


def prompt(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    decline = Choice(tr("Pass"), draft.no(), "secondary")
    if not draft.can_sponsor:
        cannot = lines(tr("👉 **You cannot sponsor this quest.**"), small(tr(PassReason.NO_LAYOUT)))
        return Prompt(cannot, [decline._replace(style="primary")])
    view, editing = draft.view, draft.editing is not None
    handed, near = handed_the_game(view, draft.layout), near_the_win(view)
    lay = Choice(tr(term("to sponsor", "Sponsor")), draft.yes(), "secondary" if near else "success")
    warning = advice = None
    if handed:
        warning = tr(
            "⚠️ **This layout hands the game to** {names}, with no card played.",
            names=all_named(tr, match, handed),
        )
    elif near:
        warning = tr.plural(
            "⚠️ {names} would win the game by finishing it.",
            "⚠️ {names} could each win the game by finishing it.",
            len(near),
            names=all_named(tr, match, near),
        )
    if (reason := draft.advice.pass_reason) and offers.has_hints(match) and not editing:
        advice = small(f"{choices.PICK} {tr('Passing is wiser.') if near else tr(reason)}")
    if handed or advice:
        lay, decline = lay._replace(style="secondary"), decline._replace(style="primary")
    notes = [_earnings(tr, draft)] if view.rules.sponsor_fee or not editing else []
    notes += [] if editing else [situation.stronger(tr, view)]
    told = lines(
        None if editing else tr("👉 **Will you sponsor this quest?**"),
        small(" ".join(filter(None, notes))) if notes else None,
        warning,
        advice,
    )
    return Prompt(
        told, [lay, decline], layout(tr, match, draft), "" if editing else small(_sure(tr, draft))
    )


def layout(tr: Translator, match: SeenTable, draft: Draft) -> str:
    told = []
    for stage, pile in enumerate(draft.layout):
        line = tr("Stage {n}: {pile}", n=stage + 1, pile=situation.pile(tr, draft.view, pile))
        if sure := sure_to_pass(draft.view, pile):
            line += f" · {tr('Sure to pass: {who}.', who=all_named(tr, match, sure))}"
        told.append(small(("✏️ " if stage == draft.editing else "") + line))
    return lines(*told)


def _sure(tr: Translator, draft: Draft) -> str:
    """The picture puts their emblems on each stage. This says what those mean."""
    if any(sure_to_pass(draft.view, pile) for pile in draft.layout):
        return tr("Emblems show who is sure to pass.")
    return tr("Nobody is sure to pass a stage.")


def _earnings(tr: Translator, draft: Draft) -> str:
    view, earned = draft.view, words.cards(len(draft.layout) + sum(map(len, draft.layout)))
    if not view.rules.sponsor_fee:
        return tr("You lay these foes, and draw {cards}.", cards=earned)
    fee = partial(sponsor_fee, view.quest_card, weapons_laid(draft.layout))
    least, most = fee(0), fee(len(view.knights) - 1)
    if not most:
        return tr("You draw {cards}. So many weapons leave no fee.", cards=earned)
    return tr.plural(
        "You earn {least} to {n} shield and {cards}.",
        "You earn {least} to {n} shields and {cards}.",
        most,
        least=least,
        cards=earned,
    )
