"""Round Table cards that name other cards, and fields that count only beside another."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from bot.games.deck_problems import at, remedy
from bot.games.normalize import folded, quoted, tidy_keyword
from bot.games.raw_cards import MOST_IN_A_LIST, RawCard, readable_name
from bot.games.roundtable.deck import Effect
from bot.i18n import Phrase, mark, phrase

NOT_AMONG = {
    "foes": mark("{value} is not among the foes; {advice}"),
    "allies": mark("{value} is not among the allies; {advice}"),
    "quests": mark("{value} is not among the quests; {advice}"),
}


def respell(cards: list[RawCard]) -> None:
    """Spell each reference as its card spells itself, so that one deck has one spelling."""
    names = _names(cards)
    for card in cards:
        for _, holder, key, kind in _references(card):
            if name := readable_name(holder[key]):
                holder[key] = names[kind].get(folded(name), name)
        _sort_foes(card, list(names["foes"].values()))


def dangling(cards: list[RawCard]) -> Iterator[Phrase]:
    names = _names(cards)
    for card in cards:
        for place, holder, key, kind in _references(card):
            name = readable_name(holder[key])
            if name and folded(name) not in names[kind]:
                choices = [*names[kind].values(), *(["all"] if key == "foes" else [])]
                advice = remedy(name, choices, phrase("add that card or remove this"))
                yield at(place, phrase(NOT_AMONG[kind], value=quoted(name), advice=advice))


def _names(cards: list[RawCard]) -> dict[str, dict[str, str]]:
    return {
        kind: {folded(card.name): card.name for card in cards if card.kind == kind and card.name}
        for kind in ("foes", "allies", "quests")
    }


def _references(card: RawCard) -> Iterator[tuple[str, Any, str | int, str]]:
    """Each reference's place, what holds it under which key, and the kind that it names."""
    foes, instead = card.fields.get("foes"), card.fields.get("instead")
    if card.kind == "quests" and isinstance(foes, str) and tidy_keyword(foes) != "all":
        yield f"{card.place}.foes", card.fields, "foes", "foes"
    if card.kind == "quests" and isinstance(foes, list):
        for number in range(min(len(foes), MOST_IN_A_LIST)):
            yield f"{card.place}.foes[{number}]", foes, number, "foes"
    if card.kind in ("allies", "tests") and isinstance(instead, dict):
        for key, kind in (("on_quest", "quests"), ("with_ally", "allies")):
            if key in instead:
                yield f"{card.place}.instead.{key}", instead, key, kind


def _sort_foes(card: RawCard, order: list[str]) -> None:
    """A quest's foes are a set, so their order must not make a different deck."""
    foes = card.fields.get("foes")
    if isinstance(foes, list) and all(foe in order for foe in foes):
        card.fields["foes"] = [name for name in order if name in foes]


def idle_fields(cards: list[RawCard]) -> Iterator[Phrase]:
    """What the engine would ignore, so that the card would not do what its maker meant."""
    for card in cards:
        instead = card.fields.get("instead")
        if card.kind == "allies" and isinstance(instead, dict):
            yield from _idle_condition(card, instead)
        elif card.kind == "events":
            with suppress(ValidationError):  # reported with the other fields
                yield from _idle_effect(card, Effect.model_validate(card.fields.get("effect")))


def _idle_condition(card: RawCard, instead: dict[str, Any]) -> Iterator[Phrase]:
    given = {key for key, value in instead.items() if value is not None}
    if not given <= {"on_quest", "with_ally", "strength", "free_bids"}:
        return  # a misspelt field is the likely cause, and is reported
    if not given & {"on_quest", "with_ally"}:
        yield at(f"{card.place}.instead", phrase('never applies; add "on_quest" or "with_ally"'))
    if not given & {"strength", "free_bids"}:
        yield at(f"{card.place}.instead", phrase('changes nothing; add "strength" or "free_bids"'))
    if card.name and instead.get("with_ally") == card.name:
        yield at(f"{card.place}.instead.with_ally", phrase("is this Ally itself; name another"))


def _idle_effect(card: RawCard, effect: Effect) -> Iterator[Phrase]:
    idle = {
        "who": effect.do == "quest-bonus" and effect.who != "everyone",
        "count": effect.do == "discard-allies" and effect.count != 1,
        "else_foes": effect.do != "discard-weapons" and effect.else_foes != 0,
    }
    for key in (key for key, ignored in idle.items() if ignored):
        cause = phrase("has no meaning for {value}; remove it", value=quoted(effect.do))
        yield at(f"{card.place}.effect.{key}", cause)
