"""A new name that an organiser has not confirmed yet.

It is too long for a control's name to carry, so it waits in a draft, and lapses as drafts do.
"""

from dataclasses import replace

from bot.competitions.kinds import Competition
from bot.competitions.signup import MOST_DRAFTS
from bot.competitions.store import CompetitionStore
from bot.storage import competitions
from bot.storage.database import new_id


async def propose(stored: CompetitionStore, competition: Competition, name: str) -> Competition:
    draft = replace(competition, id=new_id(), name=name, status="draft", seen_at=stored.clock())
    async with stored.holding(draft.guild_id) as tx:
        drafts = await competitions.of_server(tx, draft.guild_id, "draft")
        if len(drafts) >= MOST_DRAFTS:
            await competitions.delete(tx, min(drafts, key=lambda each: each.seen_at).id)
        await stored.save(tx, draft)
    return draft
