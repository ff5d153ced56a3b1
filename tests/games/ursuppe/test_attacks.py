"""Attacks in phases 1 and 5, and every answer to them."""

import pytest

from games.ursuppe.board import Direction, Space
from games.ursuppe.effects import Attacked, AttackFailed, DiceRolled
from games.ursuppe.genes import Gene
from games.ursuppe.moves import (
    Attack,
    Carry,
    Defend,
    Escape,
    Follow,
    Pass,
    Retry,
    Starve,
    Steer,
    Swim,
)
from games.ursuppe.soup import OpenAttack, Phase
from tests.games.ursuppe.scene import (
    EAST_OF_HERE,
    G1,
    GREEN,
    HERE,
    R1,
    R2,
    RED,
    Scene,
    cubes,
    eat,
    player,
)

STRUGGLE = Gene.STRUGGLE_FOR_SURVIVAL
ON_GREEN = Attack(1, G1)


def hungry(red=(), green=(), green_bp=2, food=None):
    """Red's amoeba, with Struggle for Survival, finds no meal on the space of Green's."""
    attacker = player(HERE, genes=[STRUGGLE, *red], bp=3)
    target = player(HERE, genes=green, bp=green_bp)
    return Scene(attacker, target, food=food or {HERE: (2, 0, 1, 0)}).feed(R1)


def hunting(red=(), green=(), **target):
    """Phase 5, and Red has Aggression."""
    attacker = player(HERE, genes=[Gene.AGGRESSION, *red], bp=2)
    return Scene(attacker, player(HERE, genes=green, **target)).phase(Phase.DEATHS)


def test_example_10a_struggle_for_survival_eats_an_amoeba():
    scene = hungry().play(ON_GREEN)
    assert (scene.where(G1), scene.food(HERE)) == (None, (3, 1, 2, 1))
    assert (scene.bp[RED], scene.damage(R1), scene.done) == (2, 0, True)


def test_example_10b_armor_cannot_be_attacked_for_food():
    scene = hungry(green=[Gene.ARMOR])
    assert (scene.where(G1), scene.damage(R1), scene.bp[RED], scene.done) == (HERE, 1, 3, True)


@pytest.mark.parametrize(
    ("extra", "rolls"), [([], (4, 4, 2, 5)), ([Gene.PERSISTENCE], (6, 1, 2, 3))], ids="ac"
)
def test_example_11_a_defense_that_is_won_starves_the_attacker(extra, rolls):
    scene = hungry(green=[Gene.DEFENSE, *extra]).play(ON_GREEN).play(Defend(), *rolls)
    assert (scene.where(G1), scene.damage(R1), scene.food(HERE)) == (HERE, 1, (2, 0, 1, 0))
    assert scene.bp[:2] == [2, 1]
    assert [roll.seat for roll in scene.told(DiceRolled)] == [RED, GREEN, RED, GREEN]


def test_example_11b_a_defense_that_is_lost_changes_nothing():
    scene = hungry(green=[Gene.DEFENSE]).play(ON_GREEN).play(Defend(), 6, 1)
    assert (scene.where(G1), scene.food(HERE), scene.bp[:2]) == (None, (3, 1, 2, 1), [2, 1])


def chase(red=(), green=(), food=(0, 1, 1, 1)):
    scene = hungry([Gene.HOLDING, *red], [Gene.ESCAPE, *green], food={EAST_OF_HERE: food})
    return scene.play(ON_GREEN)


def test_example_12a_an_attacker_that_follows_the_fugitive_eats_there():
    scene = chase().play(Escape(), 3).play(Follow())
    assert scene.where(R1) == scene.where(G1) == EAST_OF_HERE
    assert (scene.food(EAST_OF_HERE), scene.damage(R1), scene.bp[:2]) == ((2, 0, 0, 0), 0, [2, 1])


def test_example_12b_an_escape_leaves_the_attacker_to_starve():
    scene = chase().play(Escape(), 3).play(Pass())
    assert (scene.where(G1), scene.where(R1), scene.damage(R1)) == (EAST_OF_HERE, HERE, 1)
    assert (scene.food(EAST_OF_HERE), scene.bp[:2]) == ((0, 1, 1, 1), [2, 1])


def test_example_12c_an_escape_that_goes_nowhere_fails():
    scene = chase().play(Escape(), 5)
    assert (scene.where(G1), scene.food(HERE), scene.bp[:2]) == (None, (1, 1, 1, 1), [2, 1])


