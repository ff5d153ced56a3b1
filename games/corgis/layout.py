"""The table: three by three cells inside a ring of sixteen slots, named from a1 to e5."""

from enum import StrEnum


class Cell(StrEnum):
    """Where a place lies and corgis stand. The Basket is on c3."""

    B2, C2, D2 = "b2", "c2", "d2"
    B3, C3, D3 = "b3", "c3", "d3"
    B4, C4, D4 = "b4", "c4", "d4"


class Slot(StrEnum):
    """Where an Activity lies, in the ring round the cells."""

    A1, B1, C1, D1, E1 = "a1", "b1", "c1", "d1", "e1"
    A2, E2 = "a2", "e2"
    A3, E3 = "a3", "e3"
    A4, E4 = "a4", "e4"
    A5, B5, C5, D5, E5 = "a5", "b5", "c5", "d5", "e5"


CELLS = tuple(Cell)
SLOTS = tuple(Slot)
BASKET_CELL = Cell.C3
PLACE_CELLS = tuple(cell for cell in CELLS if cell != BASKET_CELL)


def coordinates(square: Cell | Slot) -> tuple[int, int]:
    """The column and the row, from 0."""
    return "abcde".index(square[0]), int(square[1]) - 1


def _gaps(one: Cell, other: Cell | Slot) -> tuple[int, int]:
    (x, y), (other_x, other_y) = coordinates(one), coordinates(other)
    return abs(x - other_x), abs(y - other_y)


def _in_line(cell: Cell, slot: Slot) -> bool:
    across, down = _gaps(cell, slot)
    return across == 0 or down == 0 or across == down


STEPS = {cell: {to: sum(_gaps(cell, to)) for to in CELLS} for cell in CELLS}
"""How many orthogonal steps lie between two cells."""

REACH = {cell: tuple(slot for slot in SLOTS if _in_line(cell, slot)) for cell in CELLS}
"""The slots on a cell's row, column and diagonals."""
