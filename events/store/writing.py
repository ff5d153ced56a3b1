"""Appending. The events and their cache are committed together, or not at all."""

from functools import partial
from uuid import UUID

from django.db import IntegrityError, transaction

from events.draft import Draft
from events.facts import Event
from events.models import EventRecord, MatchRecord
from events.store import rows, statements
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
    transaction.on_commit(partial(announce, draft))


def append(draft: Draft) -> bool:
    """False, with nothing written, if the log has grown since the draft's match was read.

    The head's time is compared too: a restored backup can reach the same `seq` by other moves.
    """
    appended = statements.append_a_move(draft) if draft.is_one_move else _append_any(draft)
    if appended:
        transaction.on_commit(partial(announce, draft))
    return appended


@transaction.atomic
def _append_any(draft: Draft) -> bool:
    head = draft.before
    unmoved = MatchRecord.objects.filter(id=head.id, seq=head.seq, updated_at=head.updated_at)
    if not unmoved.update(**rows.changing_columns(draft.match)):
        return False
    _insert_events(head.id, draft.events)
    rows.save_seats(draft.table)
    return True


def _insert_events(match_id: UUID, events: list[Event]) -> None:
    EventRecord.objects.bulk_create(
        EventRecord(match_id=match_id, **rows.event_columns(event)) for event in events
    )
