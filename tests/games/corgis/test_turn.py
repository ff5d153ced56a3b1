from msgspec.structs import replace

from games.corgis import effects
from games.corgis.moves import EndTurn, GiveBack, Poop, Resolve, SkipEffect, Swap, UseEffect, Walk
from games.corgis.state import Phase
from tests.games.corgis.positions import (
    PHOTO,
    A,
    B,
    C,
    at_effect,
    at_finish,
    card,
    cards,
    corgi,
    hands,
    in_order,
    legal,
    play,
    position,
    step,
    stop_on,
    told,
    turn_of,
)

SHOOT = Resolve("c1", cards(PHOTO))


def walks(state):
    return {move.to for move in legal(state) if isinstance(move, Walk)}


def test_a_turn_begins_with_a_draw_and_an_empty_hand_can_still_move():
    state = play(at_finish(corgi("b2"), deck="W-S1"), EndTurn())
    assert (state.active, state.phase, state.player.hand) == (B, Phase.MOVE, cards("W-S1"))
    assert legal(position(corgi("b2"))) == [Walk("c2"), Walk("b3")]


def test_a_card_worth_one_goes_two_steps_and_may_bend():
    assert walks(position(corgi("b2", "F-S1"))) == {"c2", "b3", "d2", "c3", "b4"}


def test_crossing_a_cell_meets_neither_corgi_nor_dog_and_leaves_the_cat():
    before = position(
        corgi("b2", "F-S1"), corgi("c2", "J-S1"), cat_and_dog=True, cats="c2", dogs="c2"
    )
    after = play(before, Walk("d2", card("F-S1")))
    assert (after.sites, after.deck, after.player.dogs) == (before.sites, before.deck, 0)


def test_encounters_go_in_seat_order_from_the_active_player_and_resume_after_a_loan():
    state = position(corgi("c3", "J-S1"), corgi("c2"), corgi("c3", "F-S1"), deck="W-S1 W-C1")
    state = play(turn_of(state, B), Walk("c3"))
    assert (state.loan.lender, state.to_meet) == (C, (A,))
    state = play(state, GiveBack())
    assert (hands(state), state.phase) == ([(), cards("J-S1"), cards("F-S1")], Phase.EFFECT)


def test_only_a_card_held_before_may_be_swapped():
    def answers(hand):
        return legal(
            play(position(corgi("c4", hand), corgi("d4", "J-S1"), deck="W-S1"), Walk("d4"))
        )

    assert answers("") == [GiveBack()]
    assert answers("F-S1") == [GiveBack(), Swap(card("F-S1"))]
    assert answers("J-S1") == [GiveBack(), Swap(card("J-S1"))]


def test_encounters_happen_on_a_place_with_a_cat():
    state = position(
        corgi("c4"), corgi("d4", "J-S1"), cat_and_dog=True, cats="d4", deck="W-C1 W-C1"
    )
    assert play(state, Walk("d4")).player.hand == cards("J-S1")


def test_the_combo_spends_cards_only_on_a_second_move_of_up_to_their_value():
    state = position(corgi("b2", "F-S1 F-S1"), seats=2, combo=True)
    assert legal(state) == [Walk("c2"), Walk("b3")]
    state = play(state, *stop_on("c2"))
    assert walks(state) == {"b2", "d2", "c3"}
    assert walks(play(state, Walk("b2", card("F-S1")), SkipEffect())) == set()
    state = at_finish(corgi("c2", "F-S2"), seats=2, combo=True)
    assert walks(state) == {"b2", "d2", "c3", "b3", "d3", "c4"}


def test_every_turn_has_its_own_second_move():
    state = play(at_finish(corgi("b2"), seats=2, combo=True, deck="F-S1"), EndTurn())
    assert walks(play(state, *stop_on("d3"))) == {"d2", "c3", "d4"}


def test_the_second_move_is_a_full_stop_and_a_cat_does_not_prevent_it():
    state = at_finish(
        corgi("c4", "F-S1"),
        corgi("d4", "J-S1"),
        seats=2,
        combo=True,
        cat_and_dog=True,
        cats="c4",
        dogs="d4",
        deck="W-C1",
    )
    state = play(state, Walk("d4", card("F-S1")))
    assert (state.player, state.sites["c4"].cat) == (corgi("d4", "J-S1", dogs=1), False)


