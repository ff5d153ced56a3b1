"""A thousand random games: 50 of each of the 20 mixes of players and options.
Playing one asserts that it ends, and that all 60 cards are there after every move."""

from functools import cache
from statistics import median

import pytest

from tests.games.corgis.balance import GAMES_EACH, VARIANTS, lengths

LEEWAY = 0.2


@cache
def medians(players, combo):
    return [
        median(lengths(variant, GAMES_EACH))
        for variant in VARIANTS
        if (variant.players, variant.options.combo) == (players, combo)
    ]


@pytest.mark.parametrize(
    ("players", "shortest", "longest"), [(2, 65, 110), (3, 104, 184), (4, 131, 200), (5, 154, 240)]
)
def test_random_games_last_about_as_long_as_the_design_intends(players, shortest, longest):
    found = medians(players, combo=players == 2)
    assert min(found) == pytest.approx(shortest, rel=LEEWAY)
    assert max(found) == pytest.approx(longest, rel=LEEWAY)


def test_two_players_need_more_turns_without_the_combo():
    pairs = zip(medians(2, combo=True), medians(2, combo=False), strict=True)
    assert [quick < slow for quick, slow in pairs] == [True] * 4