def test_an_escape_with_speed_is_followed_out_and_back_and_then_attacked_again():
    scene = chase(red=[Gene.PERSISTENCE], green=[Gene.SPEED])
    scene.play(Escape(), 3)
    assert (scene.pending.seat, scene.pending.amoeba) == (RED, R1)
    assert scene.pending.attack == OpenAttack(R1, G1, Space(*HERE), False, True, False)
    scene.play(Follow())
    assert scene.pending.seat == GREEN
    scene.play(Swim(), 1).play(Follow())

    # Both are back where they began, but an attacker that has followed has failed.
    assert scene.where(R1) == scene.where(G1) == HERE
    assert scene.told(AttackFailed) == [AttackFailed(R1, G1)]
    assert scene.options == [Retry(), Starve()]

    # The retry is free, and Green may pay to flee again.
    scene.play(Retry())
    assert (scene.bp[:2], scene.options) == ([2, 1], [Escape(), Pass()])
    scene.play(Escape(), 5).play(Pass())
    assert (scene.where(G1), scene.damage(R1), scene.done) == (None, 0, True)
    assert scene.bp[:2] == [2, 0]


def test_a_fugitive_that_comes_back_unfollowed_is_caught():
    scene = hungry(green=[Gene.ESCAPE, Gene.SPEED]).play(ON_GREEN).play(Escape(), 3).play(Swim(), 1)
    assert scene.where(G1) is None


def test_following_only_the_second_step_is_a_chase_too():
    scene = chase(green=[Gene.SPEED]).play(Escape(), 5).play(Swim(), 3).play(Follow())
    assert (scene.food(EAST_OF_HERE), scene.damage(R1)) == ((2, 0, 0, 0), 0)


def test_a_follower_that_is_not_the_attacker_feeds_nobody():
    red = player(HERE, HERE, genes=[STRUGGLE, Gene.HOLDING], bp=1)
    green = player(HERE, genes=[Gene.ESCAPE], bp=1)
    scene = Scene(red, green, food={EAST_OF_HERE: (0, 1, 1, 1)}).feed(R1).play(ON_GREEN)
    scene.play(Escape(), 3).play(Pass()).play(Follow())
    assert (scene.where(R2), scene.food(EAST_OF_HERE)) == (EAST_OF_HERE, (0, 1, 1, 1))
    assert scene.damage(R1) == 1


def test_after_a_chase_the_basic_meal_comes_before_a_retry():
    scene = chase(red=[Gene.PERSISTENCE]).play(Escape(), 3).play(Follow())
    assert (scene.done, scene.damage(R1)) == (True, 0)


def test_after_a_chase_a_meal_that_needs_a_gene_may_be_declined():
    scene = chase(red=[Gene.PERSISTENCE, Gene.FRUGALITY], food=(0, 1, 1, 0))
    scene.play(Escape(), 3).play(Follow())
    assert scene.options == [eat(0, 1, 1, 0), Retry(), Starve()]


def test_an_escape_uses_the_fugitives_movement_genes():
    genes = [Gene.ESCAPE, Gene.STREAMLINING, Gene.MOVEMENT_2, Gene.TENTACLE]
    scene = hungry(green=genes, green_bp=0).play(ON_GREEN).play(Escape())
    scene.play(Steer(Direction.EAST)).play(Carry(cubes(2, 0, 1)))
    assert (scene.where(G1), scene.food(EAST_OF_HERE)) == (EAST_OF_HERE, (2, 0, 1, 0))
    assert (scene.bp[GREEN], scene.damage(G1)) == (0, 0)


def test_after_one_reaction_fails_the_other_is_still_on_offer():
    def attacked():
        return hungry(green=[Gene.ESCAPE, Gene.DEFENSE], green_bp=5).play(ON_GREEN)

    assert attacked().options == [Escape(), Defend(), Pass()]
    assert attacked().play(Escape(), 5).options == [Defend(), Pass()]
    assert attacked().play(Defend(), 6, 1).options == [Escape(), Pass()]


def test_a_target_that_cannot_pay_is_not_asked():
    assert hungry(green=[Gene.ESCAPE, Gene.DEFENSE], green_bp=0).play(ON_GREEN).where(G1) is None


def test_persistence_retries_once_and_the_attacker_takes_one_damage_point():
    scene = hungry([Gene.PERSISTENCE], [Gene.DEFENSE]).play(ON_GREEN).play(Defend(), 1, 6)
    scene.play(Retry()).play(Defend(), 1, 6)
    assert [attack.cost for attack in scene.told(Attacked)] == [1, 0]
    assert (scene.damage(R1), scene.bp[:2], scene.done) == (1, [2, 0], True)


