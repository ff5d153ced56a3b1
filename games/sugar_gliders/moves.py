"""What a player may do. Nothing in this game is secret, so every move is public."""

from typing import TypeAlias

from games.kit import Move
from games.sugar_gliders.tree import Cell


class Place(Move, frozen=True):
    """Start on a free tile of value 1."""

    public = True

    at: Cell


class Jump(Move, frozen=True):
    """Glide to a cell. A glider with no tile under it must `spend` one from its reserve."""

    public = True

    to: Cell
    spend: int | None = None


class Torpor(Move, frozen=True):
    """Stay put, and bank the tile under the glider if there is one."""

    public = True


AnyMove: TypeAlias = Place | Jump | Torpor
