"""Phase 1: meals, and the genes that change them."""

import pytest

from games.ursuppe.genes import Gene
from games.ursuppe.moves import Starve
from games.ursuppe.rules import meals
from games.ursuppe.soup import AmoebaId
from tests.games.ursuppe.scene import BLUE, GREEN, HERE, R1, Scene, eat, player

SUBSTITUTION, FRUGALITY, PARASITISM = Gene.SUBSTITUTION, Gene.FRUGALITY, Gene.PARASITISM


def red_feeds(food, *genes, others=(), **rest):
    red = player(HERE, genes=genes)
    return Scene(red, *others, players=len(food), food={HERE: food}, **rest).feed(R1)


def test_example_5a_without_a_complete_meal_an_amoeba_starves():
    scene = red_feeds((5, 3, 3, 0))
    assert (scene.food(HERE), scene.damage(R1)) == ((5, 3, 3, 0), 1)


def test_example_5b_excretion_is_limited_by_the_supply():
    scene = red_feeds((0, 1, 1, 1), supply=(1, 9, 9, 9))
    assert (scene.food(HERE), scene.soup.supply.red, scene.damage(R1)) == ((1, 0, 0, 0), 0, 0)


def test_example_6a_three_players_eat_two_and_one():
    assert red_feeds((0, 2, 1)).food(HERE) == (2, 0, 0)


@pytest.mark.parametrize(("meal", "left"), [((0, 2, 1), (2, 0, 1)), ((0, 1, 2), (2, 1, 0))])
def test_example_6b_the_owner_picks_the_colour_to_eat_twice(meal, left):
    scene = red_feeds((0, 2, 2))
    assert len(scene.options) == 2
    assert scene.play(eat(*meal)).food(HERE) == left


@pytest.mark.parametrize("food", [(0, 1, 1), (0, 4, 0)], ids="cd")
def test_example_6_other_cubes_are_no_meal_for_three_players(food):
    assert red_feeds(food).damage(R1) == 1


def test_example_6d_substitution_eats_four_of_one_colour():
    scene = red_feeds((0, 4, 0), SUBSTITUTION).play(eat(0, 4, 0))
    assert (scene.food(HERE), scene.damage(R1)) == ((2, 0, 0), 0)


def test_example_7a_substitution_and_frugality_combine():
    scene = red_feeds((0, 3, 0, 0), SUBSTITUTION, FRUGALITY).play(eat(0, 3, 0, 0))
    assert scene.food(HERE) == (2, 0, 0, 0)


def test_example_7b_the_host_of_parasitism_pays_the_bank():
    scene = red_feeds((0, 1, 0, 1), PARASITISM, others=[player(), player(HERE, bp=2)])
    scene.play(eat(0, 1, 0, 1, host=BLUE))
    assert (scene.food(HERE), scene.bp) == ((2, 0, 0, 0), [0, 0, 1, 0])


def test_example_7c_a_player_without_bp_is_no_host():
    scene = red_feeds((0, 1, 0, 1), PARASITISM, others=[player(), player(HERE)])
    assert (scene.food(HERE), scene.damage(R1)) == ((0, 1, 0, 1), 1)


@pytest.mark.parametrize(
    ("genes", "unaided", "with_host"),
    [
        ([], "111", ""),
        ([SUBSTITUTION], "111 220 310", ""),
        ([FRUGALITY], "111 110", ""),
        ([PARASITISM], "111", "110"),
        ([SUBSTITUTION, FRUGALITY], "111 220 310 110 210 300", ""),
        ([SUBSTITUTION, PARASITISM], "111 220 310", "110 210 300"),
        ([FRUGALITY, PARASITISM], "111 110", "110 100"),
        ([SUBSTITUTION, FRUGALITY, PARASITISM], "111 220 310 110 210 300", "110 210 300 100 200"),
    ],
)
def test_the_feeding_genes_allow_exactly_these_meals(genes, unaided, with_host):
    scene = Scene(player(HERE, genes=genes), player(HERE, bp=1), food={HERE: (9, 9, 9, 9)})
    shapes = {None: set(), GREEN: set()}
    for meal in meals.menu(scene.soup, R1).meals:
        shapes[meal.host].add("".join(sorted(map(str, meal.cubes.by_seat()[1:]), reverse=True)))
    assert shapes == {None: set(unaided.split()), GREEN: set(with_host.split())}


@pytest.mark.parametrize(
    ("seat", "expected"),
    [(GREEN, [eat(2, 0, 1), eat(1, 0, 2)]), (BLUE, [eat(2, 1, 0), eat(1, 2, 0)])],
)
def test_an_amoeba_never_eats_its_own_colour(seat, expected):
    scene = Scene(*[player(HERE)] * 3, players=3, food={HERE: (9, 9, 9)})
    assert scene.feed(AmoebaId(seat, 1)).options == expected


def test_frugality_leaves_out_a_cube_or_may_be_declined():
    assert red_feeds((0, 1, 1, 0), FRUGALITY).options == [eat(0, 1, 1, 0), Starve()]


def test_an_amoeba_cannot_starve_beside_the_basic_meal():
    assert red_feeds((0, 1, 1, 1), FRUGALITY).refuses(Starve()) == "must_eat"


def test_parasitism_still_needs_the_rest_of_the_meal():
    scene = red_feeds((0, 1, 0, 1), PARASITISM, others=[player(HERE, bp=1)])
    assert scene.options == [eat(0, 1, 0, 1, host=GREEN), Starve()]


def test_parasitism_picks_its_host_amid_plenty_and_through_armor():
    others = [player(HERE, genes=[Gene.ARMOR], bp=1), player(HERE, HERE, bp=1), player(bp=5)]
    scene = red_feeds((2, 2, 2, 2), PARASITISM, others=others)
    assert [meal.host for meal in scene.options] == [None, *[GREEN] * 3, *[BLUE] * 3]
