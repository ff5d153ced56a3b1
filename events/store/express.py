"""Appending plain moves from the event loop. Those that arrive during a commit share the next.

It remembers the matches that it appended to last, which saves reading them. What is remembered
may be out of date, so only a successful append proves a decision made from it.
"""

import asyncio
import logging
import time
from collections import OrderedDict
from uuid import UUID

from events.draft import Draft
from events.match import Match
from events.store.batches import Entry, Write
from events.store.listeners import announce

logger = logging.getLogger(__name__)

REST_SECONDS = 5
_MOST_REMEMBERED = 2000


class Appender:
    def __init__(self, write: Write) -> None:
        self._write = write
        self._remembered: OrderedDict[UUID, Match] = OrderedDict()
        self._waiting: dict[UUID, tuple[Entry, asyncio.Future[bool]]] = {}
        self._writing: asyncio.Task[None] | None = None
        self._resting_until = 0.0

    def recall(self, match_id: UUID, at_least: int) -> Match | None:
        match = self._remembered.pop(match_id, None)
        return match if match and match.table.seq >= at_least else None

    @property
    def resting(self) -> bool:
        """After a failed write, moves are left to `store.append` for a while."""
        return time.monotonic() < self._resting_until

    async def append(self, draft: Draft, permit: str) -> bool:
        """For a draft that is one move. True once it is committed.

        False is no proof that it was not: a connection can be lost during the commit.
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
            written = await self._try_to_write([entry for entry, _ in batch])
            for (draft, _), landed in batch:
                if draft.table.id in written:
                    self._remember(draft.match)
                    announce(draft)  # before the reply: the mover knows what they played
                if not landed.cancelled():
                    landed.set_result(draft.table.id in written)
        self._waiting.clear()
        self._writing = None

    async def _try_to_write(self, batch: list[Entry]) -> set[UUID]:
        try:
            return set() if self.resting else await self._write(batch)
        except Exception as error:
            self._resting_until = time.monotonic() + REST_SECONDS
            # Only its kind: the message may quote a position.
            logger.warning("Moves are committed one by one after %s", type(error).__name__)
            return set()

    def _remember(self, match: Match) -> None:
        self._remembered[match.table.id] = match
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered.popitem(last=False)
