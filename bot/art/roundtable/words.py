"""Words that pictures share with the text beside them."""

from collections.abc import Callable, Iterator

from bot.games.roundtable.deck import Ally, Effect, Quest
from bot.i18n import Phrase, Translator, counted, mark, plural_phrase

CHAMPION = mark("Knight of the Round Table")
WHO = {
    "everyone": mark("Everyone"),
    "drawer": mark("The player who drew it"),
    "others": mark("Everyone but the player who drew it"),
    "lowest-rank": mark("Everyone of the lowest rank"),
    "highest-rank": mark("Everyone of the highest rank"),
    "last-place": mark("Whoever is last, by rank and then shields,"),
}
DOES = {
    "draw": mark("{who} draws {cards}."),
    "gain-shields": mark("{who} gains {shields}."),
    "lose-shields": mark("{who} loses {shields}."),
    "discard-allies": mark("{who} discards all their Allies in play."),
    "discard-weapons": mark("{who} discards {weapons}."),
    "quest-bonus": mark("The next players to finish a quest gain {shields} more."),
}


def cards(n: int) -> Phrase:
    return plural_phrase("{n} card", "{n} cards", n)


def cards_held(n: int) -> Phrase:
    return counted("standing alone", "{n} card", "{n} cards", n)


def shields(n: int) -> Phrase:
    return plural_phrase("{n} shield", "{n} shields", n)


def stages(n: int) -> Phrase:
    return plural_phrase("{n} stage", "{n} stages", n)


def free_bids(n: int) -> Phrase:
    return plural_phrase("{n} free bid", "{n} free bids", n)


def named_foes(tr: Translator, quest: Quest) -> str:
    if quest.foes == "all":
        return tr("Every foe is named")
    return tr("Named: {foes}", foes=", ".join(map(tr.card, quest.foes))) if quest.foes else ""


def instead(tr: Translator, ally: Ally, name: Callable[[str], str]) -> Iterator[str]:
    """What an Ally gives in place of its usual figures, and when. `name` writes a card's."""
    if not (other := ally.instead):
        return
    gains = [] if other.strength is None else [tr("Strength {n}", n=other.strength)]
    if other.free_bids is not None:
        gains.append(tr("{bids} (full rules)", bids=free_bids(other.free_bids)))
    if gains and other.on_quest:
        yield tr("{gains} on {quest}", gains=gains, quest=name(other.on_quest))
    if gains and other.with_ally:
        yield tr("{gains} while {ally} is in play", gains=gains, ally=name(other.with_ally))


def effect(tr: Translator, what: Effect) -> str:
    n, weapons = what.count, plural_phrase("{n} weapon", "{n} weapons", what.count)
    told = tr(
        DOES[what.do], who=tr(WHO[what.who]), cards=cards(n), shields=shields(n), weapons=weapons
    )
    if what.else_foes:
        told += " " + tr.plural("With none, {n} foe.", "With none, {n} foes.", what.else_foes)
    return told
