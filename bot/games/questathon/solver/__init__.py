"""Perfect play, worked out exactly from the deck alone."""

from bot.games.questathon.solver.solution import MAX_QUESTS, Solution, solve

__all__ = ["MAX_QUESTS", "Solution", "solve"]
