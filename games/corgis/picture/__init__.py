"""The table as a picture: the players, the board, the piles, then the viewer's hand."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from games.corgis.moves import AnyMove
from games.corgis.picture import board, cards, players
from games.corgis.picture.parts import WIDTH, Targets, panel
from games.corgis.view import View
from games.kit import Voice, svg

_LAWN = "#35603c"


def picture(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    targets = Targets(view, moves)
    bands = [
        (players.players(view, targets, say), players.height(view)),
        (board.board(view, targets, say), board.HEIGHT + 2),
        (cards.piles(view, targets, say), cards.PILES_HEIGHT),
        *cards.shelves(view, targets, say),
    ]
    stacked, bottom = [], 0
    for band, height in bands:
        stacked.append(svg.at(0, bottom, *band))
        bottom += height
    bottom += 2
    description = f"Corgis. {players.status(view, say)}"
    return svg.board(WIDTH, bottom, description, panel(WIDTH, bottom, _LAWN), *stacked)
