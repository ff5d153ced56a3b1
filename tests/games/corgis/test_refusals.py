import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from games.corgis import refusals
from games.corgis.components.cards import Card
from games.corgis.game import GAME
from games.corgis.layout import CELLS, SLOTS
from games.corgis.moves import (
    Choice,
    Discard,
    EndTurn,
    PickDiscard,
    Poop,
    Resolve,
    Swap,
    UseEffect,
    Walk,
)
from games.corgis.state import Phase
from tests.games.corgis.playouts import turns
from tests.games.corgis.positions import (
    PHOTO,
    A,
    B,
    at_effect,
    at_finish,
    card,
    cards,
    corgi,
    legal,
    play,
    position,
    turn_of,
)

FART = card("F-S1")
WALKER = corgi("b2", "F-S1")
BLUE = {"cat_and_dog": True}
COMBO = {"seats": 2, "combo": True}
CAT, DOG = Choice.CAT, Choice.DOG
SHOOT = Resolve("c1", cards(PHOTO))
BORROWING = play(position(corgi("c4"), corgi("d4", "F-S1"), deck="W-S1"), Walk("d4"))

CASES = [
    ("not_to_act", turn_of(position(WALKER), B), Walk("c2")),
    ("wrong_phase", position(WALKER), EndTurn()),
    ("no_such_cell", position(WALKER), Walk("a1")),
    ("must_move", position(WALKER), Walk("b2")),
    ("too_far", position(WALKER), Walk("c3")),
    ("too_far", position(WALKER), Walk("d3", FART)),
    ("card_not_needed", position(WALKER), Walk("c2", FART)),
    ("card_not_in_hand", position(corgi("b2")), Walk("c3", FART)),
    ("card_on_first_move", position(WALKER, **COMBO), Walk("c3", FART)),
    ("card_needed", at_finish(WALKER, **COMBO), Walk("c2")),
    ("too_far", at_finish(WALKER, **COMBO), Walk("c3", FART)),
    ("already_moved", at_finish(WALKER), Walk("c2", FART)),
    ("borrowed_card", BORROWING, Swap(FART)),
    ("card_not_in_hand", BORROWING, Swap(card("J-S1"))),
    ("wrong_fields", at_effect(corgi("b3")), UseEffect(target=B)),
    ("wrong_fields", at_effect(corgi("d4", "F-S1")), UseEffect((FART,), (0, 1))),
    ("card_not_in_hand", at_effect(corgi("d4", "F-S1")), UseEffect((FART, FART), (0, 1))),
    ("no_such_river_card", at_effect(corgi("d4", "F-S1 F-S1")), UseEffect((FART, FART), (1, 1))),
    ("no_such_river_card", at_effect(corgi("d2")), UseEffect(slots=(-1,))),
    ("no_such_river_card", at_effect(corgi("d2"), river="- B-C1 M-S2"), UseEffect(slots=(0,))),
    ("nothing_to_draw", at_effect(corgi("b3"), deck=""), UseEffect()),
    ("discard_empty", at_effect(corgi("b2"), verso="b2"), UseEffect()),
    ("card_not_in_discard", position(WALKER, discard="W-S1", phase=Phase.PICK), PickDiscard(FART)),
    ("not_an_opponent", at_effect(corgi("c4")), UseEffect(target=A)),
    ("not_an_opponent", at_effect(corgi("c4")), UseEffect(target=-1)),
    ("target_not_richer", at_effect(corgi("c2")), UseEffect(target=B)),
    ("target_richer", at_effect(corgi("c4"), WALKER), UseEffect(target=B)),
    ("target_has_no_card", at_effect(corgi("d3")), UseEffect(target=B)),
    ("target_not_ahead", at_effect(corgi("c2"), verso="c2"), UseEffect(target=B)),
    (
        "target_has_dog",
        at_effect(corgi("b4"), corgi("d4", dogs=1), **BLUE),
        UseEffect(choice=DOG, target=B),
    ),
    ("no_dog_left", at_effect(corgi("b4", dogs=4), **BLUE), UseEffect(choice=DOG, target=B)),
    (
        "no_cat_left",
        at_effect(corgi("b4"), cats="b2 c2 d2", **BLUE),
        UseEffect(choice=CAT, cell="d4"),
    ),
    ("no_such_cell", at_effect(corgi("b4"), **BLUE), UseEffect(choice=CAT, cell="")),
    ("not_on_basket", at_effect(corgi("b4"), **BLUE), UseEffect(choice=CAT, cell="c3")),
    ("place_taken", at_effect(corgi("b4"), verso="b4", dogs="b2", **BLUE), UseEffect(cell="b2")),
    ("no_dog_to_shed", at_effect(corgi("c3"), **BLUE), UseEffect(choice=Choice.DOGS)),
    ("blocked_by_cat", at_finish(corgi("b2", PHOTO), cats="b2", **BLUE), SHOOT),
    ("blocked_by_dog", at_finish(corgi("b2", dogs=1), **BLUE), Poop("c1")),
    ("no_such_activity", at_finish(WALKER), Poop("c3")),
    ("out_of_reach", at_finish(corgi("b3", PHOTO)), SHOOT),
    ("card_not_in_hand", at_finish(WALKER), SHOOT),
    ("wrong_cards", at_finish(WALKER), Resolve("c1", (FART,))),
    ("no_poop_left", at_finish(corgi("b2", poops=0)), Poop("c1")),
    ("already_pooped", at_finish(WALKER, poops={"c1": B}), Poop("c1")),
    ("card_not_in_hand", position(corgi("b2", PHOTO), phase=Phase.LIMIT), Discard(FART)),
]


