"""The rules of a run."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.games.chance import Chance
from bot.games.contract import Decision, Placing, Refusal
from bot.games.questathon.actions import Action, Assign, Quit, Roll, SecondWind
from bot.games.questathon.deck import Deck
from bot.games.questathon.dice import DICE, STARS, Dice, has_pair, seated, ways, without
from bot.games.questathon.view import Attempt, Ending, View
from bot.i18n import Joined, mark, phrase


class Reason(StrEnum):
    """Why a move is refused."""

    OVER = mark("This run is over.")
    NOT_OVER = mark("A run can be reviewed only once it is over.")
    ONE_PLAYER = mark("A run has one player.")
    MUST_ROLL = mark("Choose how many dice to roll first.")
    MUST_ASSIGN = mark("Choose which dice to assign first.")
    MUST_CHOOSE = mark("Take your Second Wind or keep the pool first.")
    ONE_DIE = mark("You can roll 1 die.")
    UP_TO = mark("You can roll from 1 to {most} dice.")
    ONE_DIE_SPARE = mark("You can roll 1 die: each later Star needs a die.")
    UP_TO_SPARE = mark("You can roll from 1 to {most} dice: each later Star needs a die.")
    WRONG_COUNT = mark("This Star takes exactly {count} of your dice: {slots}.")
    NOT_IN_POOL = mark("Your pool holds only {dice}.")
    NOT_MET = mark("{dice} does not meet {slots}.")


AWAITED = {
    "roll": Reason.MUST_ROLL,
    "assign": Reason.MUST_ASSIGN,
    "second-wind": Reason.MUST_CHOOSE,
}


@dataclass(slots=True)
class State:
    order: list[int]
    turn: int = 1
    star: int = 0
    supply: int = DICE
    pool: Dice = ()
    assigned: tuple[Dice, ...] = ()
    lost: int = 0
    score: int = 0
    wind_used: bool = False
    decision: Decision = field(default=Decision(1, "roll"))
    attempts: list[Attempt] = field(default_factory=list)
    ending: Ending | None = None


class Run:
    def __init__(self, deck: Deck, rules: str, state: State, chance: Chance) -> None:
        self.deck = deck
        self.rules = rules
        self.state = state
        self.chance = chance

    @classmethod
    def start(cls, deck: Deck, rules: str, _seats: int, chance: Chance) -> "Run":
        return cls(deck, rules, State(chance.shuffled(range(len(deck.quests)), "quests")), chance)

    @property
    def turn(self) -> int:
        return self.state.turn

    def decisions(self) -> dict[int, Decision]:
        return {} if self.state.ending else {0: self.state.decision}

    def result(self) -> tuple[Placing, ...] | None:
        return self.standing() if self.state.ending else None

    def standing(self) -> tuple[Placing, ...]:
        return (Placing(1, self.state.score, DICE - self.state.lost),)

    def view(self, seat: int | None = 0) -> View:
        state = self.state
        return View(
            deck=self.deck,
            rules=self.rules,
            decision=None if state.ending else state.decision,
            turn=state.turn,
            quest=state.order[state.turn - 1],
            to_come=tuple(sorted(state.order[state.turn :])),
            star=state.star,
            assigned=state.assigned,
            supply=state.supply,
            pool=state.pool,
            lost=state.lost,
            score=state.score,
            wind_used=state.wind_used,
            attempts=tuple(state.attempts),
            ending=state.ending,
        )

    def apply(self, seat: int, action: Action) -> list[Attempt]:
        state = self.state
        if state.ending:
            raise Refusal(Reason.OVER)
        if seat != 0:
            raise Refusal(Reason.ONE_PLAYER)
        if isinstance(action, Quit):
            state.ending = "quit"
            return []
        if action.type != state.decision.kind:
            raise Refusal(AWAITED[state.decision.kind])
        match action:
            case Roll(count):
                self._roll(count)
            case Assign(dice):
                self._assign(tuple(sorted(dice)))
            case SecondWind(take=True):
                self._take_back()
            case SecondWind():
                self._next_star(())
        return state.attempts[-1:]

    def _roll(self, count: int) -> None:
        state, view = self.state, self.view()
        most = view.most_dice
        if most < count <= state.supply:
            raise Refusal(Reason.ONE_DIE_SPARE if most == 1 else Reason.UP_TO_SPARE, most=most)
        if not 1 <= count <= most:
            raise Refusal(Reason.ONE_DIE if most == 1 else Reason.UP_TO, most=most)
        purpose = ("dice", state.turn, state.star, int(state.wind_used))
        rolled = tuple(number + 1 for number in self.chance.numbers(count, 6, *purpose))
        state.attempts.append(Attempt(state.turn, view.quest, state.star, rolled))
        state.supply -= count
        state.lost += rolled.count(1)
        state.pool = tuple(sorted(die for die in state.pool + rolled if die != 1))

        choices = ways(view.slots, state.pool)
        if len(choices) > 1 and state.star < STARS - 1:
            self._ask("assign")
        elif choices:
            self._assign(choices[0])
        elif self.rules == "second-wind" and not state.wind_used and has_pair(state.pool):
            self._ask("second-wind")
        else:
            self._next_star(())

    def _assign(self, dice: Dice) -> None:
        state, slots = self.state, self.view().slots
        if len(dice) != len(slots):
            raise Refusal(Reason.WRONG_COUNT, count=len(slots), slots=_listed(slots))
        if without(dice, state.pool):
            raise Refusal(Reason.NOT_IN_POOL, dice=" ".join(map(str, state.pool)))
        in_slots = seated(slots, dice)
        if in_slots is None:
            raise Refusal(Reason.NOT_MET, dice=" ".join(map(str, dice)), slots=_listed(slots))
        state.pool = without(state.pool, dice)
        state.score += 1
        self._next_star(in_slots)

    def _take_back(self) -> None:
        state = self.state
        state.attempts[-1] = replace(state.attempts[-1], outcome="taken-back")
        state.supply += len(state.pool)
        state.pool = ()
        state.wind_used = True
        self._ask("roll")

    def _next_star(self, assigned: Dice) -> None:
        state = self.state
        state.attempts[-1] = replace(
            state.attempts[-1], outcome="met" if assigned else "missed", assigned=assigned
        )
        state.assigned += (assigned,)
        state.wind_used = False
        if state.star < STARS - 1:
            state.star += 1
        else:
            self._next_quest()
        self._ask("roll")

    def _next_quest(self) -> None:
        state = self.state
        if state.turn == len(state.order):
            state.ending = "day-out"
        elif DICE - state.lost < STARS:
            state.ending = "exhausted"
        else:
            state.turn += 1
            state.star = 0
            state.supply = DICE - state.lost
            state.pool = state.assigned = ()

    def _ask(self, kind: str) -> None:
        self.state.decision = Decision(self.state.decision.number + 1, kind)


def _listed(slots: tuple[str, ...]) -> Joined:
    return Joined(tuple(phrase("any") if slot == "any" else slot for slot in slots))
