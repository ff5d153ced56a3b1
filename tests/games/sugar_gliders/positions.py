"""Building a position in a line, and playing on it. Cells are written (q, r)."""

from games.kit import SPECTATOR, RecordedChance
from games.sugar_gliders.game import GAME
from games.sugar_gliders.moves import Jump, Place
from games.sugar_gliders.state import EMPTY, State
from games.sugar_gliders.tree import Cell, cells

FAR = (0, -3)
"""Out of the way of every example, on either size of tree."""

SPARE_TILE = {(-1, -2): 2}
"""Keeps the tree from running out of tiles."""


def position(gliders, tiles=None, reserves=(), players=None, radius=4, spare=SPARE_TILE):
    """Seat 0 is to play, unless some of the `players` have still to place their gliders."""
    players = players or len(gliders)
    tiles = spare | (tiles or {})
    reserves = [*reserves, *[()] * (players - len(reserves))]
    return State(
        radius=radius,
        tiles=tuple(tiles.get((cell.q, cell.r), EMPTY) for cell in cells(radius)),
        gliders=tuple(Cell(*at) for at in gliders),
        reserves=tuple(map(tuple, reserves)),
        turn=len(gliders) % players,
    )


def place(q, r):
    return Place(Cell(q, r))


def jump(q, r, spend=None):
    return Jump(Cell(q, r), spend)


def moves(state):
    return GAME.legal_moves(state, state.turn)


def landings(state, spend=None):
    jumps = [move for move in moves(state) if isinstance(move, Jump) and move.spend == spend]
    return {(move.to.q, move.to.r) for move in jumps}


def step(state, move):
    assert move in moves(state)
    return GAME.reduce(state, state.turn, move, RecordedChance())


def after(state, *played):
    for move in played:
        state = step(state, move).state
    return state


def effects(state, move):
    return [told.effect for told in step(state, move).effects]


def seen(state):
    return GAME.view(state, SPECTATOR)


def refused(state, move):
    assert move not in moves(state)
    return GAME.refusal(seen(state), state.turn, move).reason
