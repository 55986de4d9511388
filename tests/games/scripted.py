"""Chance that does as a test tells it."""


class ScriptedDice:
    """Gives these rolls in turn, and leaves the Quests in the deck's order."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def numbers(self, count, below, *purpose):
        roll = self.rolls.pop(0)
        assert len(roll) == count, f"the script has {roll} for a roll of {count}"
        return [face - 1 for face in roll]

    def shuffled(self, cards, *purpose):
        return list(cards)
