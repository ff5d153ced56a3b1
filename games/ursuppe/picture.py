"""The view as a picture."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.ursuppe.moves import AnyMove
from games.ursuppe.view import View


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    return svg.board(400, 400, "Ursuppe")
