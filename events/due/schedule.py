"""When a match next needs the server, and for what."""

from datetime import UTC, datetime
from typing import Literal, TypeAlias

from django.conf import settings

from events.table import Table

Work: TypeAlias = Literal["reflex", "search", "deadline", "expiry"]


def next_work(table: Table) -> tuple[Work, datetime] | None:
    if table.ended:
        return None
    if table.status == "waiting":
        return "expiry", _expiry(table, settings.TURNLOG_WAITING_SECONDS)
    bots = [bot for decision in table.decisions if (bot := table.chairs[decision.seat].bot)]
    if bots:
        return "reflex" if bots[0] == "easy" else "search", table.updated_at
    deadlines = [
        deadline
        for decision in table.decisions
        if (deadline := table.deadline(decision.seat, decision.started_at))
    ]
    if deadlines:
        return "deadline", min(deadlines)
    return "expiry", _expiry(table, settings.TURNLOG_IDLE_SECONDS)


def _expiry(table: Table, seconds: int) -> datetime:
    # Rounded up by at most a hundredth, so that most moves leave the indexed column unchanged.
    grain = max(seconds // 100, 1)
    earliest = table.updated_at.timestamp() + seconds
    return datetime.fromtimestamp((earliest // grain + 1) * grain, UTC)
