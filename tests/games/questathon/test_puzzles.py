import pytest

from bot.games.catalog import default_deck
from bot.games.questathon import puzzles
from bot.games.questathon.coach import hint
from bot.games.questathon.solver import Solution
from bot.games.questathon.strategies import at_random
from tests.games.questathon.test_coach import CARDS, play
from tests.games.questathon.test_solver import solved
from tests.harness import server


def made(rating, seed):
    deck = default_deck("questathon")
    solution = Solution.loads(server.solved(deck, "standard"))
    lesson, own = puzzles.make(solution, deck, rating, str(seed))
    return solution.options(lesson.view), lesson, own


@pytest.mark.slow
def test_a_puzzle_has_one_clearly_best_move_which_is_not_obvious_and_suits_the_rating():
    ratings = {700: [], 1500: []}
    for seed in range(3):
        for asked, given in ratings.items():
            worths, lesson, rating = made(asked, seed)
            best, second, *_ = sorted(worths, key=worths.get, reverse=True)
            assert lesson.best == best != puzzles.obvious(lesson.view)
            assert worths[best] - worths[second] >= 0.05
            given.append(rating)
    assert sum(ratings[700]) + 3 * 200 < sum(ratings[1500])


def test_a_harder_puzzle_wins_more_and_loses_less_and_every_answer_counts():
    won = [puzzles.rated(1000, 50, puzzle, solved=True) for puzzle in (100, 1000, 2400)]
    lost = [puzzles.rated(1000, 50, puzzle, solved=False) for puzzle in (100, 1000, 2400)]
    assert (won, lost) == ([1001, 1016, 1032], [968, 984, 999])


def test_only_a_runs_clear_mistakes_become_puzzles():
    solution, found = solved("standard", *CARDS)[1], 0
    for seed in range(8):
        _, moves, _ = play("standard", seed, at_random)
        for lesson in puzzles.from_mistakes(solution, moves, 1):
            [made] = [action for view, action in moves if view == lesson.view]
            assert lesson.cost(made) >= puzzles.margin(lesson.worths) >= 0.05
            found += 1
    assert found
    _, perfect, _ = play("standard", 0, lambda view, _: hint(solution, view).action)
    assert puzzles.from_mistakes(solution, perfect, 1) == []
