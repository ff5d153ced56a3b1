from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from games.corgis.game import GAME as CORGIS
from games.kit import Outcome, RandomChance, Step, ranks_by
from games.kit.bots import LEVELS, budget, choose
from games.kit.bots.budget import Budget
from games.kit.bots.levels import choose_within
from games.kit.bots.search import Horizon, Search
from games.kit.conformance import play
from games.sugar_gliders.game import GAME as SUGAR_GLIDERS
from games.ursuppe.game import GAME as URSUPPE

GAMES = pytest.mark.parametrize("game", [SUGAR_GLIDERS, CORGIS, URSUPPE], ids=lambda g: g.slug)
THINKERS = pytest.mark.parametrize("level", ["medium", "hard"])


def tree_game(**changes):
    """A game whose state is the rest of its tree: `(seat, {move: what follows})`, or a list of
    scores at the end. What follows may be `Die(face, ...)`. It has no evaluation."""

    def reduce(state, seat, move, chance):
        following = state[1][move]
        return Step(chance.pick(following.faces) if isinstance(following, Die) else following, ())

    def standing(state):
        scores = state if isinstance(state, list) else [0, 0]
        ranks = ranks_by(scores)
        return Outcome((ranks.index(1),) if 2 in ranks else (), ranks, scores, "over")

    rules = {
        "to_act": lambda state: () if isinstance(state, list) else (state[0],),
        "legal_moves": lambda state, seat: list(state[1]) if seat == state[0] else [],
        "reduce": reduce,
        "standing": standing,
        "evaluate": None,
    }
    return replace(SUGAR_GLIDERS, **rules | changes)


class Die:
    def __init__(self, *faces):
        self.faces = faces


TREE = tree_game()
BLIND = tree_game(evaluate=lambda state: [0, 0])
WON, LOST, TIED = [1, 0], [0, 1], [0, 0]


def choices(game, state, level, seat=0, positions=500):
    return {
        choose_within(Budget(positions=positions), game, state, seat, level, seed=seed)
        for seed in range(12)
    }


@cache
def decisions(game, variant=0):
    """Some real choices from a random game."""
    turns = play(game, game.variants[variant], seed=1).turns
    real = [turn for turn in turns if len(game.legal_moves(turn.before, turn.seat)) > 1]
    return real[:: max(1, len(real) // 8)]


def test_easy_needs_only_the_legal_moves_and_may_play_any():
    game = tree_game(reduce=None, standing=None, to_act=None)
    assert choices(game, (0, {"win": WON, "lose": LOST}), "easy") == {"win", "lose"}


@THINKERS
def test_a_forced_move_is_played_without_thought(level):
    assert choices(tree_game(reduce=None), (0, {"only": LOST}), level) == {"only"}


def test_a_seat_that_is_not_to_act_gets_a_clear_error():
    with pytest.raises(ValueError, match="Seat 1 is not to act"):
        choose(TREE, (0, {"win": WON}), 1, "easy", seconds=0)


@THINKERS
def test_a_bot_plays_for_its_own_seat(level):
    assert choices(TREE, (1, {"a": WON, "b": LOST, "c": TIED}), level, seat=1) == {"b"}


@THINKERS
def test_a_bot_expects_the_best_reply(level):
    trap = (1, {"blunder": WON, "another blunder": WON, "refute": LOST})
    assert choices(BLIND, (0, {"trap": trap, "tie": TIED}), level) == {"tie"}


@THINKERS
def test_a_bot_weighs_the_dice(level):
    likely, unlikely = Die(WON, WON, WON, WON, LOST, LOST), Die(WON, WON, WON, LOST, LOST, LOST)
    assert choices(TREE, (0, {"likely": likely, "unlikely": unlikely}), level) == {"likely"}


@THINKERS
def test_without_an_evaluation_random_playouts_see_past_the_horizon(level):
    def after_a_long_wait(end):
        for move in range(15):
            end = (move % 2, {"wait": end})
        return end

    state = (0, {"good": after_a_long_wait(WON), "bad": after_a_long_wait(LOST)})
    assert choices(TREE, state, level, positions=4) == {"good"}


def test_hard_sees_further_than_medium():
    slow_loss = (1, {"press": (0, {"squirm": (1, {"mate": LOST, "miss": WON})})})
    state = (0, {"doomed": slow_loss, "tie": TIED})
    assert choices(BLIND, state, "medium") == {"doomed", "tie"}
    assert choices(BLIND, state, "hard") == {"tie"}


def test_medium_can_be_wrong_about_a_close_call_and_hard_is_not():
    state = (0, {"better": [5.1, 0], "worse": [5, 0], "far worse": [1, 0]})
    assert choices(TREE, state, "medium") == {"better", "worse"}
    assert choices(TREE, state, "hard") == {"better"}


def test_hard_does_not_put_off_a_win():
    assert choices(TREE, (0, {"now": WON, "later": (0, {"now": WON})}), "hard") == {"now"}


def test_an_unfinished_search_does_not_overrule_a_finished_one():
    state = (0, {"a": (1, {"refute": LOST}), "b": (1, {"refute": LOST})})
    search = Search(BLIND, state, 0, Budget(positions=5), Random(0))
    assert search.appraise([Horizon(turns=1), Horizon(turns=2)]) == {"a": 0, "b": 0}


@GAMES
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("positions", [0, 1, 60])
def test_any_budget_gives_a_legal_move_and_a_seed_repeats_it(game, level, positions):
    for turn in decisions(game):
        first, again = (
            choose_within(Budget(positions=positions), game, turn.before, turn.seat, level, seed=7)
            for _ in range(2)
        )
        assert first == again
        assert first in game.legal_moves(turn.before, turn.seat)


def choices_under_other_secrets(game, level, variant):
    for turn in decisions(CORGIS, variant):
        other = CORGIS.secrets.redeal(turn.before, turn.seat, RandomChance(0))
        assert other != turn.before
        yield {
            choose_within(Budget(positions=150), game, state, turn.seat, level, seed=3)
            for state in (turn.before, other)
        }


@THINKERS
@pytest.mark.parametrize("variant", range(len(CORGIS.variants)))
def test_a_choice_does_not_change_when_the_secrets_do(level, variant):
    assert all(len(chosen) == 1 for chosen in choices_under_other_secrets(CORGIS, level, variant))


def test_a_bot_that_peeked_would_be_caught():
    peeking = replace(CORGIS, secrets=replace(CORGIS.secrets, redeal=lambda state, *_: state))
    assert any(len(chosen) == 2 for chosen in choices_under_other_secrets(peeking, "hard", 0))


@pytest.mark.parametrize(
    ("running", "stopped", "positions"),
    [("thread_time", "monotonic", 9), ("monotonic", "thread_time", 29)],
)
def test_thinking_ends_by_cpu_time_or_at_three_times_that_by_the_wall(
    monkeypatch, running, stopped, positions
):
    monkeypatch.setattr(budget, running, count().__next__)  # a second for each position
    monkeypatch.setattr(budget, stopped, lambda: 0)
    seen = []
    game = tree_game(evaluate=lambda state: seen.append(state) or [0, 0])
    choose(game, (0, dict.fromkeys(range(100), (1, {"end": TIED}))), 0, "hard", seconds=10)
    assert len(seen) == positions


@GAMES
def test_an_evaluation_gives_each_seat_a_number_in_every_variant(game):
    for number, variant in enumerate(game.variants):
        for turn in decisions(game, number):
            points = game.evaluate(turn.before)
            assert len(points) == variant.players
            assert all(-100 < value < 200 for value in points)
