"""Perfect play, worked out exactly from the deck alone."""

from bot.games.questathon.solver.solution import MAX_QUESTS, Outlook, Solution, solve

__all__ = ["MAX_QUESTS", "Outlook", "Solution", "solve"]
