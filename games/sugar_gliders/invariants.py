"""What holds in every position that play can reach."""

from itertools import chain

from games.sugar_gliders.components import FULL_GAME, SHORT_GAME
from games.sugar_gliders.state import EMPTY, Phase, State
from games.sugar_gliders.tree import CENTRE


def check_invariants(state: State) -> None:
    board = SHORT_GAME if state.radius == SHORT_GAME.radius else FULL_GAME
    on_the_tree = [value for value in state.tiles if value != EMPTY]
    everywhere = sorted(chain(on_the_tree, *state.reserves, state.box))
    assert everywhere == board.values, "a tile was lost or made"
    assert state.tile_at(CENTRE) == EMPTY, "a tile is on the centre"
    assert set(state.gliders) <= set(board.cells), "a glider is off the tree"
    assert len(set(state.gliders)) == len(state.gliders), "two gliders share a cell"
    assert state.torpor_streak <= state.players, "play went on after all took torpor"
    if state.phase is Phase.OVER:
        assert not any(map(state.tile_at, state.gliders)), "a tile is left under a glider"
