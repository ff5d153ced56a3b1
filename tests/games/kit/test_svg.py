from xml.etree.ElementTree import fromstring

import pytest

from games.kit import svg


def test_attributes_are_written_as_svg_spells_them():
    circle = svg.shape("circle", r=1 / 3, cx=2.0, stroke_width=0, class_="sun", fill=None)
    assert svg.render(circle) == '<circle r="0.33" cx="2" stroke-width="0" class="sun" />'


def test_shapes_are_moved_and_scaled():
    assert svg.at(1, 2.25).get("transform") == "translate(1.0 2.2)"
    assert svg.at(1, 2, scale=0.5).get("transform") == "translate(1.0 2.0) scale(0.5)"
    assert svg.points([(0, 1), (2.5, 3)]) == "0.0,1.0 2.5,3.0"


def test_a_board_is_a_described_image():
    board = svg.board(30, 20, "A tree")
    assert svg.render(board).startswith('<svg class="board" xmlns="http://www.w3.org/2000/svg"')
    assert (board.get("viewBox"), board.get("aria-label")) == ("0 0 30 20", "A tree")


def test_a_target_lists_its_moves_and_is_inert_without_any():
    assert svg.target([0, 12]).attrib == {"data-moves": "0 12"}
    assert svg.target([]).attrib == {}


def test_markup_in_a_name_stays_text():
    name = '"></text><script>&amp;'
    board = fromstring(svg.render(svg.board(9, 9, name, svg.text(name), svg.title(name))))
    assert [board.get("aria-label"), *board.itertext()] == [name] * 3


def test_any_character_gives_a_well_formed_file():
    name = "".join(map(chr, range(0x10010)))
    file = svg.render(svg.board(9, 9, name, svg.text(name))).encode()
    assert len(fromstring(file)) == 1


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("", ""),
        ("Lili Riff", "Lili Riff"),
        ("WWWWWWWWW", "WWW…"),
        ("漢字漢字漢字", "漢字漢…"),
        ("Maxi Planck", "Maxi…"),
    ],
)
def test_fitted_allows_for_wide_letters(name, shown):
    assert svg.fitted(name, ems=5) == shown
