"""One match's subscribers on this node, each with a cursor into its log.

News of an append is only a shortcut. Whoever is behind the head, for whatever reason, is served
from the log, so nothing is skipped and nothing is sent twice.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from django.db import Error as DatabaseError

from api.live import updates
from api.live.frames import ErrorFrame
from api.live.outbox import Outbox
from api.live.updates import Reader, Update
from api.serving.threads import in_thread
from events.draft import Draft
from events.refusals import Refused
from events.showing import viewers
from events.showing.viewers import Sight

logger = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Subscription:
    outbox: Outbox
    cancel: Callable[[], None]
    cursor: int
    player: UUID | None
    invite: str | None
    language: str | None
    greeted: bool = False
    """Until it has had its first update, no other is sent."""

    @property
    def reader(self) -> Reader:
        return Reader(self.cursor, self.player, self.invite, self.language)


class Feed:
    __slots__ = ("_catching_up", "head", "match_id", "subscriptions")

    def __init__(self, match_id: UUID) -> None:
        self.match_id = match_id
        self.head = 0
        self.subscriptions: set[Subscription] = set()
        self._catching_up: asyncio.Task[None] | None = None

    async def greet(self, subscription: Subscription) -> None:
        """The first update, which is due even with no events."""
        reader = subscription.reader
        _deliver(subscription, (await self._read({reader}))[reader])
        subscription.greeted = True
        self.reach()

    def pass_on(self, draft: Draft) -> None:
        """Serve those who are exactly one append behind, without touching the database."""
        table = draft.table
        frames: dict[Sight, str] = {}
        for each in self.subscriptions:
            if (
                each.cursor == draft.before.seq
                and each.greeted
                and each.language is None  # sentences need names, which need a query
                and not each.outbox.congested
                and viewers.may_see(table, each.player, each.invite)
            ):
                sight = viewers.own_sight(table, each.player)
                if sight not in frames:
                    frames[sight] = updates.frame(draft.match, draft.events, sight)
                each.outbox.put(frames[sight])
                each.cursor = table.seq
        self.reach(table.seq)

    def reach(self, head: int = 0) -> None:
        """The log is at least this long: catch up whoever is behind."""
        self.head = max(self.head, head)
        if self._catching_up is None and self._behind():
            self._catching_up = asyncio.create_task(self._catch_up())

    def _behind(self) -> list[Subscription]:
        return [
            each
            for each in self.subscriptions
            if each.cursor < self.head
            and each.greeted
            and not (each.outbox.congested or each.outbox.closed)
        ]

    async def _catch_up(self) -> None:
        try:
            while behind := self._behind():
                readers = {each: each.reader for each in behind}
                next_frames = await self._read(set(readers.values()))
                for each, reader in readers.items():
                    if each in self.subscriptions and each.cursor == reader.cursor:
                        _deliver(each, next_frames[reader])
        except DatabaseError as error:
            logger.warning("Updates wait for the database: %s", error)  # the next sweep retries
        finally:
            self._catching_up = None

    async def _read(self, readers: set[Reader]) -> dict[Reader, Update]:
        try:
            head, next_frames = await in_thread(updates.read, self.match_id, readers)
        except Refused as refusal:
            error = ErrorFrame.of(refusal, self.match_id).encoded()
            return dict.fromkeys(readers, Update(error, None))
        self.head = max(self.head, head)
        return next_frames


def _deliver(subscription: Subscription, update: Update) -> None:
    subscription.outbox.put(update.frame)
    if update.cursor is None:
        subscription.cancel()
    else:
        subscription.cursor = update.cursor
