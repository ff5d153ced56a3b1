"""A position."""

from enum import StrEnum
from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from games.kit import Seat
from games.sugar_gliders.tree import Cell, numbering

EMPTY: Final = 0


class Phase(StrEnum):
    """Gliders are placed one by one, and then take turns until the game is over."""

    PLACE = "place"
    PLAY = "play"
    OVER = "over"


class State(Struct, frozen=True):
    radius: int
    tiles: tuple[int, ...]
    """The value on each of `cells(radius)`, or EMPTY."""
    gliders: tuple[Cell, ...]
    """By seat, for the seats that have placed theirs."""
    reserves: tuple[tuple[int, ...], ...]
    """By seat, each in ascending order."""
    box: tuple[int, ...] = ()
    """The tiles that were spent."""
    turn: Seat = 0
    torpor_streak: int = 0

    @property
    def players(self) -> int:
        return len(self.reserves)

    @property
    def phase(self) -> Phase:
        if len(self.gliders) < self.players:
            return Phase.PLACE
        return Phase.OVER if self.ending else Phase.PLAY

    @property
    def ending(self) -> str | None:
        """Why the game is over, if it is. A tile under a glider is still on the tree."""
        if not any(self.tiles):
            return "no_tiles"
        if self.torpor_streak == self.players:
            return "all_torpor"
        return None

    def tile_at(self, cell: Cell) -> int:
        return self.tiles[numbering(self.radius)[cell]]

    def without_tile(self, cell: Cell) -> Self:
        tiles = list(self.tiles)
        tiles[numbering(self.radius)[cell]] = EMPTY
        return replace(self, tiles=tuple(tiles))

    def with_glider(self, seat: Seat, cell: Cell) -> Self:
        return replace(self, gliders=(*self.gliders[:seat], cell, *self.gliders[seat + 1 :]))

    def with_reserve(self, seat: Seat, values: list[int]) -> Self:
        reserves = list(self.reserves)
        reserves[seat] = tuple(sorted(values))
        return replace(self, reserves=tuple(reserves))
