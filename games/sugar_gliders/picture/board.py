"""The cells, what is on them, and where the legal moves lead."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import cos, radians, sin, sqrt
from operator import attrgetter
from xml.etree.ElementTree import Element

from games.kit import svg
from games.sugar_gliders.components import FULL_GAME
from games.sugar_gliders.moves import AnyMove, Jump, Place
from games.sugar_gliders.picture import pieces
from games.sugar_gliders.picture.scenery import CROWN, GOLD, INK, MOONLIGHT
from games.sugar_gliders.tree import CENTRE, Cell, cells, distance
from games.sugar_gliders.view import Glider, View
from games.sugar_gliders.words import cell_name, diagonal_name, row_name

SIDE = 23.6
HEXAGON = svg.points(
    ((SIDE - 2.6) * sin(radians(corner)), (SIDE - 2.6) * cos(radians(corner)))
    for corner in range(0, 360, 60)
)


def board(view: View, moves: Sequence[AnyMove]) -> Element:
    """The smaller tree of the short game is enlarged to fill the same crown."""
    values = {Cell(tile.q, tile.r): tile.value for tile in view.tiles}
    perches = {glider.at: glider for glider in view.gliders if glider.at}
    targets = _moves_by_cell(moves)
    start = None if view.turn is None else view.gliders[view.turn].at
    # From the centre every cell is a target, and trails and names would bury the tree.
    crowded = start == CENTRE
    return svg.at(
        *CROWN,
        *(_on(cell, *_ground(cell, cell in values)) for cell in cells(view.radius)),
        *(_trail(start, cell) for cell in targets if start and not crowded),
        *(_on(cell, pieces.fruit(value)) for cell, value in values.items() if cell not in perches),
        _coordinates(view.radius),
        svg.group(
            *(_on(cell, *_glider(view, glider)) for cell, glider in perches.items()),
            pointer_events="none",
        ),
        *(_target(cell, indexes, named=not crowded) for cell, indexes in targets.items()),
        scale=(FULL_GAME.radius + 0.8) / (view.radius + 0.8),
    )


def _centre_of(q: float, r: float) -> tuple[float, float]:
    return SIDE * sqrt(3) * (q + r / 2), SIDE * 1.5 * r


def _on(cell: Cell, *shapes: Element) -> Element:
    return svg.at(*_centre_of(cell.q, cell.r), *shapes)


def _hexagon(fill: str, stroke: str, width: float = 2.2) -> Element:
    return svg.shape(
        "polygon",
        points=HEXAGON,
        fill=fill,
        stroke=stroke,
        stroke_width=width,
        stroke_linejoin="round",
    )


def _ground(cell: Cell, has_tile: bool) -> list[Element]:
    if cell == CENTRE:
        rings = (svg.shape("circle", r=r, fill="none", stroke="#7a5233") for r in (2, 6, 10, 14))
        return [_hexagon("#c99a62", "#7a5233"), *rings]
    return [_hexagon("#2a7355", "#358563") if has_tile else _hexagon("#0d2f2a", "#1c5243", 1.2)]


def _coordinates(radius: int) -> Element:
    """A letter stands west of its row, and a number at the south-east end of its diagonal."""
    marks = []
    for line in range(-radius, radius + 1):
        x, y = _centre_of(max(-radius, -radius - line) - 0.72, line)
        marks.append(svg.text(row_name(line), x, y + 4))
        x, y = _centre_of(line, min(radius, radius - line) + 0.8)
        marks.append(svg.text(diagonal_name(line), x, y + 4))
    return svg.group(*marks, fill="#bfe3c8", font_size=12, font_weight=600, text_anchor="middle")


def _glider(view: View, glider: Glider) -> Iterator[Element]:
    """A glider hides its cell, so a chip shows the tile that it stands on."""
    if glider.seat == view.turn:
        for r in (32, 26):
            yield svg.shape("circle", r=r, fill=MOONLIGHT, opacity=0.2)
    yield pieces.glider(glider.seat, view.in_torpor(glider.seat))
    if underneath := view.tile_at(glider.at):
        yield svg.at(13, 15, pieces.chip(underneath))


def _moves_by_cell(moves: Sequence[AnyMove]) -> dict[Cell, list[int]]:
    """From the south up, so that no target's outline crosses the name of the one above it."""
    indexes: dict[Cell, list[int]] = defaultdict(list)
    for index, move in enumerate(moves):
        match move:
            case Place(cell) | Jump(cell):
                indexes[cell].append(index)
    return {cell: indexes[cell] for cell in sorted(indexes, key=attrgetter("r"), reverse=True)}


def _target(cell: Cell, indexes: Sequence[int], named: bool) -> Element:
    name = _name_tag(cell) if named else svg.title(cell_name(cell))
    glow = svg.group(_hexagon(GOLD, GOLD, width=2.6), fill_opacity=0.1)
    return svg.target(indexes, _on(cell, glow, name))


def _trail(start: Cell, end: Cell) -> Element:
    """Dots from the glider to the near edge of the cell that it may reach."""
    short = 0.5 / distance(start, end)
    edge = _centre_of(end.q - (end.q - start.q) * short, end.r - (end.r - start.r) * short)
    return svg.shape(
        "polyline",
        points=svg.points([edge, _centre_of(start.q, start.r)]),
        stroke=GOLD,
        stroke_width=2.6,
        stroke_dasharray="0.1 5.5",
        stroke_linecap="round",
    )


def _name_tag(cell: Cell) -> Element:
    return svg.group(
        svg.shape("rect", x=-10.5, y=13, width=21, height=13, rx=6.5, fill=GOLD),
        svg.text(
            cell_name(cell), y=23.5, font_size=11.5, font_weight=700, text_anchor="middle", fill=INK
        ),
    )
