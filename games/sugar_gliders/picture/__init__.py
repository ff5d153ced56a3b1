"""The position as a picture: a tree at night, and a card for each player on the grass below."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.sugar_gliders.moves import AnyMove
from games.sugar_gliders.picture import board, panels, scenery
from games.sugar_gliders.view import View


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    height = panels.bottom(view)
    return svg.board(
        scenery.WIDTH,
        height,
        f"Sugar Gliders. {panels.headline(view, say)}",
        scenery.night(height),
        board.board(view, moves),
        panels.panels(view, moves, say),
    )
