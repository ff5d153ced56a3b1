"""Who sees what. The kit's secrecy checks cover whole games; these pin each case."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from games.corgis import effects
from games.corgis.game import GAME
from games.corgis.moves import EndTurn, GiveBack, PickDiscard, SkipEffect, Swap, UseEffect, Walk
from games.corgis.options import Options
from games.corgis.state import Phase
from games.kit import ALL, SPECTATOR, RandomChance, RecordedChance
from tests.games.corgis.playouts import turns
from tests.games.corgis.positions import (
    A,
    B,
    C,
    at_effect,
    at_finish,
    card,
    cards,
    corgi,
    legal,
    play,
    position,
    step,
    told,
)

VIEWERS = (A, B, C, SPECTATOR)


def gains(step):
    """For each viewer, the cards that they are told went into a hand."""
    return [
        [it.cards for it in told(step, viewer) if isinstance(it, effects.CardsGained)]
        for viewer in VIEWERS
    ]


def borrowing():
    return step(position(corgi("c4", "F-S1"), corgi("d4", "J-S1"), deck="W-S1 W-S1"), Walk("d4"))


def picking(discard):
    return step(at_effect(corgi("b2"), verso="b2", discard=discard), UseEffect())


def test_a_view_on_the_wire_shows_one_hand_and_only_the_top_of_the_pile():
    state = position(
        corgi("b2", "B-C2"), corgi("d3", "F-S1"), river="N-S1 - M-S2", discard="W-S1 J-S1"
    )
    seen = to_builtins(GAME.view(state, A))
    assert [(it["seat"], it["cell"], it["hand"], it["hand_size"]) for it in seen["players"]] == [
        (0, "b2", ("bark-C2",), 1),
        (1, "d3", None, 1),
        (2, "d4", None, 0),
    ]
    assert (seen["river"], seen["deck_size"]) == (("sniff-S1", None, "mark-S2"), 54)
    assert (seen["discard_size"], seen["discard_top"], seen["discard"]) == (2, "judge-S1", None)
    assert seen["pending"] == {"type": "move"}


def test_the_view_of_all_has_every_hand_and_the_pile():
    seen = GAME.view(position(corgi("b2", "B-C2"), corgi("d3", "F-S1"), discard="W-S1 J-S1"), ALL)
    assert [player.hand for player in seen.players] == [cards("B-C2"), cards("F-S1"), ()]
    assert seen.discard == cards("W-S1 J-S1")


def test_each_player_is_told_their_own_opening_hand_alone():
    opening = GAME.setup(Options(), 3, RandomChance(0))
    seen = [tuple(sorted(sum(gained, ()))) for gained in gains(opening)]
    assert seen == [*(player.hand for player in opening.state.players), ()]


def test_only_the_drawer_sees_a_drawn_card():
    ended = step(at_finish(corgi("b2"), deck="W-S1"), EndTurn())
    assert gains(ended) == [[], [cards("W-S1")], [], []]


def test_only_the_thief_and_the_victim_see_a_stolen_card():
    theft = step(at_effect(corgi("d3"), corgi("d4", "J-S1")), UseEffect(target=B))
    assert gains(theft) == [[cards("J-S1")], [cards("J-S1")], [], []]
    assert effects.CardStolen(A, B) in told(theft, SPECTATOR)


def test_only_the_two_who_socialise_see_the_cards_taken_and_given():
    state = borrowing().state
    shown = [GAME.view(state, viewer).pending.card for viewer in VIEWERS]
    assert shown == ["judge-S1", "judge-S1", None, None]
    assert gains(borrowing()) == [[cards("J-S1")], [cards("J-S1")], [], []]
    assert gains(step(state, Swap(card("F-S1")))) == [[cards("F-S1")], [cards("F-S1")], [], []]
    assert (Swap.public, GiveBack.public) == (False, True)


def test_after_a_hand_swap_each_of_the_two_is_told_their_new_hand():
    swap = step(at_effect(corgi("c4", "F-S1"), corgi("d4", "J-S1")), UseEffect(target=B))
    assert gains(swap) == [[cards("J-S1")], [cards("F-S1")], [], []]


def test_the_look_at_the_pile_is_a_private_effect_and_sorted():
    look = picking("W-S1 F-S1 J-S1")
    assert told(look, A)[1:] == [effects.DiscardShown(A, cards("F-S1 J-S1 W-S1"))]
    assert told(look, B) == told(look, SPECTATOR) == told(look, A)[:1]


@pytest.mark.parametrize("viewer", [B, SPECTATOR])
def test_others_cannot_tell_which_card_was_picked_from_under_the_top(viewer):
    state = picking("J-S1 W-S1 F-S1 J-S1").state
    picks = [step(state, move) for move in legal(state)]
    seen = {(GAME.view(pick.state, viewer), *told(pick, viewer)) for pick in picks}
    assert (len(picks), len(seen), PickDiscard.public) == (3, 1, False)


def test_taking_the_only_copy_of_the_face_up_card_shows_and_its_label_warns_of_that():
    state, take_top = picking("W-S1 J-S1").state, PickDiscard(card("J-S1"))
    assert GAME.view(play(state, take_top), B).discard_top == "waddle-S1"
    label = GAME.words.label(GAME.view(state, A), A, take_top, GAME.voice("en", "ABC"))
    assert label == "Take Judge S1, from the top for all to see"


def test_a_player_with_one_option_is_still_asked():
    state = play(position(corgi("c2", poops=0)), Walk("b2"))
    assert legal(state) == [SkipEffect()]
    assert legal(play(state, SkipEffect())) == [EndTurn()]


def test_what_a_spectator_sees_of_a_move_does_not_depend_on_who_holds_which_card():
    """The same move and draws on reshuffled hands: same effects, same question next."""
    chance, compared = RandomChance(0), 0
    for turn in turns():
        state = turn.before
        if state.phase is Phase.SOCIAL:
            continue
        pool = iter(chance.shuffled(held for player in state.players for held in player.hand))
        players = tuple(
            replace(player, hand=tuple(sorted(next(pool) for _ in player.hand)))
            for player in state.players
        )
        twin = replace(state, players=players)
        if turn.move in legal(twin):
            other = GAME.reduce(twin, turn.seat, turn.move, RecordedChance(turn.draws))
            assert told(other, SPECTATOR) == told(turn.step, SPECTATOR)
            assert GAME.view(other.state, SPECTATOR) == GAME.view(turn.step.state, SPECTATOR)
            compared += 1
    assert compared > 1000


def test_a_redeal_leaves_a_lender_s_card_in_the_borrower_s_hand():
    state = borrowing().state
    for seed in range(20):
        twin = GAME.secrets.redeal(state, B, RandomChance(seed))
        assert twin.loan.card == "judge-S1"
        assert "judge-S1" in twin.players[A].hand
