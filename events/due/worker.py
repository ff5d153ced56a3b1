"""One thread that does a node's due work, for as long as the server runs.

It hears at once of what this node appends, and looks every second for what other nodes have.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, get_args
from uuid import UUID

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from events import commands, store
from events.decide import due
from events.draft import Draft
from events.due import claims, faults
from events.due.grace import Grace
from events.due.pool import Pool
from events.due.schedule import Work, expiry, next_work
from events.due.thinker import time_limit
from events.due.turns import Turn
from events.match import Match

logger = logging.getLogger(__name__)

POLL = timedelta(seconds=1)
BATCH = 20
"""Of one kind of work, before the other kinds get their turn."""
LONGEST_RETRY = timedelta(hours=1)
STOP_SECONDS = 2


@contextmanager
def working() -> Iterator[None]:
    worker = Worker()
    # A daemon, so that a database that hangs cannot keep the server from stopping.
    thread = threading.Thread(target=worker.run, name="due", daemon=True)
    with store.on_append(worker.notice):
        thread.start()
        try:
            yield
        finally:
            worker.stop()
            thread.join(STOP_SECONDS)


def lease() -> timedelta:
    """Longer than any piece of work takes."""
    return timedelta(seconds=time_limit(max(settings.TURNLOG_BOT_SECONDS.values()))) + POLL


class Worker:
    """Other threads call only `notice` and `stop`, which leave errands for its own."""

    def __init__(self) -> None:
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._pool = Pool(lambda turn, move: self._errands.put(partial(self._chosen, turn, move)))
        self._grace = Grace()
        self._next_look: dict[Work, datetime] = dict.fromkeys(get_args(Work), timezone.now())
        self._settings_applied = False
        self._stopping = threading.Event()

    def notice(self, draft: Draft) -> None:
        """Runs on the path of every move, so it leaves to the poll whatever can wait for it."""
        match next_work(draft.table):
            case ("reflex" | "search", _):
                self._errands.put(partial(self._reply, draft.match))
            case ("deadline", at) if at < draft.now + 2 * POLL:
                self._errands.put(partial(self._look_now, "deadline"))

    def stop(self) -> None:
        self._stopping.set()
        self._errands.put(lambda: None)

    def run(self) -> None:
        failing = False
        while not self._stopping.is_set():
            try:
                self.step()
            except Exception as error:
                if not failing:
                    logger.error("Bots and clocks are paused by %s", faults.describe(error))
                failing = True
                self._grace.out_of_touch()
                connection.close()
                self._stopping.wait(POLL.total_seconds())
            else:
                if failing:
                    logger.info("Bots and clocks are running again")
                failing = False
            self._wait()
        with suppress(DatabaseError):
            self.close()
        connection.close()

    def step(self) -> None:
        """Do what there is to do now."""
        if not self._settings_applied:
            claims.bring_expiries_forward()
            self._settings_applied = True
        for _ in range(min(self._errands.qsize(), BATCH)):
            self._errands.get()()
        for work, at in self._next_look.items():
            now = timezone.now()
            if not now < at <= now + POLL:  # later than that, and the clock has been set back
                self._next_look[work] = self._look(work)

    def close(self) -> None:
        """Hand back the turns that are being thought about, for the next node to take at once."""
        self._pool.close()
        for turn, _ in self._pool.busy.values():
            table = turn.match.table
            claims.put_off(table.id, table.seq, table.updated_at)

    def _wait(self) -> None:
        pause = min(min(self._next_look.values()) - timezone.now(), POLL)
        if self._errands.empty():
            with suppress(Empty):
                self._errands.put(self._errands.get(timeout=max(pause.total_seconds(), 0)))

    def _look_now(self, work: Work) -> None:
        self._next_look[work] = timezone.now()

    def _look(self, work: Work) -> datetime:
        """Take what is due of this kind, and say when to look again."""
        room = len(self._pool.idle) if work == "search" else BATCH
        queue = claims.earliest(work, room, besides=self._pool.busy if work == "search" else ())
        now = timezone.now()
        self._grace.in_touch(now)
        if not queue or (work in ("deadline", "expiry") and not self._grace.over(now)):
            return now + POLL
        for item in queue:
            if item.at > now:
                return min(item.at, now + POLL)
            if claims.claim(item, timezone.now() + lease()):
                with self._contained(item.match):
                    self._attend(item.match, work)
        return now

    def _attend(self, match_id: UUID, work: Work) -> None:
        if work in ("deadline", "expiry"):
            match = store.load_if_replayable(match_id) if work == "expiry" else store.load(match_id)
            draft = commands.run(match, self._call_time)
            if not draft.events and (upcoming := next_work(draft.table)):
                claims.put_off(match_id, draft.table.seq, upcoming[1])
        elif turn := Turn.open_in(store.load(match_id)):
            if not turn.needs_thought:
                turn.play(turn.any_move())
            elif work == "search":
                self._pool.think(turn)

    def _call_time(self, draft: Draft) -> None:
        if self._grace.over(draft.now):
            match next_work(draft.table):
                case ("deadline", _):
                    due.time_out(draft)
                case ("expiry", at):
                    due.expire(draft, at)

    def _reply(self, match: Match) -> None:
        """A move that needs no thought is made at once, on the match as it was just written."""
        with self._contained(match.table.id):
            turn = Turn.open_in(match)
            if turn and not turn.needs_thought:
                turn.play(turn.any_move())
            else:
                self._look_now("search")

    def _chosen(self, turn: Turn, move: Any) -> None:
        self._pool.release(turn)
        self._look_now("search")
        with self._contained(turn.match.table.id):
            turn.play(move)

    @contextmanager
    def _contained(self, match_id: UUID) -> Iterator[None]:
        """A broken match is tried ever more rarely, until it is mended or expires."""
        try:
            yield
        except DatabaseError:
            raise
        except Exception as error:
            logger.error("Match %s cannot go on: %s", match_id, faults.describe(error))
            table, now = store.load_table(match_id), timezone.now()
            if self._grace.over(now):
                commands.run(Match(table), lambda draft: due.expire(draft, expiry(draft.table)))
            retry = min(now + min(now - table.updated_at, LONGEST_RETRY), expiry(table))
            claims.put_off(match_id, table.seq, max(retry, now + lease()))
