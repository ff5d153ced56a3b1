"""Phases 4 and 5: amoebas come and go."""

from msgspec.structs import replace

from games.ursuppe.board import Space
from games.ursuppe.effects import AmoebaPlaced
from games.ursuppe.genes import Gene
from games.ursuppe.soup import Amoeba, Phase
from tests.games.ursuppe.scene import (
    B1,
    G1,
    GREEN,
    HERE,
    R1,
    R2,
    RED,
    Scene,
    colony,
    cubes,
    place,
    player,
)


def dividing(*spaces, **red):
    return Scene(player(*spaces, **red)).phase(Phase.DIVISION)


def test_example_16a_a_new_amoeba_goes_next_to_an_own_one_and_chains():
    scene = dividing((3, 2), (0, 3), bp=2)
    assert scene.refuses(place(3, (2, 1))) == "not_adjacent"
    assert scene.refuses(place(3, (3, 2))) == "space_occupied"
    scene.play(place(3, (3, 1))).play(place(7, (2, 1)))
    assert (scene.bp[RED], scene.pending.seat) == (0, GREEN)


def test_example_16b_after_a_wipe_out_the_first_is_free_and_two_need_no_neighbour():
    scene = dividing(genes=[Gene.DIVISION_RATE]).play(place(1, (0, 4)))
    assert scene.refuses(place(2, (0, 4))) == "space_occupied"
    scene.play(place(2, (4, 1)))
    assert scene.refuses(place(3, (1, 0))) == "not_adjacent"
    scene.play(place(3, (4, 2)))
    assert [placed.cost for placed in scene.told(AmoebaPlaced)] == [0, 4, 4]
    assert scene.bp[RED] == 2


def test_spores_divide_onto_any_space_without_an_own_amoeba():
    scene = dividing((3, 2), (0, 3), genes=[Gene.SPORES])
    assert len({move.at for move in scene.options[:-1]}) == 17


def test_opposing_amoebas_do_not_block_a_division():
    scene = Scene(player((1, 1), (3, 3)), player((1, 0))).phase(Phase.DIVISION)
    assert place(3, (1, 0)) in scene.options


def test_a_dying_amoeba_is_still_a_neighbour_and_not_yet_spare():
    scene = dividing((1, 1), (3, 3), damage=2)
    assert scene.refuses(place(1, (1, 0))) == "amoeba_not_spare"
    assert scene.play(place(3, (1, 0))).soup.players[RED].amoebas[2].damage == 0


def test_a_player_with_seven_amoebas_takes_the_income_and_is_not_asked():
    scene = Scene(colony(7, bp=30)).phase(Phase.DIVISION)
    assert (scene.bp[RED], scene.pending.seat) == (40, GREEN)


def test_example_17_the_leaders_dead_get_the_last_cubes_and_longevity_lives():
    red = replace(player(), amoebas=(Amoeba(2, Space(1, 1), damage=2),))
    blue = player((3, 3), damage=2, genes=[Gene.LONGEVITY])
    scene = Scene(red, player(HERE, damage=2), blue, supply=(3, 9, 9, 1)).phase(Phase.DEATHS)
    assert (scene.where(R2), scene.food((1, 1))) == (None, (2, 2, 2, 1))
    assert (scene.where(G1), scene.food(HERE)) == (None, (1, 2, 2, 0))
    assert scene.where(B1) == (3, 3)
    assert scene.soup.supply == cubes(0, 5, 5, 0)


def test_longevity_dies_at_three_damage_points():
    scene = Scene(player(HERE, damage=3, genes=[Gene.LONGEVITY]), player(HERE, damage=1))
    scene.phase(Phase.DEATHS)
    assert (scene.where(R1), scene.where(G1)) == (None, HERE)


def test_damage_never_kills_in_phase_1():
    assert Scene(player(HERE, damage=1)).phase(Phase.MOVE_AND_FEED).damage(R1) == 2
