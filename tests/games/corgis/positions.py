"""Positions to play from. Cards are written short: "B-C2" is bark-C2, and "N" stands for sniff."""

from msgspec.structs import replace

from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import ALL_CARDS, Action, Card
from games.corgis.components.places import PlaceId
from games.corgis.game import GAME
from games.corgis.layout import CELLS, SLOTS, Cell, Slot
from games.corgis.moves import SkipEffect, Walk
from games.corgis.state import Phase, Player, Site, State, without
from games.kit import Chance

A, B, C = 0, 1, 2
PHOTO = "W-S1 W-C1 J-S1 B-C2"

_ACTIONS = dict(zip("WFJMBN", Action, strict=True))
_ROWS_2_AND_3 = ["sandbox", "neighbourhood", "living_room", "theme_park", "basket", "restaurant"]


def card(short):
    return Card(_ACTIONS[short[0]] + short[1:])


def in_order(shorts):
    return tuple(map(card, shorts.split()))


def cards(shorts):
    return tuple(sorted(in_order(shorts)))


def corgi(cell, hand="", score=0, **rest):
    return Player(Cell(cell), cards(hand), hug_balance=score, **rest)


def position(
    *players,
    seats=3,
    deck=None,
    discard="",
    river="N-S1 B-C1 M-S2",
    verso="",
    cats="",
    dogs="",
    poops=None,
    cat_and_dog=False,
    combo=False,
    target=10,
    phase=Phase.MOVE,
):
    """Seat A has drawn. Seats left out stand on d4, and without `deck` it holds all other cards."""
    players += (corgi("d4"),) * (seats - len(players))
    row_4 = (
        ["supermarket", "pool", "slide"] if cat_and_dog else ["sandcastle", "festival", "library"]
    )
    sites = {
        cell: Site(PlaceId(place), cell in verso, cell in cats, cell in dogs)
        for cell, place in zip(CELLS, _ROWS_2_AND_3 + row_4, strict=True)
    }
    sites[Cell.C3] = Site(PlaceId.BASKET, flipped=cat_and_dog)
    named = {Slot.C1: "photo_shoot", Slot.A3: "mud_bath"}
    rest = (activity for activity in ACTIVITIES if activity not in named.values())
    river = tuple(None if short == "-" else card(short) for short in river.split())
    held = [held for player in players for held in player.hand]
    others = [*held, *filter(None, river), *cards(discard)]
    return State(
        target=target,
        combo=combo,
        cat_and_dog=cat_and_dog,
        players=players,
        sites=sites,
        ring={slot: named.get(slot) or next(rest) for slot in SLOTS},
        poops={Slot(slot): seat for slot, seat in (poops or {}).items()},
        activity_pile=("picnic",),
        deck=without(ALL_CARDS, others) if deck is None else in_order(deck),
        river=river,
        discard=in_order(discard),
        phase=phase,
        stops=0 if phase is Phase.MOVE else 1,
    )


def at_effect(*players, **rest):
    return position(*players, phase=Phase.EFFECT, **rest)


def at_finish(*players, **rest):
    return position(*players, phase=Phase.FINISH, **rest)


class AlwaysFirst(Chance):
    """Takes the first of everything, so that a deck comes up in the order written."""

    def _draw(self, bound):
        return 0


def legal(state):
    return GAME.legal_moves(state, state.active)


def step(state, move):
    assert move in legal(state)
    return GAME.reduce(state, state.active, move, AlwaysFirst())


def play(state, *moves):
    for move in moves:
        state = step(state, move).state
    return state


def stop_on(cell):
    return Walk(cell), SkipEffect()


def turn_of(state, seat):
    """Jump to a later turn, once that seat has drawn."""
    return replace(state, active=seat, phase=Phase.MOVE, stops=0)


def hands(state):
    return [player.hand for player in state.players]


def scores(state):
    return [player.score for player in state.players]


def told(step, viewer):
    return [told.effect for told in step.effects if told.reaches(viewer)]
