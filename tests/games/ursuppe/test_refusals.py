"""Each illegal move is refused for its own reason."""

import inspect
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from games.ursuppe import refusals
from games.ursuppe.board import Direction, Space
from games.ursuppe.cubes import Cubes
from games.ursuppe.game import GAME
from games.ursuppe.genes import Gene
from games.ursuppe.moves import (
    AnyMove,
    Attack,
    BuyGene,
    Carry,
    Defend,
    Drift,
    Eat,
    Escape,
    Follow,
    Hold,
    Pass,
    PayRest,
    PickLadder,
    Place,
    Retry,
    ReturnGene,
    Starve,
    Steer,
    Swim,
)
from games.ursuppe.soup import AmoebaId, Phase
from tests.games.ursuppe.playouts import playouts
from tests.games.ursuppe.scene import (
    B1,
    B2,
    BLUE,
    EAST_OF_HERE,
    G1,
    G2,
    GREEN,
    HERE,
    R1,
    R2,
    RED,
    Scene,
    cubes,
    eat,
    place,
    player,
)

STRUGGLE = Gene.STRUGGLE_FOR_SURVIVAL


def picking():
    return Scene().new_game(3, 6, 6, 3, 3, 1, 1).play(PickLadder(1))


def settling():
    return picking().play(PickLadder(2)).play(place(1, HERE))


def acting(*genes, bp=0):
    red = player(HERE, genes=genes, bp=bp)
    return Scene(red, drift=Direction.EAST, food={HERE: (4, 1, 0, 0)}).turn(R1)


def crowd(*genes, bp=1, food=(0, 1, 1, 0)):
    red, green = player(HERE, HERE, genes=genes, bp=bp), player(HERE, EAST_OF_HERE)
    return Scene(red, green, player(HERE, genes=[Gene.ARMOR], bp=1), food={HERE: food})


def feeding(*genes, **rest):
    return crowd(Gene.FRUGALITY, *genes, **rest).feed(R1)


def attacked(*genes, bp=5, red=(), food=(0, 0, 0, 0)):
    attacker = player(HERE, genes=[STRUGGLE, Gene.FRUGALITY, *red], bp=1)
    scene = Scene(attacker, player(HERE, genes=genes, bp=bp), food={EAST_OF_HERE: food})
    return scene.feed(R1).play(Attack(1, G1))


def beaten():
    return attacked(Gene.DEFENSE, red=[Gene.PERSISTENCE]).play(Defend(), 1, 6)


def chased(*red, green=(), food=(0, 1, 1, 0)):
    scene = attacked(Gene.ESCAPE, *green, red=[Gene.HOLDING, *red], food=food)
    return scene.play(Escape(), 3).play(Follow())


def chased_in_a_retry():
    red = [Gene.PERSISTENCE, Gene.HOLDING]
    scene = attacked(Gene.DEFENSE, Gene.ESCAPE, red=red, food=(0, 1, 1, 0))
    return scene.play(Defend(), 1, 6).play(Retry()).play(Escape(), 3).play(Follow())


def outrun():
    return chased(Gene.PERSISTENCE, green=[Gene.SPEED]).play(Swim(), 3).play(Pass())


def indebted():
    red = player(genes=[Gene.LONGEVITY, Gene.SPEED])
    return Scene(red, next_ozone=6).phase(Phase.ENVIRONMENT)


def buying():
    return Scene(player(genes=[Gene.SPEED], bp=5), player(genes=[Gene.SPORES])).phase(Phase.BUYING)


def hunting():
    return crowd(Gene.AGGRESSION).phase(Phase.DEATHS)


