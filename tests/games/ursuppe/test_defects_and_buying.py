"""Phases 2 and 3: gene defects, and buying genes."""

from itertools import permutations

import pytest

from games.ursuppe.effects import DefectFound
from games.ursuppe.genes import Gene
from games.ursuppe.moves import BuyGene, Pass, PayRest, ReturnGene
from games.ursuppe.rules import abilities
from games.ursuppe.soup import Phase
from tests.games.ursuppe.scene import GREEN, RED, Scene, player

TWELVE_MP = (Gene.STREAMLINING, Gene.SPEED, Gene.DIVISION_RATE)
SHIELDED = (Gene.LONGEVITY, Gene.DIVISION_RATE, Gene.TENTACLE, Gene.RAY_PROTECTION)


def under_ozone(ozone, genes, bp):
    return Scene(player(genes=genes, bp=bp), next_ozone=ozone).phase(Phase.ENVIRONMENT)


def test_example_13a_a_debt_paid_in_bp_keeps_every_gene():
    scene = under_ozone(6, TWELVE_MP, bp=6)
    assert scene.pending.debt == 6
    scene.play(PayRest())
    assert (scene.bp[RED], len(scene.soup.genes(RED)), scene.done) == (0, 3, True)


@pytest.mark.parametrize(("gene", "rest"), [(Gene.SPEED, 3), (Gene.DIVISION_RATE, 1)])
def test_example_13a_a_returned_gene_pays_its_mutation_points(gene, rest):
    scene = under_ozone(6, TWELVE_MP, bp=6).play(ReturnGene(gene))
    assert scene.pending.debt == rest
    assert scene.play(PayRest()).bp[RED] == 6 - rest


@pytest.mark.parametrize(("first", "second", "kept"), list(permutations(TWELVE_MP)))
def test_example_13a_without_bp_any_two_cards_pay_and_nothing_is_refunded(first, second, kept):
    scene = under_ozone(6, TWELVE_MP, bp=0)
    assert scene.refuses(PayRest()) == "not_enough_bp"
    scene.play(ReturnGene(first)).play(ReturnGene(second))
    assert (scene.soup.genes(RED), scene.bp[RED], scene.done) == ((kept,), 0, True)
    assert len(scene.soup.pool) == 29


def test_example_13b_the_debt_is_the_excess_over_the_ozone():
    assert under_ozone(6, [Gene.HOLDING, Gene.FRUGALITY], bp=0).pending.debt == 3


def test_example_13_a_card_of_3_mp_and_2_bp_pay_5():
    scene = under_ozone(7, TWELVE_MP, bp=2).play(ReturnGene(Gene.SPEED)).play(PayRest())
    assert (scene.told(DefectFound), scene.bp[RED], scene.done) == ([DefectFound(RED, 5)], 0, True)


def test_example_14a_the_debt_is_not_recomputed_when_ray_protection_goes():
    scene = under_ozone(10, SHIELDED, bp=0)
    assert scene.pending.debt == 2
    scene.play(ReturnGene(Gene.RAY_PROTECTION))
    assert (scene.view.players[RED].mp, scene.done) == (14, True)


def test_example_14b_ray_protection_lowers_the_mutation_points():
    assert under_ozone(12, SHIELDED, bp=0).done


def test_one_point_above_the_ozone_is_a_debt():
    assert under_ozone(11, TWELVE_MP, bp=1).pending.debt == 1


def test_ray_protection_is_worth_four_when_returned():
    assert under_ozone(6, SHIELDED, bp=0).play(ReturnGene(Gene.RAY_PROTECTION)).pending.debt == 2


def test_the_leader_settles_a_defect_first():
    red, green = player(genes=TWELVE_MP, ladder=5), player(genes=SHIELDED, ladder=9)
    assert Scene(red, green, next_ozone=6).phase(Phase.ENVIRONMENT).pending.seat == GREEN


def shopping(*genes, bp=12, green=()):
    return Scene(player(genes=genes, bp=bp), player(genes=green, bp=4)).phase(Phase.BUYING)


def test_example_15_an_advanced_gene_costs_a_predecessor_from_an_earlier_round():
    scene = shopping(Gene.SPEED)
    scene.play(BuyGene(Gene.PERSISTENCE, hand_in=Gene.SPEED)).play(BuyGene(Gene.MOVEMENT_1))
    assert scene.refuses(BuyGene(Gene.MOVEMENT_2, Gene.MOVEMENT_1)) == "predecessor_too_new"
    assert scene.refuses(BuyGene(Gene.SPEED)) == "gene_handed_in"
    red = scene.view.players[RED]
    assert (red.bp, red.mp, abilities.gene_count(red.genes)) == (5, 6, 3)
    assert scene.soup.pool.count(Gene.SPEED) == 2
    assert BuyGene(Gene.SPEED) in scene.play(Pass()).options


def test_a_gene_bought_in_one_round_can_be_handed_in_in_the_next():
    scene = shopping().play(BuyGene(Gene.MOVEMENT_1)).phase(Phase.BUYING)
    assert BuyGene(Gene.MOVEMENT_2, hand_in=Gene.MOVEMENT_1) in scene.options


def test_armor_bars_only_the_card_that_was_handed_in():
    scene = shopping(Gene.DEFENSE).play(BuyGene(Gene.ARMOR, hand_in=Gene.DEFENSE))
    assert scene.refuses(BuyGene(Gene.DEFENSE)) == "gene_handed_in"
    assert scene.play(BuyGene(Gene.ESCAPE)).soup.genes(RED) == (Gene.ARMOR, Gene.ESCAPE)


def test_returning_an_advanced_gene_frees_its_predecessor_but_does_not_bring_it_back():
    scene = Scene(player(genes=[Gene.ESCAPE, Gene.SPORES], bp=12), next_ozone=6).phase(Phase.BUYING)
    scene.play(BuyGene(Gene.ARMOR, hand_in=Gene.ESCAPE))
    scene.phase(Phase.ENVIRONMENT).play(ReturnGene(Gene.ARMOR))
    assert scene.soup.genes(RED) == (Gene.SPORES,)
    assert BuyGene(Gene.ESCAPE) in scene.phase(Phase.BUYING).options


def test_a_player_who_can_afford_nothing_is_not_asked():
    assert shopping(bp=1).pending.seat == GREEN


def test_three_players_cannot_buy_frugality_or_parasitism():
    scene = Scene(player(bp=6), players=3).phase(Phase.BUYING)
    assert scene.refuses(BuyGene(Gene.FRUGALITY)) == "gene_not_in_pool"
    assert scene.refuses(BuyGene(Gene.PARASITISM)) == "gene_not_in_pool"
