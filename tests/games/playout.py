"""One game of random play, checked for what must hold in any game under any rules."""

from collections import Counter
from random import Random

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.games.questathon.dice import DICE
from bot.games.records import Move, read_record, replay, verify, write_record
from tests.games.hidden import resampled
from tests.games.wild import wild_action

MOST_MOVES = 5000
WILD_TRIES = 8


def play_checked(book, rules, seats, seed, share=1.0, deck=None):
    """Play to the end, with the costly checks at this share of positions. Counts what was done."""
    deck, rng, counts = deck or default_deck(book.name), Random(seed), Counter(games=1)
    game = book.start(deck, rules, seats, SeededChance(seed))
    moves, asked = [], {}
    while awaited := game.decisions():
        assert len(moves) < MOST_MOVES, "the game does not end"
        assert game.result() is None
        for seat, decision in awaited.items():
            assert asked.setdefault(decision.number, (seat, decision)) == (seat, decision)
        if rng.random() < share:
            game = _reloaded(book, rules, game)
            _check_views_hide_secrets(game, seats, rng, counts)
            _try_wild_actions(book, rules, game, seats, rng, counts)
            counts["reloads"] += 1
        seat = rng.choice(list(awaited))
        moves.append(Move(seat, book.players["random"](game.view(seat), rng)))
        game.apply(*moves[-1])
        _check_conserved(book, game)
        waiting = {other: decision for other, decision in awaited.items() if other != seat}
        assert waiting.items() <= game.decisions().items(), "a move closed another's decision"

    result = game.result()
    assert len(result) == seats
    assert min(placing.place for placing in result) == 1
    record = read_record(
        write_record(book, deck, rules, seats, seed, moves, result).decode(), RULEBOOKS
    )
    assert record.moves == tuple(moves)
    *_, again = replay(book, record.deck, rules, seats, seed, record.moves)
    assert again.state == game.state
    if rng.random() < share:
        verify(record)
    counts["moves"] = len(moves)
    return counts


def _reloaded(book, rules, game):
    state = book.state.validate_json(book.state.dump_json(game.state))
    assert state == game.state
    return book.resume(game.deck, rules, state, game.chance)


def _check_views_hide_secrets(game, seats, rng, counts):
    for seat in (*range(seats), None):
        assert resampled(game, seat, rng).view(seat) == game.view(seat)
        counts["resampled views"] += 1


def _try_wild_actions(book, rules, game, seats, rng, counts):
    """Each is refused and changes nothing, or happens to be legal and leaves a sound game."""
    trial = _reloaded(book, rules, game)
    for _ in range(WILD_TRIES):
        awaited = list(game.decisions())
        seat = rng.choice(awaited) if rng.random() < 0.8 else rng.randint(-1, seats)
        action = wild_action(book, game.view(seat if seat in awaited else awaited[0]), rng)
        if _is_refused(trial, seat, action):
            assert trial.state == game.state
            counts["refusals"] += 1
        else:
            assert seat in awaited
            _check_conserved(book, trial)
            trial = _reloaded(book, rules, game)
            counts["wild but legal"] += 1


def _is_refused(game, seat, action):
    try:
        game.apply(seat, action)
    except Refusal:
        return True
    return False


def _check_conserved(book, game):
    (_check_dice if book.name == "questathon" else _check_cards)(game)


def _check_dice(game):
    state = game.state
    assert state.supply >= 0
    assert state.supply + len(state.pool) + sum(map(len, state.assigned)) + state.lost == DICE
    assert state.lost == sum(attempt.rolled.count(1) for attempt in state.attempts)
    assert state.score == sum(attempt.outcome == "met" for attempt in state.attempts)


def _check_cards(game):
    state, deck = game.state, game.deck
    cards = [*state.adventure, *state.discards, *sum(state.quest.piles if state.quest else (), ())]
    for seat, knight in enumerate(state.knights):
        cards += [*knight.hand, *knight.allies, *knight.amours, *knight.face_down]
        assert knight.shields >= 0
        ranks = deck.under(game.rules).ranks
        assert knight.rank == len(ranks) or knight.shields < ranks[knight.rank].shields
        if game.rules.hand_limit:
            trimming = seat in state.open and state.open[seat].kind == "trim"
            assert (len(knight.hand) > deck.hand_limit) == trimming
        assert len(knight.amours) <= 1 or not game.rules.one_amour
    assert sorted(cards) == sorted(deck.adventure_cards(game.rules))
    story = [*state.story, *state.story_discards, *state.waiting, *filter(None, [state.card])]
    assert sorted(story) == sorted(deck.story_cards(game.rules))
