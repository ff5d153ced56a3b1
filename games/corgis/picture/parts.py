"""What every part of the picture is made of: panels, print, and places to click."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Literal, TypeAlias
from xml.etree.ElementTree import Element

from games.corgis import moves
from games.corgis.picture.art import INK, WHITE
from games.corgis.view import PendingSocial, View
from games.kit import svg

WIDTH = 420
MARGIN = 5
SMALL = 11
"""The smallest print: 10 px on a phone."""
HINT = "#ffd43b"

_LETTER_WIDTH = 0.56

Spot: TypeAlias = tuple[Literal["square", "player", "river", "hand", "pile"], str | int]
"""Something in the picture that a move can point at."""


def panel(width: float, height: float, fill: str, stroke: str | None = None) -> Element:
    return svg.shape("rect", width=width, height=height, rx=7, fill=fill, stroke=stroke)


def printed(
    content: str,
    x: float,
    y: float,
    room: float,
    *,
    size: float = SMALL,
    bold: bool = False,
    fill: str = INK,
    anchor: str = "middle",
) -> Element:
    """One line, squeezed if it would not fit the room: the reader's font is unknown."""
    tight = svg.fitted(content, room / size * (0.97 if bold else 1.1)) != content
    return svg.text(
        content,
        x,
        y,
        font_size=size,
        font_weight=700 if bold else None,
        fill=fill,
        text_anchor=anchor,
        textLength=room if tight else None,
        lengthAdjust="spacingAndGlyphs" if tight else None,
    )


def two_lines(content: str, x: float, y: float, room: float) -> list[Element]:
    """Small print on one line or two, centred on the height `y`."""
    letters = int(room / (SMALL * _LETTER_WIDTH))
    while len(lines := wrap(content, letters, break_long_words=False)) > 2:
        letters += 1
    top = y + 4 - 6 * (len(lines) - 1)
    return [printed(line, x, top + 12 * row, room) for row, line in enumerate(lines)]


def spread(count: int, step: float, room: float) -> list[float]:
    """Offsets for a centred row, which closes up when it is crowded."""
    step = min(step, room / max(1, count - 1))
    return [(index - (count - 1) / 2) * step for index in range(count)]


class Targets:
    """The legal moves, filed under the spots that they point at."""

    def __init__(self, view: View, legal: Sequence[moves.AnyMove]) -> None:
        self._moves: defaultdict[Spot, list[int]] = defaultdict(list)
        for index, move in enumerate(legal):
            for spot in _spots(view, move):
                self._moves[spot].append(index)

    def over(self, spot: Spot, width: float, height: float) -> list[Element]:
        """A dashed frame that takes the click, if any move points here."""
        if spot not in self._moves:
            return []

        def frame(**looks: svg.Attribute) -> Element:
            return svg.shape("rect", width=width, height=height, rx=7, **looks)

        glow = frame(fill=WHITE, fill_opacity=0, stroke=HINT, stroke_width=4)
        dashes = frame(fill="none", stroke=INK, stroke_width=1.5, stroke_dasharray="5 4")
        return [svg.target(self._moves[spot], glow, dashes)]


def _spots(view: View, move: moves.AnyMove) -> Iterator[Spot]:
    match move, view.pending:
        case moves.Walk(to=square) | moves.Resolve(slot=square) | moves.Poop(slot=square), _:
            yield "square", square
        case moves.Swap(card) | moves.Discard(card), _:
            yield "hand", card
        case moves.GiveBack(), PendingSocial(lender):
            yield "player", lender
        case moves.PickDiscard(card), _:
            yield "pile", card
        case moves.UseEffect(target=int(target)), _:
            yield "player", target
        case moves.UseEffect(cards=None, slots=None, cell=cell), _:
            yield "square", cell or view.players[view.active].cell
        case moves.UseEffect(cards, slots), _:
            yield from (("hand", card) for card in dict.fromkeys(cards or ()))
            yield from (("river", slot) for slot in slots or ())
