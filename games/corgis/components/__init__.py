"""What is in the box, kept as data so that other cards can take the place of ours."""

from msgspec import Struct

from games.corgis.components.activities import ACTIVITIES, Activity
from games.corgis.components.cards import FACES, CardFace
from games.corgis.components.names import Name
from games.corgis.components.places import PLACES, Place
from games.corgis.layout import REACH, Cell, Slot

TARGET = 10
LONG_TARGET = 12
HAND_LIMIT = 7
RIVER_SIZE = 3
POOPS_EACH = 3
CATS = 3
DOGS = 4

STARTS = {
    2: ((Cell.B2, 3), (Cell.D3, 3)),
    3: ((Cell.B2, 3), (Cell.D3, 3), (Cell.B4, 4)),
    4: ((Cell.B2, 3), (Cell.D2, 3), (Cell.C4, 4), (Cell.D4, 4)),
    5: ((Cell.B2, 3), (Cell.C2, 4), (Cell.D4, 4), (Cell.B3, 4), (Cell.D2, 5)),
}
"""For each number of players: every seat's cell, and the size of its opening hand."""


class Piece(Struct, frozen=True):
    """A token. `quantity` is null where it is unlimited."""

    id: str
    name: Name
    quantity: int | None
    per_player: bool


class Reach(Struct, frozen=True):
    """The slots that a corgi on this cell reaches."""

    cell: Cell
    slots: tuple[Slot, ...]


class Catalogue(Struct, frozen=True):
    """The components of Corgis."""

    cards: tuple[CardFace, ...]
    places: tuple[Place, ...]
    activities: tuple[Activity, ...]
    pieces: tuple[Piece, ...]
    reach: tuple[Reach, ...]


CATALOGUE = Catalogue(
    cards=tuple(FACES.values()),
    places=tuple(PLACES.values()),
    activities=tuple(ACTIVITIES.values()),
    pieces=(
        Piece("poop", Name("Poop", "Crotte"), POOPS_EACH, per_player=True),
        Piece("hug", Name("Hug card", "Carte Câlin"), None, per_player=False),
        Piece("cat", Name("Black cat", "Chat noir"), CATS, per_player=False),
        Piece("dog", Name("Mean dog", "Chien méchant"), DOGS, per_player=False),
    ),
    reach=tuple(Reach(cell, slots) for cell, slots in REACH.items()),
)
