"""Who plays, and who looks on."""

from typing import Final, Literal, TypeAlias

Seat: TypeAlias = int
Viewer: TypeAlias = Seat | Literal["spectator", "all"]

SPECTATOR: Final = "spectator"
ALL: Final = "all"


def sees_as(viewer: Viewer, *seats: Seat) -> bool:
    """May this viewer see what only these seats see?"""
    return viewer == ALL or viewer in seats
