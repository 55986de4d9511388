"""How the table stands, in words: the Story card, the seats, the stages and who is awaited."""

from bot.games.roundtable.deck import Cards
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View
from bot.i18n import ENGLISH
from cogs.matches.wording import all_named, named
from cogs.roundtable.cardtext import describe, rank_name
from cogs.roundtable.match import TableMatch
from cogs.ui.screen import lines
from cogs.ui.text import count, countdown, grouped, plain

DOING = {
    "sponsor": "to sponsor or pass",
    "join": "to join or stay home",
    "enter": "to enter or pass",
    "play": "to play in secret",
    "bid": "to bid or leave",
    "pay": "to pay for the bid",
    "trim": "to discard down to the hand limit",
    "tribute": "to discard",
}
PAUSED = {
    "idle": "Nobody was playing, so the game is paused.",
    "agreed": "The game is paused.",
    "unreachable": "I could not post in this channel, so the game is paused.",
}


def title(view: View) -> str:
    if view.final:
        return "The final tournament"
    return f"Turn {view.turn}: {plain(view.card)}" if view.card else f"Turn {view.turn}"


def story(view: View) -> str:
    """What the Story card means."""
    card = view.story_card
    if card is None:
        return "The highest total wins the game." if view.final else ""
    bonus = view.quest_bonus if card.name in view.deck.quest else 0
    return describe(card, view.rules) + (f" Finishers gain {bonus} more shields." if bonus else "")


def standing(view: View, seat: int) -> str:
    knight, ranks = view.knights[seat], view.deck.ranks
    rank = rank_name(view.deck, knight.rank)
    if knight.rank == len(ranks):
        return rank
    return f"{rank}, {knight.shields}/{ranks[knight.rank].shields} shields"


def in_play(view: View, seat: int) -> str:
    knight = view.knights[seat]
    cards = knight.allies + knight.amours
    return f"strength {view.strength(seat)}" + (f" with {grouped(cards)}" if cards else "")


def seats(match: TableMatch, view: View) -> str:
    told = []
    for number, seat in enumerate(match.seats):
        parts = [
            named(ENGLISH, match, number),
            standing(view, number),
            in_play(view, number),
            count(view.knights[number].hand_size, "card"),
        ]
        if view.quest and view.quest.sponsor == number:
            parts.append("sponsor")
        elif view.quest and view.step != "invite" and number not in view.contenders:
            parts.append("out of this quest")
        if seat.human and not seat.present:
            parts.append("a computer is standing in")
        told.append(" · ".join(parts))
    return lines(*told)


def pile(view: View, cards: Cards) -> str:
    if not cards:
        return "empty"
    if cards[0] in view.deck.test:
        return plain(cards[0])
    return f"{grouped(cards, ' + ')} = **{pile_total(view.deck, view.quest_card, cards)}**"


def stages(view: View) -> str | None:
    """The piles still face down, with the cards of any that this viewer knows."""
    if view.quest is None:
        return None
    hidden = list(enumerate(zip(view.quest.sizes, view.quest.piles, strict=True), 1))
    told = [
        f"stage {number} has {pile(view, cards) if cards else count(size, 'card')}"
        for number, (size, cards) in hidden[view.quest.revealed :]
    ]
    return f"🎴 Face down: {'; '.join(told)}." if told else None


def waiting(match: TableMatch, view: View) -> str:
    if match.status == "paused":
        closes = countdown(match.sitting.deadline or match.now)
        return f"⏸️ {PAUSED[match.sitting.reason or 'agreed']} It closes {closes} unless resumed."
    awaited = sorted(view.awaited)
    if not awaited:
        return ""
    doing = DOING[view.awaited[awaited[0]].kind]
    deadlines = [clock.deadline for seat in awaited if (clock := match.seats[seat].clock)]
    due = f" Time is up {countdown(min(deadlines))}." if deadlines else ""
    ready = [seat for seat in sorted(view.contenders) if seat not in awaited]
    secret = view.awaited[awaited[0]].kind == "play"
    return lines(
        f"⏳ Waiting for {all_named(ENGLISH, match, awaited)} {doing}.{due}",
        f"Ready: {all_named(ENGLISH, match, ready)}." if secret and ready else None,
    )