def test_persistence_cannot_retry_on_a_target_that_has_gone():
    assert hungry([Gene.PERSISTENCE], [Gene.ESCAPE]).play(ON_GREEN).play(Escape(), 3).done


def test_persistence_gives_a_defender_only_one_more_fight():
    scene = hungry(green=[Gene.DEFENSE, Gene.PERSISTENCE]).play(ON_GREEN).play(Defend(), 6, 1, 6, 1)
    assert scene.where(G1) is None


def test_a_defender_with_persistence_who_wins_does_not_fight_again():
    scene = hungry(green=[Gene.DEFENSE, Gene.PERSISTENCE]).play(ON_GREEN).play(Defend(), 1, 6)
    assert (scene.where(G1), scene.damage(R1)) == (HERE, 1)


def test_a_meal_declined_for_an_attack_is_not_offered_again_without_a_chase():
    scene = hungry([Gene.FRUGALITY], [Gene.DEFENSE], food={HERE: (0, 1, 1, 0)})
    scene.play(ON_GREEN).play(Defend(), 1, 6)
    assert (scene.food(HERE), scene.damage(R1), scene.done) == ((0, 1, 1, 0), 1, True)


def test_an_own_amoeba_can_be_eaten_and_does_not_react():
    red = player(HERE, HERE, genes=[STRUGGLE, Gene.DEFENSE, Gene.LONGEVITY], bp=3)
    scene = Scene(red, players=3).feed(R1).play(Attack(1, R2))
    assert (scene.where(R2), scene.soup.cubes_at(Space(*HERE))) == (None, cubes(1, 1, 1, 0))


def test_an_amoeba_with_the_basic_meal_does_not_attack():
    scene = hungry(food={HERE: (0, 1, 1, 1)})
    assert (scene.where(G1), scene.done) == (HERE, True)


def test_aggression_keeps_the_effect_of_struggle_for_survival():
    scene = Scene(player(HERE, genes=[Gene.AGGRESSION], bp=1), player(HERE)).feed(R1)
    assert scene.options == [ON_GREEN, Starve()]


@pytest.mark.parametrize("target", [{}, {"green": [Gene.ARMOR], "damage": 1}], ids="ac")
def test_example_18_aggression_kills(target):
    scene = hunting(**target).play(ON_GREEN)
    assert (scene.where(G1), scene.food(HERE)) == (None, (2, 2, 2, 2))
    assert (scene.bp[RED], scene.done) == (1, True)


def test_example_18b_armor_turns_the_kill_into_damage():
    scene = hunting(green=[Gene.ARMOR]).play(ON_GREEN)
    assert (scene.damage(G1), scene.bp[RED], scene.done) == (1, 1, True)


def test_example_18d_a_beaten_aggressor_is_not_hurt():
    scene = hunting(green=[Gene.DEFENSE], bp=1).play(ON_GREEN).play(Defend(), 1, 2)
    assert (scene.damage(R1), scene.damage(G1), scene.bp[:2], scene.done) == (0, 0, [1, 0], True)


def test_a_hit_on_armor_is_a_success_and_longevity_outlasts_it():
    scene = hunting([Gene.PERSISTENCE], [Gene.ARMOR, Gene.LONGEVITY], damage=1).play(ON_GREEN)
    assert (scene.damage(G1), scene.done) == (2, True)


def test_aggression_with_holding_and_persistence_follows_and_strikes_again():
    scene = hunting([Gene.HOLDING, Gene.PERSISTENCE], [Gene.ESCAPE], bp=1).play(ON_GREEN)
    scene.play(Escape(), 3).play(Follow())
    assert scene.options == [Retry(), Pass()]
    assert scene.play(Retry()).food(EAST_OF_HERE) == (2, 2, 2, 2)


def test_aggression_comes_after_the_deaths():
    scene = hunting(damage=2)
    assert (scene.where(G1), scene.bp[RED], scene.done) == (None, 2, True)


def test_aggression_does_not_strike_without_bp():
    assert Scene(player(HERE, genes=[Gene.AGGRESSION]), player(HERE)).phase(Phase.DEATHS).done


def test_struggle_for_survival_does_not_attack_in_phase_5():
    assert Scene(player(HERE, genes=[STRUGGLE], bp=1), player(HERE)).phase(Phase.DEATHS).done


def test_the_longest_list_of_options_comes_with_every_amoeba_on_one_space():
    red = player(*[HERE] * 7, genes=[Gene.AGGRESSION], bp=1)
    scene = Scene(red, *[player(*[HERE] * 7)] * 3).phase(Phase.DEATHS)
    assert len(scene.options) == 7 * 21 + 1
