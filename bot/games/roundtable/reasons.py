"""Why the rules refuse a move."""

from enum import StrEnum

from bot.i18n import mark


class Reason(StrEnum):
    OVER = mark("This game is over.")
    PLAYED = mark("Your play is already in. It is revealed when everyone is ready.")
    NOT_AWAITED = mark("It is not your turn: nothing is being asked of you right now.")
    MUST_SPONSOR = mark("Right now you must sponsor the quest or pass.")
    MUST_JOIN = mark("Right now you must join the quest or pass.")
    MUST_ENTER = mark("Right now you must enter the tournament or pass.")
    MUST_PLAY = mark("Right now you must choose cards to play, or play nothing.")
    MUST_BID = mark("Right now you must bid or leave the quest.")
    MUST_PAY = mark("Right now you must discard cards to pay for your bid.")
    MUST_TRIM = mark("Right now you must discard down to the hand limit.")
    MUST_GIVE_UP = mark("Right now you must discard what the Event asks for.")

    NOT_HELD = mark("You hold no {card}.")
    TOO_FEW_HELD = mark("That uses {card} {used}, and you hold {held}.")
    SAME_WEAPON = mark("Weapons must differ: only one {card} can be played.")
    FOR_SPONSORS = mark("{card} is for sponsors. Play weapons, Allies or an Amour.")
    TWO_AMOURS = mark("Only one Amour can go with a play.")
    NOT_AN_AMOUR = mark("{card} is not an Amour.")
    AMOUR_IN_PLAY = mark("You already have an Amour in play.")
    NOT_AN_ALLY = mark("{card} is not an Ally.")
    BID_UNPAID = mark("Nothing can be played until your bid is paid.")
    NO_OPEN_ALLIES = mark(
        "Under the {rules} rules, Allies are played only at a stage or a tournament."
    )

    NO_STRIKES = mark("Striking an Ally belongs to the full rules.")
    NO_STRIKE_NOW = mark(
        "You can strike only on your own turn or in a contest you are in, "
        "and not while a bid is unpaid."
    )
    NOT_A_STRIKER = mark("{card} cannot strike an Ally.")
    NO_TARGET = mark("That rival has no {card} in play to strike.")
    LOOKED = mark("You have had your one look on this quest.")
    NO_LOOK = mark("A look needs an Ally in play with that power, on a quest you can still win.")
    NOT_FACE_DOWN = mark("Stage {stage} is not a face-down stage of this quest.")

    BID_TOO_LOW = mark("The lowest bid now is {least}.")
    BID_TOO_HIGH = mark("You can bid at most {most}: your hand plus your free bids.")
    NOTHING_OWED = mark("You hold nothing that the Event takes, so discard nothing.")
    WEAPON_OWED = mark("{card} will not do: the Event takes a weapon from you.")
    FOE_OWED = mark("{card} will not do: the Event takes a foe from you.")
    WRONG_COUNT = mark("You must discard exactly {owed}, not {given}.")

    WRONG_STAGES = mark("This quest needs exactly {stages}, not {given}.")
    TWO_TESTS = mark("A quest can hold only one Test.")
    NOT_RISING = mark("Stage {stage} totals {total}, but must be higher than stage {last}'s {low}.")
    ARMED_TEST = mark("Stage {stage}: a Test stands alone, with no foe or weapon.")
    NOT_FOR_A_PILE = mark("Stage {stage}: {card} is neither a foe nor a weapon.")
    SAME_IN_PILE = mark("Stage {stage}: weapons must differ, and it has more than one {card}.")
    NOT_ONE_FOE = mark("Stage {stage} needs exactly one foe, and has {foes}.")
