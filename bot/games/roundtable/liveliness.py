"""What a finished game's history says of how lively it was."""

from bot.games.contract import Tally
from bot.games.roundtable.history import QuestEnded, Revealed, TurnBegan, Unsponsored
from bot.games.roundtable.view import View


def tallies(view: View) -> dict[str, Tally]:
    history, seats = view.history, len(view.knights)
    ended = [each for each in history if isinstance(each, QuestEnded)]
    unsponsored = sum(isinstance(each, Unsponsored) for each in history)
    quests = len(ended) + unsponsored
    rounds = [each for each in history if isinstance(each, Revealed) and each.stage is None]
    plays = [showing.cards for each in rounds for showing in each.showings]
    first = next((each.drawer for each in history if isinstance(each, TurnBegan)), 0)
    won = [(first + place) % seats in view.winners for place in range(seats)]
    return {
        "quests_unsponsored": Tally(unsponsored, quests),
        "quests_finished": Tally(sum(bool(each.finishers) for each in ended), quests),
        "tournament_plays_empty": Tally(plays.count(()), len(plays)),
        **{
            f"games_won_by_drawer_{place}": Tally(has_won / max(1, sum(won)), any(won))
            for place, has_won in enumerate(won, 1)
        },
    }
