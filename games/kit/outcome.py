"""How a game came out."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.kit.seats import Seat


class Outcome(Struct, frozen=True):
    """Ranks and scores are by seat. If two tie for second, both rank 2 and the next 4."""

    winners: tuple[Seat, ...]
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


def ranks_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Rank the seats by anything comparable, the greatest first."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
