"""Appending plain moves from the event loop. Those that arrive during a commit share the next.

It remembers the matches that it appended to last, which saves reading them. What is remembered
may be out of date, so only a successful append proves a decision made from it.
"""

import asyncio
from collections import OrderedDict
from uuid import UUID

from events.draft import Draft
from events.match import Match
from events.store.batches import Entry, Write
from events.store.listeners import announce

_MOST_REMEMBERED = 2000


class Appender:
    def __init__(self, write: Write) -> None:
        self._write = write
        self._remembered: OrderedDict[UUID, Match] = OrderedDict()
        self._waiting: dict[UUID, tuple[Entry, asyncio.Future[bool]]] = {}
        self._writing: asyncio.Task[None] | None = None

    def recall(self, match_id: UUID, at_least: int) -> Match | None:
        match = self._remembered.pop(match_id, None)
        return match if match and match.table.seq >= at_least else None

    async def append(self, draft: Draft, permit: str) -> bool:
        """For a draft that is one move. True once it is committed.

        After a database error nobody knows whether it was, and the error is raised.
        """
        if draft.table.id in self._waiting:
            return False
        landed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[draft.table.id] = Entry(draft, permit), landed
        self._writing = self._writing or asyncio.create_task(self._keep_writing())
        return await landed

    async def _keep_writing(self) -> None:
        while batch := [each for each in self._waiting.values() if not each[1].cancelled()]:
            self._waiting.clear()
            try:
                written = await self._write([entry for entry, _ in batch])
            except Exception as error:
                for _, landed in batch:
                    if not landed.cancelled():
                        landed.set_exception(error)
                continue
            for (draft, _), landed in batch:
                if draft.table.id in written:
                    self._remember(draft.match)
                    announce(draft)  # before the reply: the mover knows what they played
                if not landed.cancelled():
                    landed.set_result(draft.table.id in written)
        self._waiting.clear()
        self._writing = None

    def _remember(self, match: Match) -> None:
        self._remembered[match.table.id] = match
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.popitem(last=False)
