from games.sugar_gliders.evaluation import evaluate
from tests.games.sugar_gliders.positions import FAR, position


def points(here, tiles=None, reserve=(), rival=FAR):
    return evaluate(position([here, rival], tiles, [reserve]))[0]


def test_the_tile_underneath_counts_as_banked():
    assert points((4, 0), {(4, 0): 3}, reserve=[2]) == 5


def test_fruit_one_jump_away_counts_in_part():
    assert 1 < points((4, 0), {(4, 0): 1, (3, 0): 2}) < points((4, 0), {(4, 0): 1, (3, 0): 5}) < 6


def test_fruit_under_a_rival_is_not_counted_on():
    assert points((4, 0), {(4, 0): 1, (3, 0): 5}, rival=(3, 0)) == 1


def test_a_jump_from_an_empty_cell_must_gain_more_than_it_spends():
    assert points((4, 0), {(1, 0): 2}, reserve=[3]) == 3
    assert points((4, 0), {(1, 0): 5}, reserve=[3]) > 3


def test_the_centre_reaches_fruit_anywhere():
    assert points((0, 0), {(3, -1): 5}, reserve=[1]) > points((1, 0), {(3, -1): 5}, reserve=[1])


def test_a_glider_not_yet_placed_has_nothing():
    assert evaluate(position([(4, 0)], {(4, 0): 1}, players=2)) == [1, 0]
