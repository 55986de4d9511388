"""Comparing two runs at the same deal."""

from bot.games.questathon.view import Attempt, View


def turning_star(winner: View, rival: View) -> Attempt | None:
    """The Star with which the winner went ahead for good. None if they are level on Stars."""
    own, theirs = (
        {(each.turn, each.star): each for each in view.attempts if each.outcome == "met"}
        for view in (winner, rival)
    )
    lead, turned = 0, None
    for star in sorted(own.keys() ^ theirs.keys()):
        lead += 1 if star in own else -1
        if lead == 1 and star in own:
            turned = own[star]
    return turned if lead > 0 else None
