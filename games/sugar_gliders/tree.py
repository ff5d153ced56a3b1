"""The board: a hexagon of hexagonal cells."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct


class Cell(Struct, frozen=True, forbid_unknown_fields=True):
    """Axial coordinates. The centre is (0, 0); `q` grows to the east, `r` to the south-east."""

    q: int
    r: int


CENTRE = Cell(0, 0)
DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def distance(start: Cell, end: Cell) -> int:
    q, r = end.q - start.q, end.r - start.r
    return max(abs(q), abs(r), abs(q + r))


@cache
def cells(radius: int) -> tuple[Cell, ...]:
    """Every cell of the tree, row by row from the north-west."""
    span = range(-radius, radius + 1)
    return tuple(Cell(q, r) for r in span for q in span if abs(q + r) <= radius)


@cache
def numbering(radius: int) -> dict[Cell, int]:
    """Each cell's place in `cells`."""
    return {cell: number for number, cell in enumerate(cells(radius))}


@cache
def flights(radius: int, start: Cell, length: int) -> dict[Cell, frozenset[Cell]]:
    """Where a straight jump of this length ends, and the cells that it passes over."""
    lines = (
        [Cell(start.q + q * step, start.r + r * step) for step in range(1, length + 1)]
        for q, r in DIRECTIONS
    )
    return {end: frozenset(passed) for *passed, end in lines if distance(CENTRE, end) <= radius}


def landings(radius: int, start: Cell, length: int, gliders: Collection[Cell]) -> list[Cell]:
    """A glider neither lands on another nor passes over one."""
    return [
        to
        for to, passed in flights(radius, start, length).items()
        if to not in gliders and passed.isdisjoint(gliders)
    ]
