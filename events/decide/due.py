"""What the server does unasked. Whatever is no longer called for adds nothing."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from events import facts
from events.decide import playing, stepping_in
from events.draft import Draft
from events.refusals import NotPlaying, NotYourTurn, Stale
from games.kit import Seat


def bot_move(draft: Draft, seat: Seat, seq: int, move: Any) -> None:
    """`seq` is the newest event that the bot had seen when it began to think."""
    with suppress(Stale, NotYourTurn, NotPlaying):
        playing.move(draft, seat, seq, move)


def time_out(draft: Draft) -> None:
    """Forfeit the seat whose time ran out first, if anyone's has."""
    table = draft.table
    overdue = [
        (deadline, decision.seat)
        for decision in table.decisions
        if (deadline := table.deadline(decision.seat, decision.started_at))
        and deadline <= draft.now
    ]
    if overdue:
        _, seat = min(overdue)
        stepping_in.forfeit(draft, seat, facts.TimedOut())


def expire(draft: Draft, expiry: datetime) -> None:
    table = draft.table
    if not table.ended and expiry <= draft.now:
        stepping_in.abort(draft, facts.Aborted("idle" if table.started else "expired"))
