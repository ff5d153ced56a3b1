"""Fifteen worked examples, which between them touch every part of a turn."""

import pytest
from msgspec.structs import replace

from games.corgis import effects
from games.corgis.game import GAME
from games.corgis.moves import (
    Choice,
    Discard,
    EndTurn,
    PickDiscard,
    Poop,
    Resolve,
    SkipEffect,
    Swap,
    UseEffect,
    Walk,
)
from games.corgis.state import Phase
from games.corgis.view import PendingLimit
from tests.games.corgis.positions import (
    PHOTO,
    A,
    B,
    C,
    card,
    cards,
    corgi,
    hands,
    in_order,
    legal,
    play,
    position,
    scores,
    step,
    stop_on,
    told,
    turn_of,
)

SHOOT = Resolve("c1", cards(PHOTO))


def test_1_a_card_worth_two_may_buy_a_single_extra_step():
    state = position(corgi("b2", "F-C2"))
    assert {move.to for move in legal(state) if not move.card} == {"c2", "b3"}
    assert {move.to for move in legal(state) if move.card} == {"d2", "c3", "b4", "d3", "c4"}
    after = play(state, Walk("d2", card("F-C2")))
    assert (after.player.cell, after.player.hand, after.discard) == ("d2", (), cards("F-C2"))
    assert after.sites == state.sites


def test_2_an_s_opens_a_sociabilisation_of_which_a_third_player_learns_only_the_swap():
    state = position(corgi("b2", "F-S1"), corgi("b3", "J-C1"), deck="M-S1 W-C1")
    swap = step(play(state, Walk("b3")), Swap(card("F-S1")))
    assert told(swap, C) == [effects.CardSwapped(A, B)]
    state = play(swap.state, UseEffect())
    assert hands(state) == [cards("J-C1 W-C1"), cards("F-S1"), ()]
    assert state.discard == cards("M-S1")
    assert state.sites["b3"].flipped


def test_3_each_corgi_met_turns_a_card_and_the_basket_does_not_flip():
    state = position(corgi("c2", "F-S1"), corgi("c3", "J-C1"), corgi("c3"), deck="B-C2 N-S2 W-S1")
    state = play(state, Walk("c3"), UseEffect())
    assert hands(state) == [cards("F-S1 J-C1 W-S1"), (), ()]
    assert state.discard == in_order("B-C2 N-S2")
    assert not state.sites["c3"].flipped


def test_4_the_sandbox_flips_to_the_discard_pile_and_back():
    state = position(corgi("c2", "F-S1"), corgi("b3"), discard="W-C2 J-S1")
    state = play(state, Walk("b2"), UseEffect(cards("F-S1"), (1,)))
    assert (state.player.hand, state.river) == (cards("B-C1"), in_order("N-S1 F-S1 M-S2"))
    assert (state.site.effect, state.phase) == ("take_discard", Phase.FINISH)

    state = play(turn_of(state, A), Walk("c2"))
    state = play(turn_of(state, B), Walk("b2"), UseEffect())
    assert [GAME.view(state, seat).discard for seat in (A, B, C)] == [
        None,
        cards("W-C2 J-S1"),
        None,
    ]
    state = play(state, PickDiscard(card("W-C2")))
    assert (state.player.hand, state.site.effect) == (cards("W-C2"), "swap_river")


def test_5_a_hug_is_stolen_only_from_a_higher_score():
    leader = corgi("d4", won=("dog_show", "yoga_class"))
    state = position(corgi("b2", score=3), leader, corgi("d4", score=3), verso="c2")
    state = play(state, Walk("c2"))
    assert legal(state) == [UseEffect(target=B), SkipEffect()]
    state = play(state, UseEffect(target=B))
    assert scores(state) == [4, 4, 3]
    assert state.players[B].hug_balance == -1
    assert not state.site.flipped


def test_6_hands_are_swapped_only_with_one_that_is_no_bigger():
    state = position(
        corgi("b4", "F-S1 F-C1"), corgi("d4", "J-C1 W-S1"), corgi("d4", "B-S1 B-S1 B-S2")
    )
    state = play(state, Walk("c4"))
    assert legal(state) == [UseEffect(target=B), SkipEffect()]
    state = play(state, UseEffect(target=B))
    assert hands(state)[:2] == [cards("J-C1 W-S1"), cards("F-S1 F-C1")]
    assert state.site.flipped


def test_7_the_library_trades_two_cards_and_the_river_refills_from_the_lowest_slot():
    state = position(corgi("d3", "F-S1 F-C1"), corgi("b2"), corgi("b2"), deck="J-S1 W-C1")
    state = play(state, Walk("d4"), UseEffect(cards("F-S1 F-C1"), (0, 2)))
    assert (state.player.hand, state.river) == (cards("N-S1 M-S2"), in_order("J-S1 B-C1 W-C1"))
    assert state.discard == cards("F-S1 F-C1")
    assert state.site.flipped


