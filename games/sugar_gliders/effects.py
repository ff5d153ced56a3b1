"""What happens."""

from typing import TypeAlias

from games.kit import Effect, Seat
from games.sugar_gliders.components import Tile
from games.sugar_gliders.tree import Cell


class TilesLaid(Effect, frozen=True):
    """The tiles were shuffled onto the tree."""

    tiles: tuple[Tile, ...]


class GliderPlaced(Effect, frozen=True):
    """A glider took its starting cell."""

    seat: Seat
    at: Cell


class TileBanked(Effect, frozen=True):
    """The tile under this seat's glider joined its reserve."""

    seat: Seat
    value: int


class TileSpent(Effect, frozen=True):
    """A tile left this seat's reserve for good, to pay for a jump."""

    seat: Seat
    value: int


class GliderJumped(Effect, frozen=True):
    """A glider moved. Any tile at `to` stays there, under it."""

    seat: Seat
    origin: Cell
    to: Cell


class TorporTaken(Effect, frozen=True):
    """A glider stayed put. The game ends when `streak` reaches the number of players."""

    seat: Seat
    streak: int


AnyEffect: TypeAlias = (
    TilesLaid | GliderPlaced | TileBanked | TileSpent | GliderJumped | TorporTaken
)
