"""What a sponsor earns, under rules that pay one."""

from bot.games.roundtable.deck import Cards, Quest


def weapons_laid(stages: tuple[Cards, ...]) -> int:
    return sum(len(pile) - 1 for pile in stages if pile)


def base_fee(quest: Quest) -> int:
    """The printed shields. For half of them, strong players would rather let a quest go by."""
    return quest.shields


def sponsor_fee(quest: Quest, weapons: int, fallen: int) -> int:
    """Falls pay, so that a quest is worth making hard. Weapons cost, so that a wall is not."""
    return max(0, base_fee(quest) + fallen - weapons)
