"""Appending. The events and their cache are committed together, or not at all."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from msgspec import json

from events import facts
from events.draft import Draft
from events.facts import Event
from events.models import EventRecord, MatchRecord
from events.store import memory, rows, statements
from events.store.listeners import announce


class AlreadyStored(Exception):
    """A match with this id, or another rematch of the same match, is there already."""


def insert(draft: Draft) -> None:
    """Store a new match, whose draft holds its whole log."""
    table = draft.table
    try:
        with transaction.atomic():
            MatchRecord.objects.create(
                id=table.id, **rows.fixed_columns(table), **rows.changing_columns(draft.match)
            )
            _insert_events(table.id, draft.events)
            rows.save_seats(table)
    except IntegrityError as error:
        raise AlreadyStored from error
    transaction.on_commit(partial(_committed, draft))


def append(draft: Draft) -> bool:
    """False, with nothing written, if the log has grown since the draft's match was read.

    The head's time is compared too: a restored backup can reach the same `seq` by other moves.
    """
    table, head = draft.table, draft.before
    columns = rows.changing_columns(draft.match)
    match draft.events:
        case [Event(fact=facts.Moved()) as event]:
            appended = statements.append_one(head, columns, _columns(event))
        case events:
            with transaction.atomic():
                unmoved = MatchRecord.objects.filter(
                    id=head.id, seq=head.seq, updated_at=head.updated_at
                )
                appended = bool(unmoved.update(**columns))
                if appended:
                    _insert_events(table.id, events)
                    rows.save_seats(table)
    if appended:
        transaction.on_commit(partial(_committed, draft))
    return appended


def _committed(draft: Draft) -> None:
    memory.remember(draft.match)
    announce(draft)


def _insert_events(match_id: UUID, events: list[Event]) -> None:
    EventRecord.objects.bulk_create(
        EventRecord(match_id=match_id, **_columns(event)) for event in events
    )


def _columns(event: Event) -> dict[str, Any]:
    return {
        "seq": event.seq,
        "type": event.type,
        "seat": event.seat,
        "created_at": event.created_at,
        "payload": json.encode(event.fact).decode(),
    }
