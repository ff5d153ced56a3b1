import pytest
from msgspec.structs import replace

from games.ursuppe.board import Direction
from games.ursuppe.evaluation import evaluate
from games.ursuppe.genes import Gene
from games.ursuppe.moves import Pass
from games.ursuppe.soup import Phase
from games.ursuppe.state import State
from tests.games.ursuppe.scene import EAST_OF_HERE, GREEN, HERE, RED, Scene, player

MEAL = (1, 1, 1, 1)


def points(*seated, round=3, **scene):
    soup = Scene(*seated, drift=Direction.EAST, **scene).soup
    return evaluate(State(replace(soup, round=round, phase=Phase.BUYING), agenda=()))


def red(*spaces, round=3, food=None, **rest):
    return points(player(*spaces, **rest), round=round, food=food)[RED]


def test_an_amoeba_is_worth_less_with_each_damage_and_nothing_once_doomed():
    whole, hurt, doomed = (red(HERE, damage=dp, food={EAST_OF_HERE: MEAL}) for dp in range(3))
    assert whole > hurt > doomed == red()


def test_food_downstream_is_better_than_food_that_takes_a_move():
    assert red(HERE, food={EAST_OF_HERE: MEAL}) > red(HERE, food={(0, 3): MEAL}) > red(HERE)


def test_a_single_meal_goes_to_whoever_feeds_first():
    rivals = player(HERE), player(HERE)
    fed, unfed = points(*rivals, food={EAST_OF_HERE: MEAL}), points(*rivals)
    assert fed[GREEN] > unfed[GREEN]
    assert fed[RED] == unfed[RED]


def test_frugality_makes_a_meal_of_two_colours():
    scraps, frugal = {EAST_OF_HERE: (0, 1, 1, 0)}, [Gene.FRUGALITY]
    assert red(HERE, food=scraps) == red(HERE)
    assert red(HERE, food=scraps, genes=frugal) > red(HERE, genes=frugal)


def test_ray_protection_is_worth_more_to_a_much_mutated_player():
    heavy = [Gene.LONGEVITY, Gene.DIVISION_RATE, Gene.FRUGALITY]
    gain = red(genes=[*heavy, Gene.RAY_PROTECTION]) - red(genes=heavy)
    assert gain > red(genes=[Gene.RAY_PROTECTION]) - red()


def test_bp_are_worth_less_in_the_last_round():
    assert red(bp=10) > red(bp=10, round=10) > red(round=10)


def test_income_counts_the_same_before_and_after_it_is_taken():
    scene = Scene(player(HERE), player(HERE)).phase(Phase.DIVISION)
    before = evaluate(scene.state)
    assert evaluate(scene.play(Pass()).state) == pytest.approx(before)


def test_a_debt_counts_before_it_is_paid():
    def after_reveal(ozone):
        genes = [Gene.LONGEVITY, Gene.DIVISION_RATE]
        scene = Scene(player(genes=genes, bp=9), next_ozone=ozone).phase(Phase.ENVIRONMENT)
        return evaluate(scene.state)[RED]

    assert after_reveal(6) < after_reveal(14)
