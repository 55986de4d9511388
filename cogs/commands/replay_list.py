"""Finished games, each in few enough words for a menu or a suggestion."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.games.catalog import RULEBOOKS, for_deck
from bot.games.normalize import holds
from bot.i18n import Translator, rules_name
from bot.matches.ended import Ended
from cogs.ui.rows import shortened
from cogs.ui.text import clipped, label_name, length, with_names

NAME_ROOM = 18
ROOM = 94  # of a suggestion's 100 characters, which leaves some for telling twins apart


class ListedReplay(NamedTuple):
    id: int
    outcome: str
    setting: str
    names: str  # in full, for searching


def entry(tr: Translator, game: Ended) -> ListedReplay:
    book, day = RULEBOOKS[game.listing.game], game.listing.day
    if day:  # it is stored last when it closes, on the next day
        setting = [tr.date(date.fromisoformat(day), "MMMd"), tr("Daily"), tr(book.title)]
    else:
        ended = datetime.fromtimestamp(game.listing.updated_at, UTC)
        when = f"{tr.date(ended.date(), 'MMMd')} {tr.time(ended.time())} UTC"
        setting = [
            when,
            tr(rules_name(game.listing.rules)),
            for_deck(tr, game.deck).card(game.deck.name) if game.deck else "",
            tr(book.title),
        ]
    names = " ".join(each.name for each in game.players)
    return ListedReplay(
        game.listing.id, _outcome(tr, game), " · ".join(filter(None, setting)), names
    )


def labelled(entries: Sequence[ListedReplay]) -> list[tuple[str, str]]:
    """No two labels are alike, since a phone may send one back in place of its value."""
    seen, pairs = Counter[str](), []
    for each in reversed(entries):  # oldest first, so that a new game renumbers none
        outcome = clipped(with_names(each.outcome), max(45, ROOM - length(each.setting) - 3))
        label = clipped(f"{outcome} · {each.setting}", ROOM)
        seen[label] += 1
        pairs.append((label + (f" ({seen[label]})" if seen[label] > 1 else ""), str(each.id)))
    return pairs[::-1]


def matching(entries: Sequence[ListedReplay], typed: str) -> list[tuple[str, str]]:
    """Also by what a label has no room for."""
    return [
        (label, value)
        for each, (label, value) in zip(entries, labelled(entries), strict=True)
        if any(holds(words, typed) for words in (label, each.names, each.setting))
    ]


def _outcome(tr: Translator, game: Ended) -> str:
    players = [(label_name(shortened(each.name, NAME_ROOM)), each) for each in game.players]
    names = [name for name, _ in players] or [tr("A former player")]
    if RULEBOOKS[game.listing.game].solo:
        scores = [tr("score {n}", n=each.score) for _, each in players if each.score is not None]
        return " · ".join([*names, *scores, *[tr("ended early")] * game.early])
    if game.early:
        return tr("Ended early: {names}", names=names)
    winners = [name for name, each in players if each.place == 1]
    others = [name for name, each in players if each.place != 1]
    if winners and others:
        return tr.plural(
            "{winners} beat {others}",
            "{winners} beat {others}",
            len(winners),
            winners=winners,
            others=others,
        )
    if winners:
        return tr.plural("{winners} won", "{winners} won", len(winners), winners=winners)
    if all(each.place is None for _, each in players):  # their results have been removed
        return tr.list(names)
    return tr.plural("{names} lost", "{names} lost", len(names), names=names)
