"""Committing one move each of many matches at once, which costs little more than one.

A move is written only if its head is still the head and its permit still holds. What a permit is
is the caller's business: `permits` is an SQL condition, with `{permit}` where the permit goes.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeAlias
from uuid import UUID

from django.db import connection, transaction
from msgspec import json
from psycopg import AsyncConnection, Error

from events.draft import Draft
from events.store import rows, statements


class Entry(NamedTuple):
    draft: Draft
    permit: str


Write: TypeAlias = Callable[[list[Entry]], Awaitable[set[UUID]]]
"""Takes moves of different matches, and returns the matches that were appended to."""

PATIENCE_SECONDS = 1.5

# The plan is kept until the next ANALYZE, and a table that is small now may not be by then.
_SETTINGS = f"""
    SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan;
    SET statement_timeout = '{PATIENCE_SECONDS}s'
"""
# SKIP LOCKED, so that a match in another transaction holds up no other, and nodes cannot deadlock.
_APPEND_ALL = """
    WITH free AS (
        SELECT sent.* FROM json_to_recordset(%s::json) AS sent (
            id uuid, old_seq int, old_updated_at timestamptz, permit text, seq int,
            table_json text, position_json text, to_act bigint, updated_at timestamptz,
            due_at timestamptz, due_for text, type text, seat smallint, created_at timestamptz,
            payload text
        ), LATERAL (
            SELECT FROM events_match
            WHERE id = sent.id AND seq = sent.old_seq AND updated_at = sent.old_updated_at
            FOR NO KEY UPDATE SKIP LOCKED
        ) AS head
        WHERE {permitted}
    ), moved AS (
        UPDATE events_match AS head
        SET seq = free.seq, table_json = free.table_json, position_json = free.position_json,
            to_act = free.to_act, updated_at = free.updated_at, due_at = free.due_at,
            due_for = free.due_for
        FROM free WHERE head.id = free.id AND head.id = ANY (ARRAY(SELECT id FROM free))
        RETURNING free.*
    )
    INSERT INTO events_event (match_id, seq, type, seat, created_at, payload)
    SELECT id, seq, type, seat, created_at, payload FROM moved RETURNING match_id
"""


def writer(permits: str, on_a_thread: Callable[..., Awaitable[set[UUID]]]) -> Write:
    if connection.vendor == "postgresql":
        return _ToPostgres(permits).write
    return partial(on_a_thread, _to_sqlite, "SELECT " + permits.format(permit="%s"))


def _to_sqlite(is_permitted: str, batch: list[Entry]) -> set[UUID]:
    with transaction.atomic(), connection.cursor() as cursor:
        return {
            draft.table.id
            for draft, permit in batch
            if cursor.execute(is_permitted, [permit]).fetchone()[0]
            and statements.append_in_steps(cursor, draft)
        }


class _ToPostgres:
    """One statement, on a connection of its own that needs no thread."""

    def __init__(self, permits: str) -> None:
        self._statement = _APPEND_ALL.format(permitted=permits.format(permit="sent.permit"))
        self._connection: AsyncConnection | None = None

    async def write(self, batch: list[Entry]) -> set[UUID]:
        if self._connection is None or self._connection.closed:
            self._connection = await _connect()
        sent = json.encode([_record(*entry) for entry in batch]).decode()
        with _impatient(self._connection):
            cursor = await self._connection.execute(self._statement, [sent])
        return {match_id for (match_id,) in await cursor.fetchall()}


async def _connect() -> AsyncConnection:
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]
    opened = await AsyncConnection.connect(**parameters, autocommit=True)
    with _impatient(opened):
        await opened.execute(_SETTINGS)
    return opened


@contextmanager
def _impatient(opened: AsyncConnection) -> Iterator[None]:
    """Every move waits behind this connection, so one that falls silent is cut.

    Cancelling would not do: psycopg then waits for the server to confirm it.
    """

    def cut() -> None:
        with suppress(OSError, Error), socket.socket(fileno=socket.dup(opened.fileno())) as twin:
            twin.shutdown(socket.SHUT_RDWR)

    timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS + 0.5, cut)
    try:
        yield
    finally:
        timer.cancel()


def _record(draft: Draft, permit: str) -> dict[str, Any]:
    head = draft.before
    return {
        "id": head.id,
        "old_seq": head.seq,
        "old_updated_at": head.updated_at,
        "permit": permit,
        **rows.changing_columns(draft.match),
        **rows.event_columns(draft.events[0]),
    }
