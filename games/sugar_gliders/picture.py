"""The position as a picture."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.sugar_gliders.moves import AnyMove
from games.sugar_gliders.view import View


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    values = (
        svg.text(str(tile.value), 200 + 40 * tile.q + 20 * tile.r, 200 + 35 * tile.r)
        for tile in view.tiles
    )
    return svg.board(400, 400, "Sugar Gliders", *values)
