"""Deal again everything that a seat cannot know, to show that nothing depends on it."""

from itertools import islice

from bot.games.chance import SeededChance
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.rules import Run
from bot.games.roundtable.actions import Play, Strike
from bot.games.roundtable.rulebook import ROUNDTABLE


def resampled(game, seat, rng):
    """A twin of the game that `seat` (None for an onlooker) should be unable to tell from it.

    The twin is for looking at, not for playing on: its hidden piles and plays need not be legal.
    """
    chance = SeededChance(str(rng.random()))
    if isinstance(game, Run):
        state = _copy(QUESTATHON, game.state)
        to_come = state.order[state.turn :]
        state.order[state.turn :] = rng.sample(to_come, len(to_come))
        return QUESTATHON.resume(game.deck, game.rules, state, chance)
    state = _copy(ROUNDTABLE, game.state)
    _deal_again(game.deck, state, seat, rng)
    return ROUNDTABLE.resume(game.deck, game.rules.name, state, chance)


def _copy(book, state):
    return book.state.validate_json(book.state.dump_json(state))


def _deal_again(deck, state, seat, rng):
    others = [knight for other, knight in enumerate(state.knights) if other != seat]
    stages = _unseen_stages(state.quest, seat)
    unseen = [
        *state.adventure,
        *(card for knight in others for card in (*knight.hand, *knight.face_down)),
        *(card for stage in stages for card in state.quest.piles[stage]),
    ]
    rng.shuffle(unseen)
    cards = iter(unseen)

    def like(pile):
        return tuple(islice(cards, len(pile)))

    for knight in others:
        knight.hand = sorted(like(knight.hand), key=deck.order.get)
        knight.face_down = like(knight.face_down)
        knight.fresh = tuple(rng.sample(knight.hand, min(len(knight.fresh), len(knight.hand))))
    if stages:
        piles = enumerate(state.quest.piles)
        state.quest.piles = tuple(like(pile) if stage in stages else pile for stage, pile in piles)
    state.adventure = list(cards)
    rng.shuffle(state.story)
    for other in state.sealed.keys() - {seat}:
        state.sealed[other] = _any_play(state, other, rng)


def _unseen_stages(quest, seat):
    if quest is None or seat == quest.sponsor:
        return []
    face_down = range(quest.revealed, len(quest.piles))
    return [stage for stage in face_down if stage != quest.looks.get(seat)]


def _any_play(state, seat, rng):
    hand = state.knights[seat].hand
    strikes = [
        Strike(rng.choice(hand), victim, ally)
        for victim, knight in enumerate(state.knights)
        for ally in knight.allies
        if hand and victim != seat and rng.random() < 0.3
    ]
    return Play(tuple(rng.sample(hand, rng.randint(0, len(hand)))), tuple(strikes))
