"""Loading and appending for a plain move, from the event loop, on PostgreSQL.

It remembers the matches that this process appended to last, which saves reading them. What is
remembered may be out of date, so only a successful append proves a decision made from it.
"""

from collections import OrderedDict
from uuid import UUID

from psycopg import AsyncConnection

from events.draft import Draft
from events.match import Match
from events.store import rows, statements
from events.store.listeners import announce

_MOST_REMEMBERED = 2000

_remembered: OrderedDict[UUID, Match] = OrderedDict()


async def load(connection: AsyncConnection, match_id: UUID, at_least: int) -> Match | None:
    """None where `store.load` would refuse, or replay the log."""
    match = _remembered.pop(match_id, None)
    if match and match.table.seq >= at_least:
        return match
    cursor = await connection.execute(statements.SELECT, [match_id.hex])
    snapshot = await cursor.fetchone()
    return rows.match_in(*snapshot) if snapshot else None


async def append(connection: AsyncConnection, draft: Draft) -> bool:
    """For a draft that is one move. False, with nothing written, if its head was not the head."""
    update, insert = statements.values_of_a_move(draft)
    cursor = await connection.execute(statements.UPDATE_AND_INSERT, update + insert)
    if not cursor.rowcount:
        return False
    _remembered[draft.table.id] = draft.match
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.popitem(last=False)
    announce(draft)
    return True
