"""One seeded game of each variant, played once for all the tests that read them."""

from functools import cache

from games.corgis.game import GAME
from games.kit.conformance import play


@cache
def playouts():
    return [play(GAME, variant, seed=1) for variant in GAME.variants]


def turns():
    return [turn for playout in playouts() for turn in playout.turns]
