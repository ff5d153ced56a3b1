"""The thinkers of one node. It has no queue: turns wait in the database, for whoever is free."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import UUID

from django.conf import settings

from events.child import spare_cores
from events.due import faults
from events.due.thinker import NoAnswer, Thinker
from events.due.turns import Turn

logger = logging.getLogger(__name__)

SHORTEST_THOUGHT = 0.1
"""Each turn costs the serving process a few milliseconds, so quick bots must not run flat out."""


def pool_size() -> int:
    return settings.TURNLOG_BOT_PROCESSES or spare_cores()


class Pool:
    """For one thread to use. `chosen` is called on another, with each turn and its move."""

    def __init__(self, chosen: Callable[[Turn, Any], None]) -> None:
        self._chosen = chosen
        self._thinkers = [Thinker() for _ in range(pool_size())]
        # A stack, so that a quiet server only ever starts one process.
        self.idle = list(self._thinkers)
        self.busy: dict[UUID, tuple[Turn, Thinker]] = {}
        self._waiters = ThreadPoolExecutor(len(self._thinkers), "bots")
        self._closed = False

    def think(self, turn: Turn) -> None:
        thinker = self.idle.pop()
        self.busy[turn.match.table.id] = turn, thinker
        self._waiters.submit(self._wait_for, thinker, turn)

    def release(self, turn: Turn) -> None:
        _, thinker = self.busy.pop(turn.match.table.id)
        self.idle.append(thinker)

    def close(self) -> None:
        self._closed = True
        for thinker in self._thinkers:
            thinker.dismiss()
        self._waiters.shutdown()

    def _wait_for(self, thinker: Thinker, turn: Turn) -> None:
        began = time.monotonic()
        try:
            move = turn.moves[thinker.ask(turn.question())]
        except Exception as error:
            if self._closed:
                return
            logger.error(
                "The %s bot in seat %s of match %s plays at random, as %s",
                turn.level,
                turn.seat,
                turn.match.table.id,
                error if isinstance(error, NoAnswer) else f"it failed: {faults.describe(error)}",
            )
            move = turn.any_move()
        shortest = min(SHORTEST_THOUGHT, settings.TURNLOG_BOT_SECONDS[turn.level])
        time.sleep(max(began + shortest - time.monotonic(), 0))
        self._chosen(turn, move)
