"""What is particular to Quest-a-Thon on a race's board."""

from collections.abc import Sequence
from functools import partial

from bot.art.questathon import track
from bot.competitions.progress import Runner
from bot.games.questathon.deck import Deck
from bot.games.questathon.race import turning_star
from bot.games.questathon.view import View
from bot.i18n import Translator, mark
from cogs.presenting.race_style import RaceStyle
from cogs.ui.screen import Picture
from cogs.ui.text import card_words


class QuestathonRace(RaceStyle[Deck, View]):
    title = mark("Quest-a-Thon race")
    pitch = mark("Everyone gets the same Quests and the same dice. Most Stars wins.")

    def picture(self, tr: Translator, deck: Deck, runners: Sequence[Runner]) -> Picture:
        lanes = [
            track.Lane(member.name if member else tr("A former player"), turn, score, done)
            for member, turn, score, done in runners
        ]
        alt = [tr("The runners of a race, the leader first.")] + [
            f"{lane.name}: {' '.join(self.progress(tr, deck, runner))}."
            for lane, runner in zip(lanes[: track.NAMED + 1], runners, strict=False)
        ]
        draw = partial(track.track, tr, lanes, len(deck.quests), alt)
        return Picture(draw, track.aspect(len(lanes)))

    def progress(self, tr: Translator, deck: Deck, runner: Runner) -> list[str]:
        if not runner.turn:
            return [tr("did not run") if runner.done else tr("not begun")]
        quest = tr("Quest {n}/{total}", n=runner.turn, total=len(deck.quests))
        return [f"⭐{runner.score}", tr("done") if runner.done else quest]

    def turning_point(
        self, tr: Translator, winner: tuple[str, View], second: tuple[str, View]
    ) -> str:
        (name, own), (rival, theirs) = winner, second
        star = turning_star(own, theirs)
        if star is None:
            return tr("Level on Stars, {name} beat {rival} on dice left.", name=name, rival=rival)
        return tr(
            "It turned at Star {star} of Quest {quest} ({card}): {name} passed {rival} for good.",
            star=star.star + 1,
            quest=star.turn,
            card=card_words(tr, own.deck.quests[star.quest].name),
            name=name,
            rival=rival,
        )
