"""The decisions that a player sends. Cells and slots are plain strings here, so that one that is
off the table is refused by the rules, with a reason."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec.structs import replace

from games.corgis.components.cards import Card
from games.kit import Move, Seat


class Choice(StrEnum):
    """Half of an effect: `cat` or `dog` at the Supermarket, `draw` or `dogs` at the Basket."""

    CAT = auto()
    DOG = auto()
    DRAW = auto()
    DOGS = auto()


class Walk(Move, frozen=True, tag="move"):
    """Move your corgi. Discard `card` to go further, or for the combo's second move."""

    public = True
    to: str
    card: Card | None = None


class GiveBack(Move, frozen=True):
    """End a sociabilisation by returning the card."""

    public = True


class Swap(Move, frozen=True):
    """End a sociabilisation by keeping the card and handing over this one. Secret."""

    card: Card


class UseEffect(Move, frozen=True):
    """Use the place where you stand, with the fields that its effect needs. `cards` come from
    your hand, `slots` are the river's, and `target` is an opponent's seat."""

    public = True  # Any card that it names goes face up, to the river or the discard pile.
    cards: tuple[Card, ...] | None = None
    slots: tuple[int, ...] | None = None
    target: Seat | None = None
    cell: str | None = None
    choice: Choice | None = None


class SkipEffect(Move, frozen=True):
    """Leave the place unused. It does not flip."""

    public = True


class PickDiscard(Move, frozen=True):
    """Take this card from the discard pile. Secret."""

    card: Card


class Resolve(Move, frozen=True):
    """Win the Activity in this slot by discarding these cards, and end your turn."""

    public = True
    slot: str
    cards: tuple[Card, ...]


class Poop(Move, frozen=True):
    """Leave a poop on the Activity in this slot, and end your turn."""

    public = True
    slot: str


class EndTurn(Move, frozen=True):
    """End your turn with no Activity and no poop."""

    public = True


class Discard(Move, frozen=True):
    """Discard one card on the way down to the hand limit."""

    public = True
    card: Card


AnyMove: TypeAlias = (
    Walk
    | GiveBack
    | Swap
    | UseEffect
    | SkipEffect
    | PickDiscard
    | Resolve
    | Poop
    | EndTurn
    | Discard
)


def normalise(move: AnyMove) -> AnyMove:
    match move:
        case Resolve():
            return replace(move, cards=tuple(sorted(move.cards)))
        case UseEffect():
            cards, slots = sorted(move.cards or ()), sorted(move.slots or ())
            return replace(move, cards=tuple(cards) or None, slots=tuple(slots) or None)
    return move
