"""The rules of Round Table, as the bot teaches them."""

from bot.games.roundtable.rule_sets import FULL, RULE_SETS, RuleSet
from bot.i18n import Translator, mark
from cogs.presenting.presenter import HelpPage

GOAL = mark(
    "Win shields to rise through the ranks. Each promotion makes you stronger, and the board "
    "shows what the next one costs. Rising from the last rank seats you at the Round Table, and "
    "wins the game. Each turn one player draws a Story card: a quest, a tournament or an Event."
)
STRENGTH = mark(
    "**Your total** is your rank's strength, plus the cards that you play. Weapons must differ, "
    "and last for one stage or round. An Amour lasts until the quest or tournament ends. Allies "
    "stay for good. Plays are secret, and revealed together."
)
SPONSORING = mark(
    "**Sponsoring.** A quest needs a sponsor, who lays a face-down pile for each stage: one foe, "
    "and any weapons of different names. Each pile must total more than the one before. A foe "
    "that the quest names is stronger. Afterwards the sponsor draws a card for each stage and "
    "each card laid, so sponsoring is how you refill a hand."
)
QUESTING = mark(
    "**Questing.** Before each stage you draw a card, then play. Match or beat the pile to go "
    "on; fall short and you are out. Whoever passes the last stage wins the quest's shields."
)
TOURNAMENTS = mark(
    "**Tournaments.** Each player draws a card, then plays. The highest total wins the shields. "
    "Tied leaders play once more, and if they tie again each wins the prize."
)
EVENTS = mark(
    "**Events** say what they do. One that takes cards from your hand lets you choose which."
)
CHOOSING = mark(
    "**Taking part is a choice.** Only those who join a quest or enter a tournament draw for "
    "it. A tournament needs two entrants, and pays a shield for each, plus its bonus."
)
LIMIT = mark(
    "**The hand limit**, 12 in the default deck, applies straight after any draw. You can put "
    "Allies into play with any decision, which counts towards getting down to it."
)
TESTS = mark(
    "**Tests.** One stage of a quest may be a Test instead of a foe. Players bid in turn, each "
    "higher than the last, or leave the quest. Only the highest bidder goes on, discarding as "
    "many cards as they bid, less the free bids that their Allies and Amour give."
)
POWERS = mark(
    "**Merlin and Mordred.** With Merlin in play, you may look at one face-down stage of each "
    "quest. On your own turn, or in a contest that you are in, you may discard Mordred to "
    "discard a rival's Ally. You can have only one Amour in play at a time."
)
SWIFT = mark(
    "**Swift** is our own house rules: the standard game, with these changes.\n"
    "• Ranks cost a third less.\n"
    "• Whoever is furthest behind is offered each quest first.\n"
    "• The sponsor earns the quest's shields.\n"
    "• Each knight who falls adds 1 to that, and each weapon laid takes 1 off."
)
TABLE = mark(
    "`/roundtable tutorial` teaches all this in three turns. "
    "`/roundtable start` opens a lobby; add `computers` to play at once. In a game, **My hand** "
    "opens your private panel. If your time runs out a computer makes that one move. "
    "`/roundtable pause`, `leave` and `end` do what they say."
)


def _features(rules: RuleSet) -> dict[str, bool]:
    """The paragraphs that belong to a feature, and whether these rules have it."""
    return {
        CHOOSING: rules.joining,
        LIMIT: rules.hand_limit,
        TESTS: rules.tests,
        POWERS: rules.powers,
        SWIFT: rules.sponsor_fee,
    }


def pages(tr: Translator) -> dict[str, HelpPage]:
    def page(title: str, *parts: str) -> HelpPage:
        return HelpPage(title, "\n\n".join(map(tr, parts)))

    def changes(rules: RuleSet) -> list[str]:
        return [part for part, applies in _features(rules).items() if applies]

    standard = (GOAL, STRENGTH, SPONSORING, QUESTING, TOURNAMENTS, EVENTS, TABLE)
    published = mark(
        "The published game. Start with `/roundtable start rules: full`. "
        "It is the standard game, with these changes."
    )
    return {
        "roundtable": page(tr("Quests of the Round Table"), *standard),
        "full": page(tr("Round Table: full rules"), published, *changes(FULL)),
        "swift": page(tr("Round Table: swift house rules"), SWIFT),
    }


PHASES = {
    "lobby": [
        SWIFT,
        GOAL,
        STRENGTH,
        SPONSORING,
        QUESTING,
        TOURNAMENTS,
        CHOOSING,
        LIMIT,
        TESTS,
        POWERS,
    ],
    "sponsor": [SPONSORING, SWIFT, QUESTING, TESTS],
    "join": [QUESTING, STRENGTH, CHOOSING, POWERS],
    "enter": [TOURNAMENTS, STRENGTH, CHOOSING],
    "play": [STRENGTH, QUESTING, TOURNAMENTS, POWERS],
    "bid": [TESTS, POWERS],
    "pay": [TESTS],
    "trim": [LIMIT],
    "tribute": [EVENTS],
}


def phase_rules(tr: Translator, rules: str, phase: str) -> str | None:
    features = _features(RULE_SETS[rules])
    parts = (part for part in PHASES.get(phase, ()) if features.get(part, True))
    return "\n\n".join(map(tr, parts)) or None
