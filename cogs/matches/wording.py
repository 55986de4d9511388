"""Words that every game's screens share."""

from bot.art.heraldry import EMBLEMS
from bot.games.chance import seed_hash
from bot.hosting import daily
from bot.hosting.match import Match
from cogs.ui.text import countdown, member_name, plain, small


def player(match: Match, number: int) -> str:
    seat = match.seats[number]
    if seat.member:
        return member_name(seat.member.name)
    return "A former player" if seat.human else f"{EMBLEMS[number].name} bot"


def setup(match: Match) -> str:
    deck = "" if match.sitting.default_deck else f" · {plain(match.deck.name)} deck"
    return f"{match.rules} rules{deck}"


def proof(match: Match) -> str:
    """The seed's hash from the start, and the seed once it can spoil nothing."""
    fixed = f"Seed hash `{seed_hash(match.seed)}`"
    if not match.over:
        return small(fixed)
    if match.slot and match.day:
        return small(f"{fixed} · the seed opens {countdown(daily.closes_at(match.day))}")
    return small(f"Seed `{match.seed}`\n{small(fixed)}")
