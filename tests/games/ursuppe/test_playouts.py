"""Whole games pass the kit's checks, and reach every corner of the rules."""

from typing import get_args

import pytest
from msgspec.structs import replace

from games.kit import conformance
from games.ursuppe.cubes import Cubes
from games.ursuppe.effects import AnyEffect, GeneBought
from games.ursuppe.game import GAME
from games.ursuppe.genes import Gene
from games.ursuppe.moves import AnyMove
from games.ursuppe.state import AnyChore, Pending
from tests.games.ursuppe.playouts import playouts


def test_steered_playouts_conform():
    # One for each variant gets every check; the invariants are cheap enough for all.
    for playout in playouts()[: len(GAME.variants)]:
        conformance.check_playout(playout)


def test_the_invariants_hold_and_no_decision_has_over_500_options():
    for playout in playouts():
        for turn in playout.turns:
            GAME.check_invariants(turn.step.state)
            assert len(GAME.legal_moves(turn.before, turn.seat)) <= 500


def test_steered_playouts_reach_every_kind_of_task_move_and_effect():
    turns = [turn for playout in playouts() for turn in playout.turns]
    effects = [
        told.effect for playout in playouts() for step in playout.steps for told in step.effects
    ]
    assert {type(turn.before.pending) for turn in turns} == set(get_args(Pending))
    assert {type(task) for turn in turns for task in turn.before.agenda} >= set(get_args(AnyChore))
    assert {type(turn.move) for turn in turns} == set(get_args(AnyMove))
    assert {type(effect) for effect in effects} == set(get_args(AnyEffect))
    assert {effect.gene for effect in effects if isinstance(effect, GeneBought)} == set(Gene)


def test_no_game_outlasts_ten_rounds():
    assert max(playout.states[-1].soup.round for playout in playouts()) == 10


def first_player(soup, **changes):
    return {"players": (replace(soup.players[0], **changes), *soup.players[1:])}


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda soup: {"supply": soup.supply + Cubes(1, 0, 0, 0)}, "cubes are conserved"),
        (lambda soup: {"pool": soup.pool[1:]}, "genes are conserved"),
        (lambda soup: first_player(soup, ladder=soup.players[1].ladder), "distinct spaces"),
        (lambda soup: first_player(soup, bp=-1), "never negative"),
    ],
)
def test_the_invariants_notice_a_spoilt_state(spoil, complaint):
    state = playouts()[0].states[-1]
    with pytest.raises(AssertionError, match=complaint):
        GAME.check_invariants(replace(state, soup=replace(state.soup, **spoil(state.soup))))
