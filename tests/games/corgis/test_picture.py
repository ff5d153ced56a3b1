from xml.etree.ElementTree import fromstring

from games.corgis.game import GAME
from games.corgis.moves import EndTurn, SkipEffect
from games.kit import ALL, SPECTATOR, svg
from tests.games.corgis.playouts import playouts, turns
from tests.games.corgis.positions import A, B, corgi, legal, position

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def drawn(state, viewer, moves=(), names=NAMES):
    picture = GAME.picture(GAME.view(state, viewer), moves, GAME.voice("en", names))
    return fromstring(svg.render(picture))


def words(picture):
    return set(picture.itertext())


def test_every_move_with_a_place_can_be_clicked():
    kinds = {(turn.before.site.effect, type(turn.move)): turn.before for turn in turns()}
    for state in kinds.values():
        moves = legal(state)
        marks = [shape.get("data-moves", "") for shape in drawn(state, state.active, moves).iter()]
        assert set(map(int, " ".join(marks).split())) == {
            index for index, move in enumerate(moves) if move not in (SkipEffect(), EndTurn())
        }


def test_the_picture_shows_the_viewer_s_hand_and_no_other():
    state = position(corgi("b2", "F-S1"), corgi("d3", "J-C2"))
    hands = {"Fart S1", "Judge C2"}
    shown = [words(drawn(state, viewer)) & hands for viewer in (A, B, SPECTATOR, ALL)]
    assert shown == [{"Fart S1"}, {"Judge C2"}, set(), hands]


def test_the_picture_says_whose_turn_it_is_and_then_who_won():
    first, *_, last = playouts()[0].states
    assert "Ada is to play." in words(drawn(first, SPECTATOR))
    won = f"{NAMES[last.winner]} wins with {last.players[last.winner].score} hugs!"
    assert won in words(drawn(last, SPECTATOR))


def test_a_name_stays_text():
    assert "<b>{x}&" in words(drawn(position(), A, names=["<b>{x}&", "Bo", "Cy"]))
