"""Phase 6, and the end of the game."""

import pytest

from games.kit import Outcome
from games.ursuppe.effects import DefectFound, GameEnded, Scored
from games.ursuppe.game import GAME
from games.ursuppe.genes import Gene
from games.ursuppe.soup import Phase
from tests.games.ursuppe.scene import BLUE, GREEN, RED, YELLOW, Scene, colony, player


def advance(red):
    return Scene(red).phase(Phase.SCORING).ladder[RED] - 4


def test_amoebas_score_from_the_third():
    assert [advance(colony(size)) for size in range(8)] == [0, 0, 0, 1, 2, 4, 5, 6]


def test_genes_score_from_the_third_and_stop_at_four_points():
    genes = list(Gene)[:7]
    assert [advance(player(genes=genes[:count])) for count in range(8)] == [0, 0, 0, 1, 2, 3, 4, 4]


@pytest.mark.parametrize(
    ("third", "points"), [(Gene.INTELLIGENCE, 1), (Gene.RAY_PROTECTION, 0), (Gene.ARMOR, 2)]
)
def test_intelligence_counts_once_ray_protection_never_and_an_advanced_gene_twice(third, points):
    assert advance(player(genes=[Gene.SPEED, Gene.SPORES, third])) == points


def test_example_19_markers_move_leader_first_and_leapfrog():
    scene = Scene(
        colony(5, ladder=12, genes=[Gene.ARMOR, Gene.MOVEMENT_2, Gene.INTELLIGENCE]),
        colony(4, ladder=13, genes=[Gene.RAY_PROTECTION, Gene.SPORES, Gene.SPEED]),
        colony(3, ladder=15),
        colony(2, ladder=16),
    ).phase(Phase.SCORING)
    assert scene.effects == [
        Scored(YELLOW, 0, 0, origin=16, to=16),
        Scored(BLUE, 1, 0, origin=15, to=17),
        Scored(GREEN, 2, 0, origin=13, to=15),
        Scored(RED, 4, 3, origin=12, to=22),
    ]
    assert scene.ladder == [22, 15, 17, 16]
    assert scene.soup.ascending() == [GREEN, YELLOW, BLUE, RED]


def test_example_19_an_advance_of_seven_past_two_markers_covers_nine_spaces():
    red = colony(7, ladder=10, genes=[Gene.ARMOR, Gene.SPEED])
    assert Scene(red, player(ladder=12), player(ladder=15)).phase(Phase.SCORING).ladder[RED] == 19


def photo_finish(sudden_end):
    seated = colony(3, ladder=41), colony(4, ladder=40), player(ladder=30), player(ladder=20)
    return Scene(*seated, sudden_end=sudden_end).play_on_from(Phase.SCORING)


def test_example_20a_the_last_scoring_is_played_out():
    scene = photo_finish(sudden_end=False)
    assert GAME.standing(scene.state) == Outcome(
        winners=(GREEN,), ranks=(2, 1, 3, 4), scores=(42, 43, 30, 20), reason="finish_zone"
    )
    assert (GAME.to_act(scene.state), scene.effects[-1]) == ((), GameEnded(GREEN))
    assert (scene.view.phase, scene.view.pending) == (Phase.OVER, None)


def test_example_20a_with_a_sudden_end_the_first_marker_in_the_finish_zone_wins():
    outcome = GAME.standing(photo_finish(sudden_end=True).state)
    assert outcome == Outcome((RED,), (1, 2, 3, 4), (42, 40, 30, 20), "finish_zone")


def test_example_20b_the_round_of_the_last_card_is_the_last():
    scene = Scene(colony(3, ladder=34), cards_left=0).play_on_from(Phase.SCORING)
    assert GAME.standing(scene.state) == Outcome((RED,), (1, 2, 3, 4), (35, 3, 2, 1), "last_card")


def test_until_a_sudden_end_comes_everyone_scores_and_defects_are_due():
    red, green = colony(3, ladder=40, genes=[Gene.LONGEVITY, Gene.SPEED]), colony(3, ladder=30)
    scene = Scene(red, green, cards_left=2, next_ozone=6, sudden_end=True)
    assert scene.phase(Phase.SCORING).ladder[:2] == [41, 31]
    assert scene.phase(Phase.ENVIRONMENT).pending.debt == 2


def test_the_game_goes_on_from_space_41():
    scene = Scene(colony(3, ladder=40, bp=1)).play_on_from(Phase.SCORING)
    assert (scene.soup.round, GAME.standing(scene.state).reason) == (4, "unfinished")


@pytest.mark.parametrize("sudden_end", [False, True])
def test_only_a_sudden_end_stops_at_the_last_card_and_before_its_defects(sudden_end):
    red = player(genes=[Gene.LONGEVITY, Gene.SPEED])
    scene = Scene(red, cards_left=1, next_ozone=6, sudden_end=sudden_end)
    scene.play_on_from(Phase.ENVIRONMENT)
    assert scene.told(DefectFound) == ([] if sudden_end else [DefectFound(RED, 2)])
    assert GAME.standing(scene.state).reason == ("last_card" if sudden_end else "unfinished")
