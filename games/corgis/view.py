"""What one viewer sees of the table."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.corgis.components import HAND_LIMIT
from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import Action, Card
from games.corgis.components.places import PlaceEffect, PlaceId
from games.corgis.layout import CELLS, SLOTS, Cell, Slot
from games.corgis.state import Phase, Player, Site, State
from games.kit import ALL, Seat, Tagged, Viewer, sees_as


class PlayerView(Struct, frozen=True):
    """A player. `hand` is sorted, and null where hidden. `poops` are those in reserve. `score`
    is the hugs on the Activities `won`, plus `hug_balance`."""

    seat: Seat
    cell: Cell
    hand: tuple[Card, ...] | None
    hand_size: int
    score: int
    won: tuple[str, ...]
    hug_balance: int
    poops: int
    dogs: int


class PlaceView(Struct, frozen=True):
    """A place on its cell, and the effect that its face shows."""

    cell: Cell
    place: PlaceId
    face: Literal["recto", "verso"]
    effect: PlaceEffect
    cat: bool
    dog: bool


class ActivityView(Struct, frozen=True):
    """An Activity in its slot. `poop` is the seat whose poop lies on it."""

    slot: Slot
    activity: str
    needs: tuple[Action, ...]
    hugs: int
    poop: Seat | None


class PendingMove(Tagged, frozen=True, tag="move"):
    """The corgi must `move`."""


class PendingSocial(Tagged, frozen=True, tag="social"):
    """`give_back` or `swap`. `card` is null for all but the two players, and meanwhile counts in
    the active player's hand. `to_meet` are the encounters still to come."""

    lender: Seat
    card: Card | None
    by_effect: bool
    to_meet: tuple[Seat, ...]


class PendingEffect(Tagged, frozen=True, tag="effect"):
    """`use_effect` or `skip_effect`."""

    place: PlaceId
    effect: PlaceEffect


class PendingPick(Tagged, frozen=True, tag="pick"):
    """`pick_discard`, from the pile that the active player now sees."""


class PendingFinish(Tagged, frozen=True, tag="finish"):
    """`resolve`, `poop` or `end_turn`; or the combo's second `move`, if `can_move_again`."""

    can_move_again: bool


class PendingLimit(Tagged, frozen=True, tag="limit"):
    """`discard`, `excess` more times."""

    excess: int


Pending: TypeAlias = (
    PendingMove | PendingSocial | PendingEffect | PendingPick | PendingFinish | PendingLimit
)


class View(Struct, frozen=True):
    """The table. `pending` is what the `active` seat must decide, and null once there is a
    `winner`; `stops` counts its corgi's stops this turn. `river` always has three slots.
    `discard` is sorted, and null where hidden. `spare_cats` and `spare_dogs` are the supply."""

    target: int
    combo: bool
    cat_and_dog: bool
    active: Seat
    stops: int
    pending: Pending | None
    winner: Seat | None
    players: tuple[PlayerView, ...]
    places: tuple[PlaceView, ...]
    activities: tuple[ActivityView, ...]
    activity_pile_size: int
    river: tuple[Card | None, ...]
    deck_size: int
    discard_size: int
    discard_top: Card | None
    discard: tuple[Card, ...] | None
    spare_cats: int
    spare_dogs: int

    def place_on(self, cell: str | None) -> PlaceView | None:
        return next((place for place in self.places if place.cell == cell), None)

    def has_cat(self, cell: Cell) -> bool:
        return any(place.cat and place.cell == cell for place in self.places)

    def activity_in(self, slot: str) -> ActivityView | None:
        return next((activity for activity in self.activities if activity.slot == slot), None)


def view(state: State, viewer: Viewer) -> View:
    sees_discard = viewer == ALL or (viewer == state.active and state.phase is Phase.PICK)
    return View(
        target=state.target,
        combo=state.combo,
        cat_and_dog=state.cat_and_dog,
        active=state.active,
        stops=state.stops,
        pending=_pending(state, viewer),
        winner=state.winner,
        players=tuple(_player(player, seat, viewer) for seat, player in enumerate(state.players)),
        places=tuple(_place(cell, state.sites[cell]) for cell in CELLS),
        activities=tuple(_activity(state, slot) for slot in SLOTS if slot in state.ring),
        activity_pile_size=len(state.activity_pile),
        river=state.river,
        deck_size=len(state.deck),
        discard_size=len(state.discard),
        discard_top=state.discard[-1] if state.discard else None,
        discard=tuple(sorted(state.discard)) if sees_discard else None,
        spare_cats=state.spare_cats,
        spare_dogs=state.spare_dogs,
    )


def _player(player: Player, seat: Seat, viewer: Viewer) -> PlayerView:
    return PlayerView(
        seat=seat,
        cell=player.cell,
        hand=player.hand if sees_as(viewer, seat) else None,
        hand_size=len(player.hand),
        score=player.score,
        won=player.won,
        hug_balance=player.hug_balance,
        poops=player.poops,
        dogs=player.dogs,
    )


def _place(cell: Cell, site: Site) -> PlaceView:
    face: Literal["recto", "verso"] = "verso" if site.flipped else "recto"
    return PlaceView(cell, site.place, face, site.effect, site.cat, site.dog)


def _activity(state: State, slot: Slot) -> ActivityView:
    activity = ACTIVITIES[state.ring[slot]]
    return ActivityView(slot, activity.id, activity.needs, activity.hugs, state.poops.get(slot))


def _pending(state: State, viewer: Viewer) -> Pending | None:
    match state.phase:
        case Phase.MOVE:
            return PendingMove()
        case Phase.SOCIAL:
            loan = state.loan
            assert loan
            card = loan.card if sees_as(viewer, state.active, loan.lender) else None
            return PendingSocial(loan.lender, card, loan.by_effect, state.to_meet)
        case Phase.EFFECT:
            return PendingEffect(state.site.place, state.site.effect)
        case Phase.PICK:
            return PendingPick()
        case Phase.FINISH:
            return PendingFinish(state.can_move_again)
        case Phase.LIMIT:
            return PendingLimit(len(state.player.hand) - HAND_LIMIT)
        case Phase.OVER:
            return None