@pytest.mark.parametrize(("reason", "state", "move"), CASES, ids=[case[0] for case in CASES])
def test_a_refusal_names_its_reason(reason, state, move):
    assert move not in GAME.legal_moves(state, A)
    assert GAME.refusal(GAME.view(state, A), A, move).reason == reason


def test_every_reason_is_tested_and_documented():
    reasons = set(re.findall(r'Refusal\(\s*"(\w+)"', Path(refusals.__file__).read_text()))
    page = (Path(__file__).parents[3] / "docs/games/corgis.md").read_text()
    assert reasons - {reason for reason, _, _ in CASES} == {"not_allowed"}
    assert [reason for reason in reasons if f"`{reason}`" not in page] == []


def assert_faulted_just_if_illegal(state, moves):
    view, allowed = GAME.view(state, state.active), set(legal(state))
    for move in map(GAME.normalise, moves):
        fault = next(refusals.faults(view, state.active, move), None)
        assert (fault is None) == (move in allowed), (move, fault)


def test_the_reasons_agree_with_the_legal_moves():
    played = [turn.move for turn in turns()]
    for index, turn in list(enumerate(turns()))[::3]:
        nearby = played[max(0, index - 20) : index + 20]
        assert_faulted_just_if_illegal(turn.before, [*legal(turn.before), *nearby])


some_card = st.sampled_from(Card)
some_cards = st.lists(some_card, max_size=70).map(tuple)
number = st.integers(-1, 5) | st.integers()
square = st.sampled_from(CELLS + SLOTS).map(str) | st.text(max_size=3)
some_move = st.one_of(
    st.builds(Walk, square, st.none() | some_card),
    st.builds(Resolve, square, some_cards),
    st.builds(Poop, square),
    *(st.builds(kind, some_card) for kind in (Swap, PickDiscard, Discard)),
    st.builds(UseEffect, target=number, choice=st.none() | st.sampled_from(Choice)),
    st.builds(UseEffect, cell=square, choice=st.none() | st.sampled_from(Choice)),
    st.builds(UseEffect, st.none() | some_cards, st.none() | st.lists(number).map(tuple)),
)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(some_move, min_size=6, max_size=6))
def test_any_well_typed_move_is_legal_or_has_a_specific_reason(moves):
    for _, state, _ in CASES:
        assert_faulted_just_if_illegal(state, moves)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ('{"type": "move", "to": "c2"}', Walk("c2")),
        ('{"type": "move", "to": "z9", "card": null}', Walk("z9")),
        ('{"type": "use_effect", "cards": [], "slots": null}', UseEffect()),
        (
            '{"type": "use_effect", "cards": ["waddle-S1", "fart-S1"], "slots": [2, 0]}',
            UseEffect(cards("F-S1 W-S1"), (0, 2)),
        ),
        (
            '{"type": "resolve", "slot": "a1", "cards": ["waddle-S1", "fart-S1"]}',
            Resolve("a1", cards("F-S1 W-S1")),
        ),
    ],
)
def test_omitted_fields_and_the_order_of_cards_do_not_matter(sent, meant):
    assert GAME.normalise(json.decode(sent, type=GAME.move_type)) == meant
