"""Phase 1: drifting and moving, and the genes that change them."""

import pytest

from games.ursuppe.board import Direction, Space
from games.ursuppe.effects import Damaged, DiceRolled, Fed, Held, SetOff, Stayed, Stepped
from games.ursuppe.genes import Gene
from games.ursuppe.moves import Attack, Carry, Drift, Follow, Hold, Pass, Steer, Swim
from games.ursuppe.rules.steps import Speeding
from games.ursuppe.soup import Phase
from tests.games.ursuppe.scene import (
    B1,
    B2,
    BLUE,
    EAST_OF_HERE,
    G1,
    HERE,
    R1,
    R2,
    RED,
    Scene,
    cubes,
    player,
)

WEST, NORTH, EAST, SOUTH = Direction


def test_example_2_an_amoeba_drifts_with_the_current_and_feeds():
    scene = Scene(player((1, 1), bp=4), drift=NORTH, food={(1, 0): (2, 2, 2, 2)})
    scene.turn(R1).play(Drift())
    assert (scene.where(R1), scene.food((1, 0))) == ((1, 0), (4, 1, 1, 1))
    assert scene.soup.supply == cubes(15, 18, 18, 18)
    assert scene.bp[RED] == 4
    assert [type(effect) for effect in scene.effects] == [SetOff, Stepped, Fed]


@pytest.mark.parametrize(
    ("at", "current"),
    [((1, 2), EAST), ((3, 4), EAST), ((4, 3), SOUTH), ((0, 1), NORTH), (HERE, None)],
    ids="abcde",
)
def test_example_3_a_blocked_or_becalmed_amoeba_stays_and_tries_to_feed(at, current):
    scene = Scene(player(at, bp=4), drift=current).turn(R1).play(Drift())
    assert scene.told(Stayed) == [Stayed(R1, Space(*at), blocked=current)]
    assert (scene.where(R1), scene.damage(R1)) == (at, 1)


@pytest.mark.parametrize(
    ("roll", "to"), [(2, (2, 1)), (3, (3, 1)), (4, (2, 1)), (5, (2, 1))], ids="abcd"
)
def test_example_4_a_move_obeys_the_die_and_always_costs_1_bp(roll, to):
    scene = Scene(player((2, 1), bp=4), drift=WEST).turn(R1).play(Swim(), roll)
    assert (scene.where(R1), scene.bp[RED], scene.done) == (to, 3, True)


def test_example_4e_on_a_six_the_player_picks():
    scene = Scene(player((2, 1), bp=4)).turn(R1).play(Swim(), 6)
    assert scene.options == [Steer(WEST), Steer(NORTH), Steer(EAST), Steer(SOUTH), Steer(None)]
    assert scene.pending.dice == (6,)
    scene.play(Steer(WEST))
    assert (scene.where(R1), scene.bp[RED]) == ((1, 1), 3)


def test_an_amoeba_whose_owner_has_no_bp_drifts_without_a_question():
    scene = Scene(player(HERE), drift=EAST).turn(R1)
    assert (scene.where(R1), scene.done) == (EAST_OF_HERE, True)


def test_amoebas_go_from_the_last_player_to_the_leader_and_in_number_order():
    scene = Scene(player(HERE, HERE), player(HERE), player(HERE, HERE)).phase(Phase.MOVE_AND_FEED)
    assert [effect.amoeba for effect in scene.told(Damaged)] == [B1, B2, G1, R1, R2]


def test_an_amoeba_eaten_before_its_turn_has_none():
    red = player(HERE, HERE, genes=[Gene.STRUGGLE_FOR_SURVIVAL], bp=1)
    scene = Scene(red).phase(Phase.MOVE_AND_FEED).play(Drift()).play(Attack(1, R2))
    assert [effect.amoeba for effect in scene.told(SetOff)] == [R1]
    assert scene.done


@pytest.mark.parametrize(("extra", "bp_left"), [([], 1), ([Gene.STREAMLINING], 2)])
def test_example_8_two_dice_two_steps_and_a_packed_lunch(extra, bp_left):
    red = player((0, 1), genes=[Gene.MOVEMENT_1, Gene.SPEED, Gene.TENTACLE, *extra], bp=2)
    scene = Scene(red, food={(0, 1): (0, 1, 1, 1)}).turn(R1)
    scene.play(Swim(), 3, 5).play(Steer(EAST)).play(Carry(cubes(0, 1, 1, 1)))
    scene.play(Swim(), 2, 4).play(Steer(NORTH)).play(Carry(cubes(0, 1, 1, 1)))
    assert (scene.where(R1), scene.food((1, 0))) == ((1, 0), (2, 0, 0, 0))
    assert scene.food((0, 1)) == scene.food((1, 1)) == (0, 0, 0, 0)
    assert scene.bp[RED] == bp_left


