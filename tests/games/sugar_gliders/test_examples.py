"""Worked examples. Each reads position, move, result."""

from games.kit import Outcome
from games.sugar_gliders.game import GAME
from games.sugar_gliders.moves import Torpor
from games.sugar_gliders.state import EMPTY
from games.sugar_gliders.tree import CENTRE, Cell
from tests.games.sugar_gliders.positions import (
    FAR,
    after,
    jump,
    landings,
    moves,
    place,
    position,
    refused,
)


def test_a_glider_starts_on_a_free_tile_with_one_fruit():
    state = position(gliders=[(4, 0)], tiles={(4, 0): 1, (1, 1): 2, (-2, 1): 1}, players=2)
    assert refused(state, place(4, 0)) == "cell_occupied"
    assert refused(state, place(1, 1)) == "not_a_starting_tile"
    assert refused(state, place(0, 0)) == "not_a_starting_tile"
    state = after(state, place(-2, 1))
    assert state.reserves == ((), ())
    assert state.tile_at(Cell(-2, 1)) == 1


def test_a_jump_banks_the_tile_left_behind_and_not_the_one_landed_on():
    state = position(gliders=[(4, 0), FAR], tiles={(4, 0): 1, (3, 0): 4})
    assert landings(state) == {(4, -1), (3, 0), (3, 1)}
    state = after(state, jump(3, 0))
    assert state.reserves[0] == (1,)
    assert state.tile_at(Cell(4, 0)) == EMPTY
    assert state.tile_at(Cell(3, 0)) == 4
    assert GAME.standing(state).scores == (1, 0)


def test_a_glider_neither_passes_over_another_nor_lands_on_one():
    state = position(gliders=[(1, 0), (-1, 0), (1, 3)], tiles={(1, 0): 3})
    assert landings(state) == {(4, 0), (4, -3), (1, -3), (-2, 3)}
    assert refused(state, jump(-2, 0)) == "blocked_by_glider"
    assert refused(state, jump(1, 3)) == "cell_occupied"


def test_from_an_empty_cell_a_glider_spends_a_tile_and_jumps_its_length():
    state = position(gliders=[(-2, 1), FAR], reserves=[[2, 4]])
    assert landings(state, spend=2) == {(0, 1), (0, -1), (-2, -1), (-4, 1), (-4, 3), (-2, 3)}
    assert landings(state, spend=4) == {(2, 1), (2, -3)}
    state = after(state, jump(0, 1, spend=2))
    assert state.reserves[0] == (4,)
    assert state.box == (2,)


def test_a_glider_on_a_tile_must_take_torpor_before_it_may_spend():
    state = position(gliders=[(1, 0), FAR], tiles={(1, 0): 3, FAR: 1}, reserves=[[1]])
    assert refused(state, jump(2, 0, spend=1)) == "cannot_spend_on_a_tile"
    state = after(state, Torpor(), jump(1, -3))
    assert state.reserves[0] == (1, 3)
    assert jump(2, 0, spend=1) in moves(state)


def test_a_big_fruit_carries_a_glider_across_the_centre():
    state = position(gliders=[(1, 0), FAR], tiles={(1, 0): 5})
    assert landings(state) == {(-4, 0)}


def test_a_glider_with_no_jump_can_only_take_torpor():
    state = position(gliders=[(1, 0), (-2, 0)], tiles={(1, 0): 5})
    assert moves(state) == [Torpor()]
    assert after(state, Torpor()).reserves[0] == (5,)


def test_from_the_centre_any_tile_pays_for_a_jump_to_any_free_cell():
    state = position(gliders=[(2, 0), (-1, 0)], tiles={(2, 0): 2, (-3, 0): 5}, reserves=[[1]])
    state = after(state, jump(0, 0), Torpor())
    assert state.reserves[0] == (1, 2)
    assert jump(3, -1, spend=1) in moves(state)
    assert refused(state, jump(-1, 0, spend=1)) == "cell_occupied"
    assert refused(state, jump(0, 0, spend=1)) == "same_cell"
    state = after(state, jump(-3, 0, spend=1))
    assert state.reserves[0] == (2,)
    assert state.tile_at(state.gliders[0]) == 5


def test_a_glider_that_spends_its_last_tile_on_an_empty_cell_is_stranded():
    state = position(gliders=[(1, 0), FAR], reserves=[[1]])
    state = after(state, jump(0, 0, spend=1), Torpor())
    assert state.gliders[0] == CENTRE
    assert moves(state) == [Torpor()]
    assert GAME.standing(after(state, Torpor())).scores[0] == 0


def test_the_game_ends_when_every_player_in_a_row_takes_torpor():
    state = position(gliders=[(3, 0), FAR, (-3, 3)], tiles={(3, 0): 1, (2, 0): 1, (1, 0): 4})
    state = after(state, jump(2, 0))
    streaks = []
    for move in (Torpor(), Torpor(), jump(1, 0), Torpor(), Torpor(), Torpor()):
        state = after(state, move)
        streaks.append(state.torpor_streak)
    assert streaks == [1, 2, 0, 1, 2, 3]
    assert GAME.to_act(state) == ()
    assert GAME.standing(state) == Outcome((0,), (1, 2, 2), (6, 0, 0), "all_torpor")


def test_the_game_ends_when_the_last_tile_is_banked_and_not_when_it_is_landed_on():
    state = position(
        gliders=[(1, 0), (-4, 0)], tiles={(2, 0): 3}, reserves=[[1, 5], [2, 5]], spare={}
    )
    state = after(state, jump(2, 0, spend=1), jump(-2, 0, spend=2))
    assert GAME.to_act(state) == (0,)
    state = after(state, Torpor())
    assert GAME.to_act(state) == ()
    assert GAME.standing(state) == Outcome((0,), (1, 2), (8, 5), "no_tiles")


def test_a_tie_for_first_has_no_winner():
    state = position(gliders=[(4, 0), FAR], tiles={(4, 0): 1, FAR: 1})
    state = after(state, Torpor(), Torpor())
    assert GAME.standing(state) == Outcome((), (1, 1), (1, 1), "all_torpor")


def test_in_the_short_game_the_outer_ring_is_off_the_tree():
    state = position(gliders=[(3, 0), FAR], tiles={(3, 0): 1}, radius=3)
    assert landings(state) == {(3, -1), (2, 0), (2, 1)}
    assert refused(state, jump(4, 0)) == "off_the_tree"
    state = position(gliders=[(1, 0), FAR], tiles={(1, 0): 4}, radius=3)
    assert landings(state) == {(-3, 0)}
