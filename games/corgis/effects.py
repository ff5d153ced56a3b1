"""What happens, in order. No public effect names a card that is not face up: where cards change
hands unseen, a private CardsGained follows for those who see them."""

from typing import TypeAlias

from games.corgis.components.cards import Card
from games.corgis.components.places import PlaceEffect, PlaceId
from games.corgis.layout import Cell, Slot
from games.kit import Effect, Seat


class TableLaid(Effect, frozen=True):
    """The places and the first Activities are laid out, each in reading order."""

    places: tuple[PlaceId, ...]
    activities: tuple[str, ...]


class CardsDealt(Effect, frozen=True):
    """A player is dealt their opening hand."""

    seat: Seat
    count: int


class TurnStarted(Effect, frozen=True):
    """A player's turn begins."""

    seat: Seat


class CardsDrawn(Effect, frozen=True):
    """A player draws from the deck."""

    seat: Seat
    count: int


class CardsGained(Effect, frozen=True):
    """Private: the cards that the effect before this one put into a hand."""

    seat: Seat
    cards: tuple[Card, ...]


class CardsDiscarded(Effect, frozen=True):
    """Cards go from a hand onto the discard pile, the last on top."""

    seat: Seat
    cards: tuple[Card, ...]


class DeckReshuffled(Effect, frozen=True):
    """The discard pile becomes the deck."""

    size: int


class CorgiMoved(Effect, frozen=True):
    """A corgi stops on another cell."""

    seat: Seat
    origin: Cell
    to: Cell


class CorgisMet(Effect, frozen=True):
    """An encounter: the deck's top card is turned up and discarded."""

    seat: Seat
    other: Seat
    card: Card


class CardStolen(Effect, frozen=True):
    """A player takes a card blind, and keeps it."""

    seat: Seat
    victim: Seat


class CardBorrowed(Effect, frozen=True):
    """A sociabilisation opens: a player takes a card blind, and looks at it."""

    seat: Seat
    lender: Seat


class CardReturned(Effect, frozen=True):
    """The borrowed card goes back."""

    seat: Seat
    lender: Seat


class CardSwapped(Effect, frozen=True):
    """The borrowed card is kept, and the lender gets another."""

    seat: Seat
    lender: Seat


class EffectUsed(Effect, frozen=True):
    """A player uses the face that a place shows."""

    seat: Seat
    place: PlaceId
    effect: PlaceEffect


class EffectSkipped(Effect, frozen=True):
    """A player leaves a place unused."""

    seat: Seat
    place: PlaceId


class PlaceFlipped(Effect, frozen=True):
    """A used place turns over, and now shows `effect`."""

    cell: Cell
    place: PlaceId
    effect: PlaceEffect


class RiverCardTaken(Effect, frozen=True):
    """A player takes a card from the river."""

    seat: Seat
    slot: int
    card: Card


class RiverCardSwapped(Effect, frozen=True):
    """A card from a hand and a card in the river change places."""

    seat: Seat
    slot: int
    given: Card
    taken: Card


class RiverFilled(Effect, frozen=True):
    """A card from the deck fills a slot of the river."""

    slot: int
    card: Card


class DiscardShown(Effect, frozen=True):
    """Private: the discard pile, sorted, for the player who must pick from it."""

    seat: Seat
    cards: tuple[Card, ...]


class DiscardPicked(Effect, frozen=True):
    """A player takes a card from the discard pile."""

    seat: Seat


class HandsSwapped(Effect, frozen=True):
    """Two players exchange hands. The sizes are those of the new hands."""

    seat: Seat
    other: Seat
    hand_size: int
    other_hand_size: int


class HugStolen(Effect, frozen=True):
    """One hug passes from the victim to the player."""

    seat: Seat
    victim: Seat


class CatPlaced(Effect, frozen=True):
    """A black cat is put on a place."""

    seat: Seat
    cell: Cell


class CatLeft(Effect, frozen=True):
    """A corgi has left this place, and so the cat returns to the supply."""

    cell: Cell


class DogPlaced(Effect, frozen=True):
    """A mean dog is put on a place."""

    seat: Seat
    cell: Cell


class DogGiven(Effect, frozen=True):
    """A mean dog is put in front of an opponent."""

    seat: Seat
    target: Seat


class DogMet(Effect, frozen=True):
    """A corgi stops on a mean dog, which goes in front of its player."""

    seat: Seat
    cell: Cell


class DogsShed(Effect, frozen=True):
    """A player's dogs all return to the supply."""

    seat: Seat
    count: int


class ActivityResolved(Effect, frozen=True):
    """A player wins an Activity."""

    seat: Seat
    slot: Slot
    activity: str
    hugs: int


class ActivityLaid(Effect, frozen=True):
    """An Activity from the pile fills a slot."""

    slot: Slot
    activity: str


class PoopLeft(Effect, frozen=True):
    """A player leaves a poop on an Activity."""

    seat: Seat
    slot: Slot
    activity: str


class PoopRewarded(Effect, frozen=True):
    """Someone else resolved the Activity: the poop's owner gains a hug, and the poop is gone."""

    seat: Seat
    slot: Slot


class PoopReturned(Effect, frozen=True):
    """The poop's owner resolved the Activity, and has the poop back."""

    seat: Seat
    slot: Slot


class TurnEnded(Effect, frozen=True):
    """A player ends their turn with no Activity and no poop."""

    seat: Seat


class GameWon(Effect, frozen=True):
    """A player has reached the target."""

    seat: Seat
    score: int


AnyEffect: TypeAlias = (
    TableLaid
    | CardsDealt
    | TurnStarted
    | CardsDrawn
    | CardsGained
    | CardsDiscarded
    | DeckReshuffled
    | CorgiMoved
    | CorgisMet
    | CardStolen
    | CardBorrowed
    | CardReturned
    | CardSwapped
    | EffectUsed
    | EffectSkipped
    | PlaceFlipped
    | RiverCardTaken
    | RiverCardSwapped
    | RiverFilled
    | DiscardShown
    | DiscardPicked
    | HandsSwapped
    | HugStolen
    | CatPlaced
    | CatLeft
    | DogPlaced
    | DogGiven
    | DogMet
    | DogsShed
    | ActivityResolved
    | ActivityLaid
    | PoopLeft
    | PoopRewarded
    | PoopReturned
    | TurnEnded
    | GameWon
)