def test_example_9_holding_follows_a_drifter_and_later_stays_put():
    red, blue = player((3, 3), ladder=5), player((3, 3), genes=[Gene.HOLDING], ladder=9)
    scene = Scene(red, player(), blue, drift=EAST, food={(4, 3): (2, 2, 2, 2)})
    scene.phase(Phase.MOVE_AND_FEED)
    assert scene.pending.seat == BLUE
    scene.play(Follow())
    assert scene.food((4, 3)) == (4, 1, 1, 1)
    scene.play(Hold())
    assert scene.food((4, 3)) == (3, 0, 3, 0)
    assert scene.where(R1) == scene.where(B1) == (4, 3)
    assert scene.bp == [0, 0, 0, 0]


def test_movement_1_offers_either_of_two_dice():
    scene = Scene(player(HERE, genes=[Gene.MOVEMENT_1], bp=1)).turn(R1).play(Swim(), 5, 1)
    assert scene.options == [Steer(WEST), Steer(None)]


def test_movement_1_asks_nothing_on_a_double():
    scene = Scene(player(HERE, genes=[Gene.MOVEMENT_1], bp=1)).turn(R1).play(Swim(), 3, 3)
    assert (scene.where(R1), scene.done) == (EAST_OF_HERE, True)


def test_movement_2_picks_without_dice_and_still_costs_1_bp():
    scene = Scene(player(HERE, genes=[Gene.MOVEMENT_2], bp=1)).turn(R1).play(Swim())
    assert len(scene.options) == 5
    scene.play(Steer(SOUTH))
    assert (scene.where(R1), scene.bp[RED], scene.told(DiceRolled)) == ((1, 4), 0, [])


def test_streamlining_moves_without_bp():
    scene = Scene(player(HERE, genes=[Gene.STREAMLINING])).turn(R1).play(Swim(), 3)
    assert (scene.where(R1), scene.bp[RED]) == (EAST_OF_HERE, 0)


@pytest.mark.parametrize("gene", [Gene.SPEED, Gene.PERSISTENCE])
def test_speed_and_persistence_give_one_free_second_step_and_one_feeding(gene):
    scene = Scene(player(HERE, genes=[gene], bp=1)).turn(R1).play(Swim(), 3).play(Swim(), 3)
    assert (scene.where(R1), scene.damage(R1), scene.bp[RED], scene.done) == ((3, 3), 1, 0, True)


def test_speed_is_optional_and_is_offered_after_a_five():
    scene = Scene(player(HERE, genes=[Gene.SPEED], bp=1)).turn(R1).play(Swim(), 5)
    assert isinstance(scene.pending, Speeding)
    assert scene.play(Pass()).done


def test_speed_does_not_follow_a_drift():
    assert Scene(player(HERE, genes=[Gene.SPEED], bp=1), drift=EAST).turn(R1).play(Drift()).done


@pytest.mark.parametrize(("players", "most"), [(3, 2), (4, 3)])
def test_tentacle_carries_cubes_of_any_colour_on_a_drift(players, most):
    red = player(HERE, genes=[Gene.TENTACLE])
    scene = Scene(red, players=players, drift=EAST, food={HERE: (4, 0, 0)}).turn(R1)
    assert scene.options == [*(Carry(cubes(n, 0, 0)) for n in range(1, most + 1)), Pass()]
    scene.play(Carry(cubes(2, 0, 0)))
    assert scene.food(HERE)[RED] == scene.food(EAST_OF_HERE)[RED] == 2
    assert scene.soup.supply.red == 17


def test_a_blocked_step_moves_no_cubes_and_no_followers():
    red, green = player((1, 2), genes=[Gene.TENTACLE]), player((1, 2), genes=[Gene.HOLDING])
    assert Scene(red, green, drift=EAST, food={(1, 2): (4, 0, 0)}).turn(R1).done


def test_holding_resists_the_current():
    scene = Scene(player(HERE, genes=[Gene.HOLDING]), drift=EAST).turn(R1).play(Hold())
    assert (scene.where(R1), len(scene.told(Held))) == (HERE, 1)


def test_holding_decides_for_each_amoeba_knowing_the_direction_and_the_cubes():
    red, blue = player(HERE, genes=[Gene.TENTACLE]), player(HERE, HERE, genes=[Gene.HOLDING])
    scene = Scene(red, player(), blue, drift=EAST, food={HERE: (1, 0, 0)}).turn(R1)
    crossing = scene.play(Carry(cubes(1, 0, 0))).pending.crossing
    assert (crossing.to, crossing.cubes) == (Space(*EAST_OF_HERE), cubes(1, 0, 0))
    scene.play(Pass()).play(Follow())
    assert (scene.where(B1), scene.where(B2)) == (HERE, EAST_OF_HERE)
    assert scene.told(Stepped)[0].followers == (B2,)


def test_holding_follows_only_from_the_space_that_is_left():
    green = player(EAST_OF_HERE, (0, 3), genes=[Gene.HOLDING])
    assert Scene(player(HERE), green, drift=EAST).turn(R1).done


def test_holding_does_not_follow_an_own_amoeba():
    scene = Scene(player(HERE, HERE, genes=[Gene.HOLDING]), drift=EAST).turn(R1).play(Drift())
    assert (scene.where(R2), scene.done) == (HERE, True)
