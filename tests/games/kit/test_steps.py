import pytest
from msgspec import ValidationError, json

from games.kit import ALL, SPECTATOR, Effect, Move, private, public


class CardDrawn(Effect, frozen=True):
    pass


class DrawCard(Move, frozen=True):
    pass


@pytest.mark.parametrize(
    ("told", "reached"),
    [
        (public(CardDrawn()), [0, 1, 2, SPECTATOR, ALL]),
        (private(CardDrawn(), 0, 2), [0, 2, ALL]),
        (private(CardDrawn()), [ALL]),
    ],
)
def test_an_effect_reaches_its_audience_alone(told, reached):
    assert [viewer for viewer in (0, 1, 2, SPECTATOR, ALL) if told.reaches(viewer)] == reached


def test_the_type_on_the_wire_is_the_class_name_in_snake_case():
    assert json.encode(CardDrawn()) == b'{"type":"card_drawn"}'


def test_a_move_is_secret_unless_its_type_says_otherwise():
    assert not DrawCard().public


def test_a_move_refuses_a_field_that_it_does_not_have():
    with pytest.raises(ValidationError, match="unknown field `public`"):
        json.decode('{"type": "draw_card", "public": true}', type=DrawCard)
