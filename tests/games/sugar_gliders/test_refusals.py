from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.kit.conformance import play
from games.sugar_gliders.game import GAME
from games.sugar_gliders.moves import Jump, Place, Torpor
from games.sugar_gliders.state import Phase
from games.sugar_gliders.tree import Cell, cells
from tests.games.sugar_gliders.positions import (
    FAR,
    after,
    jump,
    moves,
    place,
    position,
    refused,
    seen,
)

PLACING = position(gliders=[(4, 0)], tiles={(4, 0): 1, (1, 1): 2}, players=2)
ON_A_3 = position(gliders=[(1, 0), (-1, 0), (1, 3)], tiles={(1, 0): 3}, reserves=[[3]])
ON_NOTHING = position(gliders=[(1, 0), FAR], reserves=[[2]])
ON_THE_CENTRE = position(gliders=[(0, 0), FAR], reserves=[[2]])
OVER = after(ON_NOTHING, Torpor(), Torpor())

REFUSALS = [
    ("game_over", OVER, Torpor()),
    ("not_placed_yet", PLACING, Torpor()),
    ("not_placed_yet", PLACING, jump(1, 1)),
    ("not_a_starting_tile", PLACING, place(1, 1)),
    ("already_placed", ON_A_3, place(1, 1)),
    ("off_the_tree", PLACING, place(3, 2)),
    ("off_the_tree", ON_THE_CENTRE, jump(10**30, 0, spend=2)),
    ("cell_occupied", PLACING, place(4, 0)),
    ("cell_occupied", ON_A_3, jump(1, 3)),
    ("cannot_spend_on_a_tile", ON_A_3, jump(4, 0, spend=3)),
    ("cannot_spend_on_a_tile", ON_A_3, jump(4, 0, spend=0)),
    ("must_spend", ON_NOTHING, jump(3, 0)),
    ("must_spend", ON_THE_CENTRE, jump(3, 0)),
    ("not_in_reserve", ON_NOTHING, jump(2, 0, spend=1)),
    ("not_in_reserve", ON_NOTHING, jump(1, 0, spend=0)),
    ("same_cell", ON_A_3, jump(1, 0)),
    ("not_a_straight_line", ON_A_3, jump(3, 1)),
    ("wrong_distance", ON_A_3, jump(3, 0)),
    ("wrong_distance", ON_NOTHING, jump(4, 0, spend=2)),
    ("blocked_by_glider", ON_A_3, jump(-2, 0)),
]


@pytest.mark.parametrize(("reason", "state", "move"), REFUSALS)
def test_a_refusal_names_its_reason(reason, state, move):
    assert refused(state, move) == reason


def test_a_move_out_of_turn_is_refused_as_such():
    assert GAME.refusal(seen(ON_A_3), 1, Torpor()).reason == "not_your_turn"


def test_the_rulebook_lists_every_reason():
    rulebook = (Path(__file__).parents[3] / "docs/games/sugar-gliders.md").read_text("utf-8")
    assert [reason for reason, *_ in REFUSALS if f"`{reason}`" not in rulebook] == []


def test_a_jump_is_called_blocked_only_when_it_would_be_legal_without_the_others():
    """`blocked_by_glider` is what is left when nothing else is wrong, so it could hide a gap."""
    blocked = 0
    for state in play(GAME, GAME.variants[2], seed=1).states:
        if state.phase is not Phase.PLAY:
            continue
        view, legal, alone = seen(state), moves(state), state
        for other in set(range(state.players)) - {state.turn}:
            alone = alone.with_glider(other, Cell(9, other))
        for move in (Jump(to, spend) for to in cells(4) for spend in (None, 2, 3)):
            if move not in legal and GAME.refusal(view, state.turn, move).reason.startswith(
                "block"
            ):
                blocked += 1
                assert move in moves(alone)
    assert blocked


numbers = st.integers(-6, 6) | st.integers()
any_cell = st.builds(Cell, numbers, numbers)
any_move = st.builds(Place, any_cell) | st.builds(Jump, any_cell, st.none() | numbers)


@settings(derandomize=True, database=None, deadline=None)
@given(any_move)
def test_any_well_formed_move_is_legal_or_explained(move):
    for state in (PLACING, ON_A_3, ON_NOTHING, ON_THE_CENTRE, OVER):
        assert move in moves(state) or refused(state, move) in {row[0] for row in REFUSALS}
