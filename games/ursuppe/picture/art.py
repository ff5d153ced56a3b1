"""The palette and the pieces. Each colour has an outline of its own, so that nothing is told by
colour alone: red is round, green has three lobes, blue four and yellow five."""

from functools import cache
from math import cos, sin, tau
from xml.etree.ElementTree import Element

from games.kit import Seat, svg
from games.ursuppe.cubes import Cubes

WIDTH = 400
MARGIN = 8

DEEP = "#0c2a35"
PANEL = "#17404f"
RAISED = "#27596b"
WATER = "#dff3ee"
FOAM = "#f4fbf9"
MIST = "#a9cdd2"
INK = "#10262e"
SAND = "#ecd9a8"
HINT = "#ff9f1c"
HINT_WASH = "#fff1d2"
DANGER = "#c2185b"

FILLS = ("#cf3434", "#17803f", "#2a5fd0", "#f6c821")
_ON_FILL = (FOAM, FOAM, FOAM, INK)
# How many lobes, how deep they are, and the angle of the first, clockwise from north.
_LOBES = ((7, 0.05, 0.0), (3, 0.2, 0.0), (4, 0.1, tau / 8), (5, 0.17, 0.0))

SMALLEST_TEXT = 10.5


def write(
    content: str,
    x: float,
    y: float,
    size: float = SMALLEST_TEXT,
    fill: str = FOAM,
    anchor: str | None = None,
    bold: bool = False,
) -> Element:
    """Text whose letters are centred on the height `y`."""
    weight = "bold" if bold else None
    return svg.text(
        content,
        x,
        y + size * 0.36,
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        font_weight=weight,
    )


def box(
    x: float, y: float, width: float, height: float, fill: str, rx: float = 6, **more: svg.Attribute
) -> Element:
    return svg.shape("rect", x=x, y=y, width=width, height=height, rx=rx, fill=fill, **more)


def hint(
    moves: list[int], x: float, y: float, width: float, height: float, rx: float = 6
) -> Element:
    """The frame and hit area of a place that these legal moves point at."""
    frame = box(x, y, width, height, "transparent", rx, stroke=HINT, stroke_width=2.5)
    return svg.target(moves, frame)


@cache
def _outline(seat: Seat, radius: float) -> str:
    lobes, depth, turn = _LOBES[seat]
    angles = [tau * step / 48 for step in range(48)]
    wobble = 0.035  # keeps the outline from looking machine-made
    reaches = [
        radius * (1 + depth * cos(lobes * angle) + wobble * sin(2 * angle + 1)) for angle in angles
    ]
    return svg.points(
        (reach * sin(angle + turn), -reach * cos(angle + turn))
        for angle, reach in zip(angles, reaches, strict=True)
    )


def blob(seat: Seat, radius: float, stroke: str = INK) -> Element:
    return svg.shape(
        "polygon",
        points=_outline(seat, radius),
        fill=FILLS[seat],
        stroke=stroke,
        stroke_linejoin="round",
    )


def token(seat: Seat, radius: float, number: int, stroke: str = INK) -> Element:
    """An amoeba or a ladder marker, round the origin."""
    size = max(SMALLEST_TEXT, radius * 1.1 if number < 10 else 0)
    return svg.group(
        blob(seat, radius, stroke), write(str(number), 0, 0, size, _ON_FILL[seat], "middle", True)
    )


def glyph(seat: Seat, fill: str) -> Element:
    """The colour's outline, sharpened to be read at a few pixels."""
    if seat == 0:
        return svg.shape("circle", r=3, fill=fill)
    corners = (
        "0,-3.6 3.8,3 -3.8,3",
        "-2.8,-2.8 2.8,-2.8 2.8,2.8 -2.8,2.8",
        "0,-4 1.1,-1.3 4,-1.1 1.8,0.8 2.5,3.6 0,2 -2.5,3.6 -1.8,0.8 -4,-1.1 -1.1,-1.3",
    )
    return svg.shape("polygon", points=corners[seat - 1], fill=fill)


def cube_piles(cubes: Cubes, players: int, empty: str) -> Element:
    """A row of counts round the origin. Each colour keeps its place, even with no cubes."""
    piles = []
    for seat, count in enumerate(cubes.by_seat()[:players]):
        x = (seat - (players - 1) / 2) * 17
        if count:
            pile = [
                box(-8, -11, 16, 22, FILLS[seat], rx=3),
                svg.at(0, -5.8, glyph(seat, _ON_FILL[seat])),
                write(str(count), 0, 4.4, fill=_ON_FILL[seat], anchor="middle", bold=count < 10),
            ]
        else:
            pile = [
                svg.at(0, -5.8, glyph(seat, empty)),
                write("0", 0, 4.4, fill=empty, anchor="middle"),
            ]
        piles.append(svg.at(x, 0, *pile))
    return svg.group(*piles)


def arrow(degrees: float, fill: str, stroke: str | None = None) -> Element:
    """Round the origin. At 0 degrees it points east."""
    outline = "-13,-4 1,-4 1,-10 14,0 1,10 1,4 -13,4"
    return svg.shape(
        "polygon",
        points=outline,
        fill=fill,
        stroke=stroke,
        stroke_linejoin="round",
        transform=f"rotate({degrees:g})",
    )
