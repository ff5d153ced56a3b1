from collections import Counter
from itertools import permutations, product

import pytest

from games.kit import RandomChance, RecordedChance, WrongDraws


def test_a_seed_always_gives_the_same_draws_and_another_seed_gives_others():
    first, again, other = (RandomChance(seed).shuffled(range(20)) for seed in (1, 1, 2))
    assert first == again != other


def test_draws_are_spread_over_the_whole_range():
    chance = RandomChance(0)
    rolls = Counter(chance.roll() for _ in range(6000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert min(rolls.values()) > 900


def test_kept_draws_replay():
    def ask(chance):
        return chance.roll(20), chance.pick("abc"), chance.shuffled("defg")

    live = RandomChance(0)
    answers = ask(live)
    recorded = RecordedChance(live.draws)
    assert ask(recorded) == answers
    recorded.check_spent()


def test_the_meaning_of_a_draw_never_changes_since_logs_depend_on_it():
    chance = RecordedChance([0, 2, 2, 0, 1, 0])
    assert chance.roll() == 1
    assert chance.pick("abc") == "c"
    assert chance.shuffled("abcd") == ["c", "a", "d", "b"]


def test_each_order_comes_from_exactly_one_run_of_draws():
    runs = product(range(4), range(3), range(2), range(1))
    orders = [tuple(RecordedChance(draws).shuffled("abcd")) for draws in runs]
    assert orders == list(permutations("abcd"))


def test_there_is_no_picking_from_nothing():
    with pytest.raises(ValueError, match="nothing to draw from"):
        RandomChance(0).pick([])


@pytest.mark.parametrize(
    ("recorded", "fault"),
    [([], "more than the 0 recorded"), ([6], "draw 0 is 6"), ([-1], "draw 0 is -1")],
)
def test_a_record_that_does_not_fit_is_refused(recorded, fault):
    with pytest.raises(WrongDraws, match=fault):
        RecordedChance(recorded).roll()


def test_draws_left_over_are_refused():
    chance = RecordedChance([1, 2])
    chance.roll()
    with pytest.raises(WrongDraws, match="but 2 are recorded"):
        chance.check_spent()
