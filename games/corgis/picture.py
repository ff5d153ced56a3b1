"""The table as a picture."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from games.corgis.moves import AnyMove
from games.corgis.view import View
from games.kit import Voice, svg


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    return svg.board(500, 500, "Corgis")
