"""Figures in a Quest-a-Thon deck that are legal, but surely not what its maker meant."""

from collections.abc import Iterator

from bot.games.normalize import quoted
from bot.games.questathon.deck import Deck

# Each reads as a range, and takes one face: a 1 is always lost, and there is no 7.
ONE_FACE = {"2-": ("2", "2+"), "6+": ("6", "6-")}


def slips(deck: Deck) -> Iterator[str]:
    for number, quest in enumerate(deck.quests):
        for place, star in enumerate(quest.stars):
            for slot in sorted(ONE_FACE.keys() & set(star)):
                face, opposite = ONE_FACE[slot]
                yield (
                    f'quests[{number}].stars[{place}]: "{slot}" on {quoted(quest.name)} takes only '
                    f'a {face}; write "{face}" for that, or "{opposite}" for any of 2 to 6'
                )
