"""The places. All versos but the Sandbox's and the Neighbourhood's are our design."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from games.corgis.components.names import Name
from games.kit import phrase


class PlaceId(StrEnum):
    """A place, or the Basket."""

    SANDBOX = auto()
    NEIGHBOURHOOD = auto()
    LIVING_ROOM = auto()
    THEME_PARK = auto()
    RESTAURANT = auto()
    SANDCASTLE = auto()
    FESTIVAL = auto()
    LIBRARY = auto()
    SUPERMARKET = auto()
    POOL = auto()
    SLIDE = auto()
    BASKET = auto()


class PlaceEffect(StrEnum):
    """What a face of a place lets a player do."""

    DRAW_1 = auto()
    DRAW_2 = auto()
    TAKE_RIVER = auto()
    SWAP_RIVER = auto()
    TRADE_RIVER = auto()
    DISCARD_DRAW = auto()
    TAKE_DISCARD = auto()
    STEAL_RICHER = auto()
    CHARISMA = auto()
    SOCIALISE = auto()
    SWAP_HANDS = auto()
    STEAL_HUG = auto()
    CAT_OR_DOG = auto()
    STRAY_DOG = auto()
    BASKET_BLUE = auto()


class Place(Struct, frozen=True):
    """A place and its two faces. The Basket never flips: `cat_and_dog` lays it verso up."""

    id: PlaceId
    name: Name
    set: Literal["classic", "blue", "basket"]
    recto: PlaceEffect
    verso: PlaceEffect


_PLACES = (
    Place(
        PlaceId.SANDBOX,
        Name(phrase("Sandbox"), "Bac à sable"),
        "classic",
        PlaceEffect.SWAP_RIVER,
        PlaceEffect.TAKE_DISCARD,
    ),
    Place(
        PlaceId.NEIGHBOURHOOD,
        Name(phrase("Neighbourhood"), "Quartier"),
        "classic",
        PlaceEffect.STEAL_RICHER,
        PlaceEffect.STEAL_HUG,
    ),
    Place(
        PlaceId.LIVING_ROOM,
        Name(phrase("Living room"), "Salon"),
        "classic",
        PlaceEffect.TAKE_RIVER,
        PlaceEffect.SWAP_RIVER,
    ),
    Place(
        PlaceId.THEME_PARK,
        Name(phrase("Theme park"), "Parc d'attraction"),
        "classic",
        PlaceEffect.DRAW_1,
        PlaceEffect.DRAW_2,
    ),
    Place(
        PlaceId.RESTAURANT,
        Name(phrase("Restaurant"), "Restaurant"),
        "classic",
        PlaceEffect.CHARISMA,
        PlaceEffect.SOCIALISE,
    ),
    Place(
        PlaceId.SANDCASTLE,
        Name(phrase("Sandcastle"), "Château de sable"),
        "classic",
        PlaceEffect.STEAL_RICHER,
        PlaceEffect.TAKE_RIVER,
    ),
    Place(
        PlaceId.FESTIVAL,
        Name(phrase("Festival"), "Festival"),
        "classic",
        PlaceEffect.SWAP_HANDS,
        PlaceEffect.DRAW_1,
    ),
    Place(
        PlaceId.LIBRARY,
        Name(phrase("Library"), "Bibliothèque"),
        "classic",
        PlaceEffect.TRADE_RIVER,
        PlaceEffect.DISCARD_DRAW,
    ),
    Place(
        PlaceId.SUPERMARKET,
        Name(phrase("Supermarket"), "Supermarché"),
        "blue",
        PlaceEffect.CAT_OR_DOG,
        PlaceEffect.STRAY_DOG,
    ),
    Place(
        PlaceId.POOL,
        Name(phrase("Swimming pool"), "Piscine"),
        "blue",
        PlaceEffect.DISCARD_DRAW,
        PlaceEffect.TAKE_RIVER,
    ),
    Place(
        PlaceId.SLIDE,
        Name(phrase("Slide"), "Toboggan"),
        "blue",
        PlaceEffect.SWAP_RIVER,
        PlaceEffect.DRAW_1,
    ),
    Place(
        PlaceId.BASKET,
        Name(phrase("Basket"), "Panier"),
        "basket",
        PlaceEffect.DRAW_1,
        PlaceEffect.BASKET_BLUE,
    ),
)

PLACES = {place.id: place for place in _PLACES}
CLASSIC_PLACES = tuple(place.id for place in _PLACES if place.set == "classic")
BLUE_PLACES = tuple(place.id for place in _PLACES if place.set == "blue")