CASES = [
    (picking, Drift(), "wrong_decision"),
    (picking, PickLadder(1), "ladder_space_taken"),
    (picking, PickLadder(4), "not_a_start_space"),
    (settling, place(1, (2, 2)), "off_the_board"),
    (settling, place(8, (1, 1)), "no_such_amoeba"),
    (settling, place(1, HERE), "space_occupied"),
    (lambda: acting(Gene.HOLDING), Swim(), "not_enough_bp"),
    (lambda: acting(bp=1), Hold(), "gene_needed"),
    (lambda: acting(Gene.MOVEMENT_1, bp=1).play(Swim(), 1, 2), Steer(), "direction_not_rolled"),
    (lambda: acting(Gene.TENTACLE), Carry(cubes(4, 0, 0)), "bad_load"),
    (lambda: acting(Gene.TENTACLE), Carry(cubes(0, 0, 0)), "bad_load"),
    (lambda: acting(Gene.TENTACLE), Carry(cubes(2, -1, 0)), "bad_load"),
    (lambda: acting(Gene.TENTACLE), Carry(cubes(0, 2, 0)), "not_enough_cubes"),
    (feeding, eat(0, 1, 1, 1), "not_enough_cubes"),
    (feeding, eat(0, 1, 0, 0), "not_a_meal"),
    (feeding, eat(0, 1, 0, 0, host=BLUE), "gene_needed"),
    (lambda: feeding(Gene.PARASITISM), eat(0, 1, 0, 0, host=GREEN), "not_a_host"),
    (lambda: feeding(Gene.PARASITISM), eat(0, 1, 0, 0, host=RED), "not_a_host"),
    (feeding, Attack(1, G1), "gene_needed"),
    (lambda: feeding(STRUGGLE, bp=0), Attack(1, G1), "not_enough_bp"),
    (lambda: feeding(STRUGGLE), Attack(1, B2), "no_such_amoeba"),
    (lambda: feeding(STRUGGLE), Attack(2, G1), "wrong_attacker"),
    (lambda: feeding(STRUGGLE), Attack(1, G2), "out_of_reach"),
    (lambda: feeding(STRUGGLE), Attack(1, R1), "out_of_reach"),
    (lambda: feeding(STRUGGLE), Attack(1, B1), "target_armored"),
    (lambda: feeding(STRUGGLE, food=(0, 1, 1, 1)), Attack(1, G1), "must_eat"),
    (hunting, Attack(1, R2), "own_amoeba"),
    (lambda: attacked(Gene.DEFENSE), Escape(), "gene_needed"),
    (lambda: attacked(Gene.ESCAPE), Defend(), "gene_needed"),
    (lambda: attacked(Gene.ESCAPE, Gene.DEFENSE).play(Escape(), 5), Escape(), "reaction_used"),
    (lambda: attacked(Gene.ESCAPE, Gene.DEFENSE).play(Defend(), 2, 1), Defend(), "reaction_used"),
    (
        lambda: attacked(Gene.ESCAPE, Gene.STREAMLINING, Gene.DEFENSE, bp=0),
        Defend(),
        "not_enough_bp",
    ),
    (beaten, eat(0, 1, 1, 1), "no_second_feeding"),
    (beaten, Pass(), "wrong_decision"),
    (chased, eat(0, 1, 0, 0), "not_a_meal"),
    (chased, Retry(), "gene_needed"),
    (chased_in_a_retry, Retry(), "retry_used"),
    (outrun, Retry(), "out_of_reach"),
    (lambda: chased(Gene.PERSISTENCE, food=(0, 1, 1, 1)), Retry(), "must_eat"),
    (lambda: chased(food=(0, 1, 1, 1)), Starve(), "must_eat"),
    (indebted, ReturnGene(Gene.ARMOR), "gene_not_owned"),
    (indebted, PayRest(), "not_enough_bp"),
    (buying, BuyGene(Gene.SPEED), "gene_owned"),
    (buying, BuyGene(Gene.SPORES), "gene_not_in_pool"),
    (buying, BuyGene(Gene.PERSISTENCE), "wrong_predecessor"),
    (buying, BuyGene(Gene.ESCAPE, hand_in=Gene.SPEED), "wrong_predecessor"),
    (buying, BuyGene(Gene.MOVEMENT_2, hand_in=Gene.MOVEMENT_1), "gene_not_owned"),
    (buying, BuyGene(Gene.DIVISION_RATE), "not_enough_bp"),
]


@pytest.mark.parametrize(("scene", "move", "reason"), CASES, ids=[case[2] for case in CASES])
def test_an_illegal_move_is_refused_for_its_reason(scene, move, reason):
    assert scene().refuses(move) == reason


@pytest.mark.parametrize(
    ("sent", "move"),
    [
        ('{"type": "move"}', Swim()),
        ('{"type": "steer"}', Steer(None)),
        ('{"type": "return_gene", "gene": "movement_1"}', ReturnGene(Gene.MOVEMENT_1)),
        ('{"type": "place", "number": -1, "at": {"x": 99, "y": 0}}', place(-1, (99, 0))),
    ],
)
def test_a_well_formed_move_parses_whether_or_not_it_is_legal(sent, move):
    assert json.decode(sent, type=AnyMove) == move


numbers = st.integers(-1, 8) | st.integers()
genes = st.sampled_from(Gene)
any_cubes = st.builds(Cubes, numbers, numbers, numbers, numbers)
any_move = st.one_of(
    st.sampled_from([Drift(), Swim(), Hold(), Follow(), Starve(), Escape(), Defend(), Retry()]),
    st.sampled_from([PayRest(), Pass(), Steer(), *map(Steer, Direction)]),
    st.builds(PickLadder, numbers),
    st.builds(Place, numbers, st.builds(Space, numbers, numbers)),
    st.builds(Carry, any_cubes),
    st.builds(Eat, any_cubes, st.none() | numbers),
    st.builds(Attack, numbers, st.builds(AmoebaId, numbers, numbers)),
    st.builds(ReturnGene, genes),
    st.builds(BuyGene, genes, st.none() | genes),
)


@pytest.fixture(scope="module")
def views():
    states = [scene().state for scene, _, _ in CASES] + playouts()[2].states[::5]
    return [GAME.view(state, 0) for state in [*states, playouts()[2].states[-1]]]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(move=any_move)
def test_any_well_typed_move_gets_a_refusal_in_any_position(views, move):
    for view in views:
        refusal = GAME.refusal(view, view.pending.seat if view.pending else 0, move)
        assert refusal.reason.isidentifier()
        assert refusal.detail.endswith(".")


def test_the_docs_list_exactly_the_reasons_that_the_code_gives():
    page = (Path(__file__).parents[3] / "docs/games/ursuppe.md").read_text(encoding="utf-8")
    section = page.partition("### Refusals")[2].partition("\n#")[0]
    listed = {
        reason
        for row in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
        for reason in re.findall(r"\w+", row)
    }
    assert listed == set(re.findall(r'Refusal\(\s*"(\w+)"', inspect.getsource(refusals)))
