from msgspec.structs import replace

from games.corgis.components.cards import Card
from games.corgis.evaluation import evaluate
from games.corgis.game import GAME
from games.corgis.layout import Cell, Slot
from games.corgis.state import Phase, Player
from games.kit import RandomChance

START = GAME.setup(GAME.settle_options(GAME.options_type(), 2), 2, RandomChance(0)).state
PHOTO = (Card.BARK_C2, Card.JUDGE_S1, Card.WADDLE_C1, Card.WADDLE_S1)


def points(ring="photo_shoot", poops=None, phase=Phase.FINISH, **player):
    players = (Player(Cell.B2, **player), Player(Cell.D3))
    table = replace(START, players=players, ring={Slot.C1: ring}, poops=poops or {}, phase=phase)
    return evaluate(table)[0]


def test_cards_count_and_more_so_when_they_fit_an_activity():
    assert points() < points(hand=(Card.FART_S1,) * 4) < points(hand=PHOTO)


def test_two_hugs_are_better_than_the_cards_that_pay_for_them():
    assert points(hand=PHOTO) < points(ring="picnic", won=("photo_shoot",))


def test_cards_over_the_hand_limit_add_nothing():
    assert points(hand=(Card.FART_S1,) * 8) == points(hand=(Card.FART_S1,) * 7)


def test_only_ones_own_poop_counts():
    assert points(poops={Slot.C1: 1}) == points() < points(poops={Slot.C1: 0})


def test_a_mean_dog_is_a_burden_and_a_second_no_worse():
    assert points(dogs=2) == points(dogs=1) < points()


def test_a_place_still_to_be_used_counts():
    assert points(phase=Phase.FINISH) < points(phase=Phase.EFFECT)
