from games.corgis.game import GAME
from games.kit.conformance import check


def test_corgis_passes_the_checks_that_every_game_must():
    check(GAME, seeds=[0])
