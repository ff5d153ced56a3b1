"""What the cache holds for a match."""

from typing import Any

from msgspec import json

from events.due.schedule import next_work
from events.match import Match
from events.models import SeatRecord
from events.table import Table


def fixed_columns(table: Table) -> dict[str, Any]:
    return {
        "game": table.terms.game,
        "invite": table.sealed.invite,
        "rematch_of": table.rematch_of,
        "created_at": table.created_at,
    }


def changing_columns(match: Match) -> dict[str, Any]:
    table = match.table
    due_for, due_at = next_work(table) or ("", None)
    # A rematch that waits for its own players has no seat to offer the lobby.
    unopened = table.status == "waiting" and all(c.reserved_for or c.bot for c in table.chairs)
    return {
        "seq": table.seq,
        "table_json": json.encode(table).decode(),
        "position_json": json.encode((match.position, match.before_takeback)).decode(),
        "status": table.status,
        "listed": table.terms.visibility == "public" and not unopened,
        "has_bots": table.has_bots,
        "to_act": sum([1 << decision.seat for decision in table.decisions]),
        "updated_at": table.updated_at,
        "due_at": due_at,
        "due_for": due_for,
    }


def save_seats(table: Table) -> None:
    SeatRecord.objects.filter(match_id=table.id).delete()
    SeatRecord.objects.bulk_create(
        SeatRecord(
            match_id=table.id,
            seat=seat,
            player=player,
            active=chair.played_by is not None and not table.ended,
        )
        for seat, chair in enumerate(table.chairs)
        if (player := chair.player or chair.reserved_for)
    )
