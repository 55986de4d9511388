"""Figures in a Quest-a-Thon deck that are legal, but surely not what its maker meant."""

from collections.abc import Iterator

from bot.games.deck_problems import at
from bot.games.normalize import quoted
from bot.games.questathon.deck import Deck
from bot.i18n import Phrase, phrase

# Each reads as a range, and takes one face: a 1 is always lost, and there is no 7.
ONE_FACE = {"2-": ("2", "2+"), "6+": ("6", "6-")}


def slips(deck: Deck) -> Iterator[Phrase]:
    for number, quest in enumerate(deck.quests):
        for place, star in enumerate(quest.stars):
            for slot in sorted(ONE_FACE.keys() & set(star)):
                face, opposite = ONE_FACE[slot]
                cause = phrase(
                    "{slot} on {name} takes only a {face}; write {exact} for that, "
                    "or {opposite} for any of 2 to 6",
                    slot=quoted(slot),
                    name=quoted(quest.name),
                    face=face,
                    exact=quoted(face),
                    opposite=quoted(opposite),
                )
                yield at(f"quests[{number}].stars[{place}]", cause)