def test_a_poop_ends_the_turn_even_with_the_combo():
    assert play(at_finish(corgi("b2", "F-S1"), seats=2, combo=True), Poop("c1")).active == B


def test_every_different_payment_is_offered_once():
    state = at_finish(corgi("b2", "W-S1 W-S1 W-C1 J-S1 B-C2"))
    offered = [
        move.cards for move in legal(state) if isinstance(move, Resolve) and move.slot == "c1"
    ]
    assert offered == [cards(PHOTO), cards("W-S1 W-S1 J-S1 B-C2")]


def test_a_poop_needs_a_reserve_and_a_clean_activity_and_never_prevents_resolving():
    assert {SHOOT, Poop("c1")} <= set(legal(at_finish(corgi("b2", PHOTO))))
    pooped = legal(at_finish(corgi("b2", PHOTO), poops={"c1": B}))
    assert SHOOT in pooped
    assert Poop("c1") not in pooped
    assert legal(at_finish(corgi("b2", poops=0))) == [EndTurn()]


def test_the_winner_need_not_keep_to_the_hand_limit():
    eight_more = "F-S1 F-S1 F-S1 F-C1 F-C1 F-C1 F-S2 F-S2"
    state = play(at_finish(corgi("b2", f"{PHOTO} {eight_more}", score=8)), SHOOT)
    assert (state.winner, len(state.player.hand), legal(state)) == (A, 8, [])


def test_the_pile_is_not_shuffled_until_a_card_is_needed():
    state = play(at_effect(corgi("c3"), deck="W-S1", discard="F-S1"), UseEffect())
    assert (state.deck, state.discard) == ((), cards("F-S1"))


def test_a_card_just_discarded_is_shuffled_in_and_a_short_draw_takes_what_there_is():
    trade = step(at_effect(corgi("d4", "F-S1"), verso="d4", deck=""), UseEffect(cards("F-S1")))
    assert trade.state.player.hand == cards("F-S1")
    assert told(trade, B)[2:4] == [effects.DeckReshuffled(1), effects.CardsDrawn(A, 1)]


def test_with_both_piles_empty_nothing_is_drawn():
    assert legal(at_effect(corgi("b3"), deck="")) == [SkipEffect()]
    assert legal(at_effect(corgi("c3"), deck="", cat_and_dog=True)) == [SkipEffect()]
    ended = step(at_finish(corgi("b2"), deck=""), EndTurn())
    assert told(ended, B) == [effects.TurnEnded(A), effects.TurnStarted(B)]


def test_with_both_piles_empty_an_encounter_is_skipped():
    state = play(position(corgi("c4"), corgi("d4", "J-S1"), deck=""), Walk("d4"))
    assert (state.phase, hands(state)) == (Phase.EFFECT, [(), cards("J-S1"), ()])


def test_a_river_slot_stays_empty_until_a_turn_starts_with_a_card_left_after_the_draw():
    state = play(at_effect(corgi("d2"), deck=""), UseEffect(slots=(1,)))
    assert state.river[1] is None
    assert play(replace(state, discard=cards("F-S1")), EndTurn()).river[1] is None
    state = play(replace(state, discard=cards("F-S1 W-S1")), EndTurn())
    assert (state.player.hand, state.river) == (cards("F-S1"), in_order("N-S1 W-S1 M-S2"))


def test_an_empty_river_slot_is_neither_offered_nor_filled_by_another_slot_s_refill():
    state = at_effect(corgi("d2"), river="- B-C1 -", deck="W-S1 W-C1")
    assert legal(state) == [UseEffect(slots=(1,)), SkipEffect()]
    assert play(state, UseEffect(slots=(1,))).river == (None, card("W-S1"), None)


def test_a_slot_stays_empty_once_the_activity_pile_is_out():
    state = play(replace(at_finish(corgi("b2", PHOTO)), activity_pile=()), SHOOT)
    assert "c1" not in state.ring
    assert Poop("c1") not in legal(play(turn_of(state, A), *stop_on("c2")))
