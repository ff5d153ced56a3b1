"""How long a bot may think."""

from math import inf
from time import monotonic, thread_time

MOST_POSITIONS = 200_000
"""Bounds the memory of one search, however long it is allowed."""


class Spent(Exception):
    """The budget has run out."""


class Budget:
    """Starts when it is made, and ends at the first of its limits.

    `seconds` are the thread's own CPU time, so that a busy machine makes a bot slower rather than
    weaker. With a limit on `positions` alone, a seeded search is repeatable.
    """

    def __init__(
        self, *, seconds: float = inf, wall_seconds: float = inf, positions: int = MOST_POSITIONS
    ) -> None:
        self._cpu_deadline = thread_time() + seconds
        self._wall_deadline = monotonic() + wall_seconds
        self._positions = positions

    def spend(self) -> None:
        """Pay for looking at one more position, or raise Spent."""
        self._positions -= 1
        if (
            self._positions < 0
            or thread_time() >= self._cpu_deadline
            or monotonic() >= self._wall_deadline
        ):
            raise Spent
