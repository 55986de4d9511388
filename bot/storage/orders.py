"""The operator's orders to block or to erase someone, which a running bot picks up.

They are notes, with no `member_id` or `guild_id` column, so erasing someone lifts no block.
"""

from typing import Literal, NamedTuple, cast

from bot.storage import notes
from bot.storage.database import Reader, Transaction

Verb = Literal["block", "erase"]
Whom = Literal["member", "server"]


class Order(NamedTuple):
    verb: Verb
    whom: Whom
    id: int

    @property
    def note(self) -> str:
        return f"order/{self.verb}/{self.whom}/{self.id}"


async def give(tx: Transaction, order: Order) -> None:
    await notes.write(tx, order.note, "")


async def drop(tx: Transaction, order: Order) -> bool:
    return await notes.drop(tx, order.note)


async def standing(db: Reader, verb: Verb) -> list[Order]:
    """Every block, or every erasure that has not been finished."""
    names = (name.split("/") for name in await notes.under(db, f"order/{verb}/"))
    return sorted(Order(verb, cast("Whom", whom), int(number)) for whom, number in names)
