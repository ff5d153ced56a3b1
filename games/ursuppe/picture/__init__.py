"""The view as a picture: the decision, the soup, the ladder, the players and the gene pool."""

from collections.abc import Sequence
from math import ceil
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.ursuppe.moves import AnyMove
from games.ursuppe.picture import art, panels, soup
from games.ursuppe.picture.focus import targets_of
from games.ursuppe.soup import Phase
from games.ursuppe.view import View

_GAP = 4


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    targets = targets_of(view, moves)
    stack = [
        panels.banner(view, say),
        panels.Panel(soup.HEIGHT, soup.soup(view, targets, say)),
        panels.ladder(view, targets),
        *(panels.player_panel(view, player, targets, say) for player in view.players),
    ]
    if view.phase is Phase.BUYING:
        stack.append(panels.pool(view, targets, say))

    top: float = art.MARGIN
    placed = []
    for panel in stack:
        placed.append(svg.at(0, top, panel.drawing))
        top += panel.height + _GAP
    height = ceil(top - _GAP + art.MARGIN)
    background = art.box(0, 0, art.WIDTH, height, art.DEEP, rx=12)
    return svg.board(art.WIDTH, height, say("The primordial soup"), background, *placed)
