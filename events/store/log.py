"""Reading events."""

from uuid import UUID

from django.db.models import QuerySet
from msgspec import json

from events.facts import Event, Fact
from events.models import EventRecord
from games.kit import Seat

_fact = json.Decoder(Fact).decode


def read(match_id: UUID, after: int = 0, until: int | None = None) -> list[Event]:
    """The events past `after`, up to and including `until`."""
    records = EventRecord.objects.filter(match_id=match_id, seq__gt=after)
    if until is not None:
        records = records.filter(seq__lte=until)
    return _events(records)


def read_type(
    match_id: UUID, type: str, after: int = 0, seat: Seat | None = None, limit: int | None = None
) -> list[Event]:
    records = EventRecord.objects.filter(match_id=match_id, seq__gt=after, type=type)
    if seat is not None:
        records = records.filter(seat=seat)
    return _events(records, limit)


def _events(records: QuerySet[EventRecord], limit: int | None = None) -> list[Event]:
    rows = records.order_by("seq").values_list("seq", "seat", "created_at", "payload")[:limit]
    return [Event(seq, seat, created_at, _fact(payload)) for seq, seat, created_at, payload in rows]
