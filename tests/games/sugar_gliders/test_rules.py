from collections import Counter

import pytest
from msgspec import json, to_builtins
from msgspec.structs import replace

from games.kit import InvalidOptions, RandomChance
from games.sugar_gliders.components import Options
from games.sugar_gliders.effects import (
    GliderJumped,
    GliderPlaced,
    TileBanked,
    TileSpent,
    TorporTaken,
)
from games.sugar_gliders.game import GAME
from games.sugar_gliders.moves import Torpor
from games.sugar_gliders.state import Phase
from games.sugar_gliders.tree import CENTRE, Cell
from tests.games.sugar_gliders.positions import (
    FAR,
    after,
    effects,
    jump,
    landings,
    moves,
    place,
    position,
    seen,
)


def new_game(players=2, seed=0, **options):
    return GAME.setup(Options(**options), players, RandomChance(seed)).state


@pytest.mark.parametrize(
    ("short_game", "stacks"),
    [(False, {1: 12, 2: 12, 3: 12, 4: 12, 5: 12}), (True, {1: 9, 2: 9, 3: 9, 4: 9})],
)
def test_tiles_fill_every_cell_but_the_centre(short_game, stacks):
    state = new_game(short_game=short_game)
    assert Counter(state.tiles) == stacks | {0: 1}
    assert state.tile_at(CENTRE) == 0


def test_each_game_is_shuffled_afresh_and_the_shuffle_is_told():
    setup = GAME.setup(Options(), 2, RandomChance(1))
    assert setup.state.tiles != new_game(seed=2).tiles
    assert [told.effect.tiles for told in setup.effects] == [seen(setup.state).tiles]


@pytest.mark.parametrize("players", [3, 4])
def test_the_short_game_is_for_two(players):
    with pytest.raises(InvalidOptions, match="exactly 2 players") as refused:
        GAME.settle_options(Options(short_game=True), players)
    assert refused.value.option == "short_game"
    assert GAME.settle_options(Options(short_game=True), 2).short_game


def test_seats_place_in_order_and_then_the_first_plays():
    state, turns = new_game(players=3), []
    for _ in range(4):
        turns.append((state.phase, GAME.to_act(state), len(moves(state))))
        state = after(state, moves(state)[0])
    assert turns[:3] == [("place", (0,), 12), ("place", (1,), 11), ("place", (2,), 10)]
    assert turns[3][:2] == ("play", (0,))


def test_tiles_passed_over_stay_put():
    state = position(gliders=[(1, 0), FAR], tiles={(1, 0): 2, (2, 0): 5})
    assert after(state, jump(3, 0)).tile_at(Cell(2, 0)) == 5


@pytest.mark.parametrize(("radius", "free_cells"), [(4, 59), (3, 35)])
def test_the_centre_reaches_every_free_cell_of_the_tree_in_use(radius, free_cells):
    state = position(gliders=[(0, 0), FAR], reserves=[[4]], radius=radius)
    assert len(landings(state, spend=4)) == free_cells


def test_two_tiles_of_one_value_give_one_set_of_jumps_and_only_one_is_spent():
    state = position(gliders=[(1, 0), FAR], reserves=[[1, 1]])
    assert len(moves(state)) == 6 + 1
    assert after(state, jump(2, 0, spend=1)).reserves[0] == (1,)


def test_a_jump_that_banks_the_last_tile_ends_the_game():
    state = position(gliders=[(1, 0), FAR], tiles={(1, 0): 1}, spare={})
    assert after(state, jump(2, 0)).phase is Phase.OVER


def test_when_both_endings_apply_the_reason_is_no_tiles():
    state = position(gliders=[(1, 0), FAR], tiles={FAR: 1}, spare={})
    assert GAME.standing(after(state, Torpor(), Torpor())).reason == "no_tiles"


def test_a_tie_for_a_lower_place_leaves_a_winner():
    state = position(gliders=[(1, 0), (2, 0), FAR], reserves=[[2], [5], [1, 1]])
    outcome = GAME.standing(state)
    assert (outcome.winners, outcome.ranks, outcome.reason) == ((1,), (2, 1, 2), "unfinished")


def test_effects_tell_what_was_paid_and_then_what_was_done():
    start, end = Cell(1, 0), Cell(2, 0)
    placing = position(gliders=[], tiles={(1, 0): 1}, players=2)
    on_a_tile = position(gliders=[(1, 0), FAR], tiles={(1, 0): 1})
    on_nothing = position(gliders=[(1, 0), FAR], reserves=[[1]])
    assert effects(placing, place(1, 0)) == [GliderPlaced(0, start)]
    assert effects(on_a_tile, jump(2, 0)) == [TileBanked(0, 1), GliderJumped(0, start, end)]
    assert effects(on_a_tile, Torpor()) == [TileBanked(0, 1), TorporTaken(0, streak=1)]
    assert effects(on_nothing, jump(2, 0, 1)) == [TileSpent(0, 1), GliderJumped(0, start, end)]
    assert effects(on_nothing, Torpor()) == [TorporTaken(0, streak=1)]


def test_a_view_on_the_wire():
    state = position(gliders=[(1, 0)], tiles={(1, 0): 3}, reserves=[[1, 3]], players=2, spare={})
    assert json.decode(json.encode(seen(state))) == {
        "phase": "place",
        "radius": 4,
        "turn": 1,
        "torpor_streak": 0,
        "tiles": [{"q": 1, "r": 0, "value": 3}],
        "gliders": [
            {"seat": 0, "at": {"q": 1, "r": 0}, "reserve": [1, 3], "score": 4},
            {"seat": 1, "at": None, "reserve": [], "score": 0},
        ],
    }


def test_moves_on_the_wire():
    assert to_builtins([place(4, 0), jump(3, 0), Torpor()]) == [
        {"type": "place", "at": {"q": 4, "r": 0}},
        {"type": "jump", "to": {"q": 3, "r": 0}, "spend": None},
        {"type": "torpor"},
    ]
    assert json.decode('{"type": "jump", "to": {"q": 3, "r": 0}}', type=GAME.move_type) == jump(
        3, 0
    )


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("lost or made", lambda state: replace(state, box=(3,))),
        ("on the centre", lambda state: replace(state, tiles=tuple(sorted(state.tiles)))),
        ("off the tree", lambda state: state.with_glider(0, Cell(5, 0))),
        ("share a cell", lambda state: replace(state, gliders=(CENTRE, CENTRE))),
        ("play went on", lambda state: replace(state, torpor_streak=3)),
        ("under a glider", lambda s: replace(s, gliders=(CENTRE, Cell(1, 0)), torpor_streak=2)),
    ],
)
def test_the_invariants_catch_an_impossible_position(fault, spoil):
    with pytest.raises(AssertionError, match=fault):
        GAME.check_invariants(spoil(new_game()))
