"""The whole of a game at one moment, secrets included. It is never served: views are."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec import Struct

from games.corgis.components import CATS, DOGS, POOPS_EACH
from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import Card
from games.corgis.components.places import PLACES, PlaceEffect, PlaceId
from games.corgis.layout import Cell, Slot
from games.kit import Seat

Cards = tuple[Card, ...]


class Phase(StrEnum):
    """What the active player has to decide."""

    MOVE = auto()
    SOCIAL = auto()
    EFFECT = auto()
    PICK = auto()
    FINISH = auto()
    LIMIT = auto()
    OVER = auto()


class Player(Struct, frozen=True, omit_defaults=True):
    cell: Cell
    hand: Cards = ()
    """Sorted, so that its order says nothing of where a card came from."""
    won: tuple[str, ...] = ()
    hug_balance: int = 0
    poops: int = POOPS_EACH
    dogs: int = 0

    @property
    def score(self) -> int:
        return sum(ACTIVITIES[activity].hugs for activity in self.won) + self.hug_balance


class Site(Struct, frozen=True, omit_defaults=True):
    """A place as it lies on its cell."""

    place: PlaceId
    flipped: bool = False
    cat: bool = False
    dog: bool = False

    @property
    def effect(self) -> PlaceEffect:
        place = PLACES[self.place]
        return place.verso if self.flipped else place.recto


class Loan(Struct, frozen=True):
    """A sociabilisation under way. Meanwhile the card is in the active player's hand."""

    lender: Seat
    card: Card
    by_effect: bool


class State(Struct, frozen=True, omit_defaults=True):
    target: int
    combo: bool
    cat_and_dog: bool
    players: tuple[Player, ...]
    sites: dict[Cell, Site]
    ring: dict[Slot, str]
    poops: dict[Slot, Seat]
    activity_pile: tuple[str, ...]
    """Sorted, like the deck: chance picks a card when one is needed, so no order exists to leak."""
    deck: Cards
    river: tuple[Card | None, ...]
    discard: Cards = ()
    """From the bottom to the top."""
    active: Seat = 0
    phase: Phase = Phase.MOVE
    stops: int = 0
    """How often the active corgi has stopped this turn."""
    to_meet: tuple[Seat, ...] = ()
    loan: Loan | None = None
    winner: Seat | None = None

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def site(self) -> Site:
        return self.sites[self.player.cell]

    @property
    def opponents(self) -> list[Seat]:
        """In seat order, starting after the active player."""
        return [*range(self.active + 1, len(self.players)), *range(self.active)]

    @property
    def can_draw(self) -> bool:
        return bool(self.deck or self.discard)

    @property
    def can_move_again(self) -> bool:
        return self.combo and self.stops == 1

    @property
    def spare_cats(self) -> int:
        return CATS - sum(site.cat for site in self.sites.values()) if self.cat_and_dog else 0

    @property
    def spare_dogs(self) -> int:
        strays = sum(site.dog for site in self.sites.values())
        held = sum(player.dogs for player in self.players)
        return DOGS - strays - held if self.cat_and_dog else 0


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """The cards, less the first copy of each that is taken."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
