"""The statements that every move runs. They are SQL because building them through the ORM
costs more than the rest of the move (docs/performance.md)."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.utils import CursorWrapper

from events.draft import Draft
from events.store import rows

_SELECT = "SELECT table_json, position_json FROM events_match WHERE id = %s"
_UPDATE = """
    UPDATE events_match
    SET seq = %s, table_json = %s, position_json = %s, to_act = %s, updated_at = %s,
        due_at = %s, due_for = %s
    WHERE id = %s AND seq = %s AND updated_at = %s
"""
_UPDATED = ("seq", "table_json", "position_json", "to_act", "updated_at", "due_at", "due_for")
_INSERT = "INSERT INTO events_event (match_id, seq, type, seat, created_at, payload)"
_INSERTED = ("seq", "type", "seat", "created_at", "payload")
_UPDATE_AND_INSERT = f"""
    WITH head AS ({_UPDATE} RETURNING id)
    {_INSERT} SELECT id, %s, %s, %s, %s, %s FROM head
"""


def select_snapshot(match_id: UUID) -> tuple[str, str] | None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_SELECT, [match_id.hex])
        snapshot: tuple[str, str] | None = cursor.fetchone()
        return snapshot


def append_a_move(draft: Draft) -> bool:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # One statement is atomic by itself, which saves three round trips.
            update, insert = _values_of_a_move(draft)
            cursor.execute(_UPDATE_AND_INSERT, update + insert)
            return bool(cursor.rowcount)
        with transaction.atomic():
            return append_in_steps(cursor, draft)


def append_in_steps(cursor: CursorWrapper, draft: Draft) -> bool:
    """A move on SQLite, inside the caller's transaction."""

    def adapted(values: list[Any]) -> list[Any]:
        adapt = cursor.db.ops.adapt_datetimefield_value
        return [adapt(value) if isinstance(value, datetime) else value for value in values]

    update, insert = _values_of_a_move(draft)
    cursor.execute(_UPDATE, adapted(update))
    if not cursor.rowcount:
        return False
    cursor.execute(
        f"{_INSERT} VALUES (%s, %s, %s, %s, %s, %s)", [draft.table.id.hex, *adapted(insert)]
    )
    return True


def _values_of_a_move(draft: Draft) -> tuple[list[Any], list[Any]]:
    """The parameters of the update, and of the insert."""
    head = draft.before
    row, event = rows.changing_columns(draft.match), rows.event_columns(draft.events[0])
    update = [*[row[column] for column in _UPDATED], head.id.hex, head.seq, head.updated_at]
    return update, [event[column] for column in _INSERTED]