def test_8_an_activity_on_a_diagonal_is_resolved_and_replaced():
    assert SHOOT not in legal(play(position(corgi("b2", PHOTO)), *stop_on("b3")))
    state = play(position(corgi("c2", PHOTO)), *stop_on("b2"), SHOOT)
    assert (scores(state), hands(state)[A], state.ring["c1"]) == ([2, 0, 0], (), "picnic")
    assert not state.sites["b2"].flipped


def test_9_a_poop_earns_a_hug_when_someone_else_resolves_the_activity():
    state = play(position(corgi("c2"), corgi("b3", PHOTO)), *stop_on("d2"), Poop("c1"))
    state = play(state, *stop_on("b2"), SHOOT)
    assert scores(state) == [1, 2, 0]
    assert (state.poops, state.players[A].poops) == ({}, 2)


def test_10_your_own_poop_earns_nothing_and_comes_back():
    state = play(position(corgi("c2", PHOTO, poops=2), poops={"c1": A}), *stop_on("b2"), SHOOT)
    assert (scores(state), state.players[A].poops, state.poops) == ([2, 0, 0], 3, {})


def test_11_a_cat_allows_the_effect_but_no_activity_and_leaves_with_the_corgi():
    state = position(corgi("c2", PHOTO), cat_and_dog=True, cats="d2")
    state = play(state, Walk("d2"), UseEffect(slots=(0,)))
    assert state.player.hand == cards(f"{PHOTO} N-S1")
    assert legal(state) == [EndTurn()]
    state = play(state, EndTurn())
    assert state.sites["d2"].cat
    assert not play(turn_of(state, A), Walk("c2")).sites["d2"].cat


def test_12_dogs_block_activities_until_all_are_shed_at_the_basket():
    state = position(corgi("b2", PHOTO, dogs=1), cat_and_dog=True, dogs="c2")
    state = play(state, *stop_on("c2"))
    assert (state.player.dogs, state.site.dog, legal(state)) == (2, False, [EndTurn()])
    state = play(turn_of(state, A), Walk("c3"), UseEffect(choice=Choice.DOGS), SHOOT)
    assert (state.players[A].dogs, hands(state)[A], scores(state)[A]) == (0, (), 2)


def test_13_the_combo_gives_the_effects_of_two_stops():
    state = position(corgi("b2", "W-S1 F-C1 N-C1"), seats=2, combo=True, deck="J-S2 M-C1 B-S1")
    state = play(state, Walk("b3"), UseEffect(), Walk("c3", card("N-C1")), UseEffect())
    state = play(state, Resolve("a3", cards("W-S1 F-C1 M-C1")))
    assert (scores(state), hands(state)[A], state.active) == ([1, 0], cards("J-S2"), B)
    assert state.sites["b3"].flipped


def test_13_resolving_at_the_first_stop_rules_out_the_second_move():
    state = position(corgi("b2", "W-S1 F-C1 M-C1 N-C1"), seats=2, combo=True)
    assert play(state, *stop_on("b3"), Resolve("a3", cards("W-S1 F-C1 M-C1"))).active == B


@pytest.mark.parametrize(
    ("score", "target", "final", "winner", "ranks"),
    [
        (8, 10, (10, 10, 0), A, (1, 2, 3)),
        (7, 10, (9, 10, 0), B, (2, 1, 3)),
        (8, 12, (10, 10, 0), None, (1, 1, 3)),
    ],
)
def test_14_the_active_player_wins_a_tie_and_a_poop_may_win_out_of_turn(
    score, target, final, winner, ranks
):
    state = position(corgi("c2", PHOTO, score), corgi("d4", score=9, poops=2), poops={"c1": B})
    state = play(replace(state, target=target), *stop_on("b2"), SHOOT)
    outcome = GAME.standing(state)
    assert (outcome.scores, outcome.ranks) == (final, ranks)
    assert outcome.winners == (() if winner is None else (winner,))
    assert GAME.to_act(state) == ((B,) if winner is None else ())


def test_15_the_pile_is_shuffled_in_the_middle_of_a_draw_and_the_hand_is_cut_to_seven():
    seven = "W-S1 W-S1 W-S1 J-S1 J-S1 J-S1 B-S1"
    state = position(corgi("b2", seven), verso="b3", deck="N-C2", discard="F-S1 F-S1")
    state = play(state, Walk("b3"), UseEffect(), EndTurn())
    assert state.player.hand == cards(f"{seven} N-C2 F-S1")
    assert (state.deck, state.discard) == (cards("F-S1"), ())
    assert GAME.view(state, C).pending == PendingLimit(excess=2)
    state = play(state, Discard(card("W-S1")))
    assert state.active == A
    assert play(state, Discard(card("W-S1"))).active == B
