"""Each secrecy check, proved on a copy of Corgis that is broken on purpose."""

from dataclasses import replace as rewired

import pytest
from msgspec.structs import replace

from games.corgis import effects
from games.corgis.game import GAME
from games.corgis.moves import PickDiscard, Swap
from games.corgis.options import Options
from games.corgis.view import PendingSocial
from games.kit import ALL, SPECTATOR, Step, Variant, public
from games.kit.conformance import Nonconformance, play, secrecy

THREE_PLAYERS = Variant(3, Options())
redeal = GAME.secrets.redeal


def playout(game):
    return play(game, THREE_PLAYERS, seed=0)


def assert_caught(game, check, fault):
    assert check in secrecy.CHECKS
    with pytest.raises(Nonconformance, match=fault):
        check(playout(game))


def with_redeal(broken):
    return rewired(GAME, secrets=rewired(GAME.secrets, redeal=broken))


def with_view(change):
    return rewired(GAME, view=lambda state, viewer: change(GAME.view(state, viewer), state))


def publishing(kind, rule):
    """A copy in which one rule tells this kind of effect to everyone."""

    def broken(*arguments):
        step = getattr(GAME, rule)(*arguments)
        told = (public(it.effect) if isinstance(it.effect, kind) else it for it in step.effects)
        return Step(step.state, tuple(told))

    return rewired(GAME, **{rule: broken})


def test_the_sound_game_passes():
    sound = playout(GAME)
    assert {Swap, PickDiscard} <= {type(turn.move) for turn in sound.turns}
    assert [check(sound) for check in secrecy.CHECKS] == [None] * 6


def test_a_game_without_secrets_is_left_alone():
    open_handed = rewired(GAME, secrets=None, view=lambda state, viewer: GAME.view(state, ALL))
    played = playout(open_handed)
    assert [check(played) for check in secrecy.CHECKS] == [None] * 6


def showing_hands(view, state):
    return replace(view, players=GAME.view(state, ALL).players)


def showing_the_pile(view, state):
    return replace(view, discard=state.discard)


def showing_the_borrowed_card(view, state):
    social = isinstance(view.pending, PendingSocial)
    return replace(view, pending=GAME.view(state, ALL).pending) if social else view


@pytest.mark.parametrize("leak", [showing_hands, showing_the_pile, showing_the_borrowed_card])
def test_a_view_that_names_a_hidden_card_is_caught(leak):
    assert_caught(with_view(leak), secrecy.views_name_no_secret, "the view names")


def test_legal_moves_that_list_the_pile_too_early_are_caught():
    def eager(state, seat):
        return [*GAME.legal_moves(state, seat), *map(PickDiscard, state.discard)]

    played = rewired(playout(GAME), game=rewired(GAME, legal_moves=eager))
    with pytest.raises(Nonconformance, match="a legal move names"):
        secrecy.views_name_no_secret(played)
    with pytest.raises(Nonconformance, match="changes the legal moves"):
        secrecy.redeals_look_the_same_to_their_viewer(played)


def test_a_view_that_hints_at_a_hand_without_naming_a_card_is_caught():
    def counting_barks(view, state):
        return replace(view, spare_dogs=sum("bark" in card for card in state.player.hand))

    check = secrecy.redeals_look_the_same_to_their_viewer
    assert_caught(with_view(counting_barks), check, "changes the view")


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        (effects.CardsGained, "setup"),
        (effects.CardsGained, "reduce"),
        (effects.DiscardShown, "reduce"),
    ],
)
def test_a_private_effect_made_public_is_caught(kind, rule):
    assert_caught(publishing(kind, rule), secrecy.moves_and_effects_name_no_secret, kind.__name__)


def test_a_stolen_card_told_to_a_third_player_is_caught():
    def gossiping(*arguments):
        step = GAME.reduce(*arguments)
        told = (
            replace(it, audience=(0, 1, 2)) if len(it.audience or ()) == 2 else it
            for it in step.effects
        )
        return Step(step.state, tuple(told))

    check = secrecy.moves_and_effects_name_no_secret
    assert_caught(rewired(GAME, reduce=gossiping), check, r"names \S+ to [012]")


@pytest.mark.parametrize("kind", [Swap, PickDiscard])
def test_a_secret_move_marked_public_is_caught(kind, monkeypatch):
    monkeypatch.setattr(kind, "public", True)
    assert_caught(GAME, secrecy.moves_and_effects_name_no_secret, rf"{kind.__name__}\(card")


def test_a_redeal_that_does_nothing_is_caught():
    idle = with_redeal(lambda state, viewer, chance: state)
    assert_caught(idle, secrecy.redeals_change_every_secret, "no redeal for 0 changes")


def test_a_redeal_that_spares_one_hand_is_caught():
    def sparing(state, viewer, chance):
        return redeal(state, 2 if viewer == SPECTATOR else viewer, chance)

    fault = "no redeal for spectator changes the hand of seat 2"
    assert_caught(with_redeal(sparing), secrecy.redeals_change_every_secret, fault)


def test_a_redeal_that_takes_the_viewer_s_own_hand_is_caught():
    greedy = with_redeal(lambda state, viewer, chance: redeal(state, SPECTATOR, chance))
    assert_caught(greedy, secrecy.redeals_look_the_same_to_their_viewer, "changes the view of 0")


def test_a_redeal_that_changes_who_is_to_act_is_caught():
    def by_the_deck(state):
        return () if state.deck[:1] == ("bark-C1",) else GAME.to_act(state)

    played = rewired(playout(GAME), game=rewired(GAME, to_act=by_the_deck))
    with pytest.raises(Nonconformance, match="who is to act"):
        secrecy.redeals_look_the_same_to_their_viewer(played)


def test_a_redeal_that_invents_cards_is_caught():
    def forging(state, viewer, chance):
        return replace(redeal(state, viewer, chance), deck=state.deck)

    assert_caught(with_redeal(forging), secrecy.redeals_keep_the_invariants, "all 60 cards")


def test_a_redeal_that_peeks_is_caught_though_it_passes_every_other_check():
    def peeking(state, viewer, chance):
        if "bark-C2" in state.deck:
            chance.below(2)
        return redeal(state, viewer, chance)

    *others, check = secrecy.CHECKS
    played = playout(with_redeal(peeking))
    for other in others:
        other(played)
    assert_caught(with_redeal(peeking), check, "redealt differently")
