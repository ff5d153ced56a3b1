"""How well each glider stands, for the bots: its fruit, and the best fruit one jump away."""

from games.kit import Seat
from games.sugar_gliders.state import State
from games.sugar_gliders.tree import CENTRE, flights

ABOUT_TO_JUMP = 0.8
WAITING = 0.4
"""The share of its next fruit that a glider may count on, by whether it is its turn."""


def evaluate(state: State) -> list[float]:
    return [_prospects(state, seat) for seat in range(state.players)]


def _prospects(state: State, seat: Seat) -> float:
    if seat >= len(state.gliders):
        return 0
    # The tile underneath is as good as banked: any move takes it.
    fruit = sum(state.reserves[seat]) + state.tile_at(state.gliders[seat])
    return fruit + _best_gain(state, seat) * (ABOUT_TO_JUMP if seat == state.turn else WAITING)


def _best_gain(state: State, seat: Seat) -> int:
    """The richest landing, less the tile spent to reach it. Torpor gains nothing."""
    here, reserve = state.gliders[seat], state.reserves[seat]
    if underneath := state.tile_at(here):
        gains = [_richest_landing(state, seat, underneath)]
    elif here == CENTRE:
        gains = [max(state.tiles) - spend for spend in set(reserve)]
    else:
        gains = [_richest_landing(state, seat, spend) - spend for spend in set(reserve)]
    return max([0, *gains])


def _richest_landing(state: State, seat: Seat, length: int) -> int:
    landings = flights(state.radius, state.gliders[seat], length)
    return max([state.tile_at(to) for to in landings if to not in state.gliders], default=0)
