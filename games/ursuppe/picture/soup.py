"""The board: spaces with their cubes and amoebas, the island, and what lies round the rim."""

from math import atan2, ceil, degrees
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.ursuppe.board import ISLAND, SPACES, Direction, Space
from games.ursuppe.picture import art
from games.ursuppe.picture.art import box, write
from games.ursuppe.picture.focus import Focus, Targets, focus_of
from games.ursuppe.soup import Amoeba, AmoebaId
from games.ursuppe.view import View
from games.ursuppe.words import names

_LEFT, _TOP = 17, 14
_PITCH_X, _PITCH_Y = 75.5, 82
_WIDE, _HIGH = 73, 79.5
HEIGHT = _TOP + 5 * _PITCH_Y

_WATER_HEIGHT = 52  # of the part of a space where amoebas swim
# Up to how many amoebas, in how many columns, and with what radius.
_CROWDS = ((1, 1, 17), (2, 2, 14), (4, 2, 11), (6, 3, 10), (12, 4, 7.5), (20, 5, 6), (28, 7, 4.5))
_BEARINGS = {Direction.EAST: 0, Direction.SOUTH: 90, Direction.WEST: 180, Direction.NORTH: 270}


def soup(view: View, targets: Targets, say: Voice) -> Element:
    focus = focus_of(view)
    return svg.group(
        *_coordinates(),
        *(_on(space, *_space(view, space, focus, space in targets)) for space in SPACES),
        _on(ISLAND, *_island(view.environment.drift)),
        _on(Space(0, 0), *_round(view, say)),
        _on(Space(2, 0), *_environment(view, say)),
        _on(Space(4, 4), *_supply(view, say)),
        *_crossing(focus),
        *(
            _on(space, art.hint(targets[space], 0, 0, _WIDE, _HIGH, rx=10))
            for space in SPACES
            if space in targets
        ),
    )


def _corner(x: float, y: float) -> tuple[float, float]:
    return _LEFT + x * _PITCH_X, _TOP + y * _PITCH_Y


def _on(space: Space, *shapes: Element) -> Element:
    return svg.at(*_corner(space.x, space.y), *shapes)


def _coordinates() -> list[Element]:
    marks = []
    for index, column in enumerate(names.COLUMNS):
        x, y = _corner(index, index)
        marks.append(write(column, x + _WIDE / 2, 6, 11, art.MIST, "middle", bold=True))
        marks.append(write(str(index + 1), 9, y + _HIGH / 2, 11, art.MIST, "middle", bold=True))
    return marks


def _space(view: View, space: Space, focus: Focus, is_target: bool) -> list[Element]:
    piles = art.cube_piles(view.cubes_at(space), len(view.players), empty="#8fb0ad")
    swimmers = [
        (AmoebaId(player.seat, amoeba.number), amoeba)
        for player in view.players
        for amoeba in player.amoebas
        if amoeba.at == space
    ]
    return [
        box(0, 0, _WIDE, _HIGH, art.HINT_WASH if is_target else art.WATER, rx=10),
        svg.at(_WIDE / 2, _HIGH - 14.5, piles),
        *(_crowd(swimmers, focus) if swimmers else [_ripples()]),
    ]


def _ripples() -> Element:
    waves = "M17 24q5-5 10 0t10 0t10 0M27 35q5-5 10 0t10 0t10 0"
    return svg.shape(
        "path", d=waves, fill="none", stroke="#b4d9d4", stroke_width=2, stroke_linecap="round"
    )


def _crowd(swimmers: list[tuple[AmoebaId, Amoeba]], focus: Focus) -> list[Element]:
    """Amoebas shrink and close ranks as their space fills, so that every number can be read."""
    columns, radius = next(crowd[1:] for crowd in _CROWDS if len(swimmers) <= crowd[0])
    rows = ceil(len(swimmers) / columns)
    drawn = []
    for index, (which, amoeba) in enumerate(swimmers):
        row, column = divmod(index, columns)
        in_row = min(columns, len(swimmers) - row * columns)
        x = _WIDE / 2 + (column - (in_row - 1) / 2) * (_WIDE - 3) / columns
        y = 2 + (row + 0.5) * _WATER_HEIGHT / rows
        body = art.token(which.seat, radius, amoeba.number)
        drawn.append(svg.at(x, y, *_halo(which, radius, focus), body, *_wounds(amoeba, radius)))
    return drawn


def _halo(which: AmoebaId, radius: float, focus: Focus) -> list[Element]:
    """A full ring for the amoeba being decided on, and a broken one for both sides of an attack."""
    halo = []
    reach = radius * 1.2 + 2
    if which == focus.amoeba:
        halo.append(svg.shape("circle", r=reach, fill="#ffcf7d", stroke=art.INK, stroke_width=1.2))
    if focus.attack and which in (focus.attack.attacker, focus.attack.target):
        ring = svg.shape(
            "circle",
            r=reach,
            fill="none",
            stroke=art.DANGER,
            stroke_width=3,
            stroke_dasharray="4 3",
        )
        halo.append(ring)
    return halo


def _wounds(amoeba: Amoeba, radius: float) -> list[Element]:
    """A black bead for each damage point."""
    size = radius * 0.28
    return [
        svg.shape(
            "circle",
            cx=max(radius * 0.85, 4.8),
            cy=radius * 0.75 - bead * size * 2.2,
            r=size,
            fill=art.INK,
            stroke=art.FOAM,
            stroke_width=size / 4,
        )
        for bead in range(amoeba.damage)
    ]


def _crossing(focus: Focus) -> list[Element]:
    if not focus.crossing:
        return []
    origin, to = focus.crossing.origin, focus.crossing.to
    x, y = _corner((origin.x + to.x) / 2, (origin.y + to.y) / 2)
    arrow = art.arrow(degrees(atan2(to.y - origin.y, to.x - origin.x)), art.HINT, art.INK)
    # Off centre, to keep clear of the amoebas and the cubes.
    aside = 24 if origin.x == to.x else 0
    return [svg.at(x + _WIDE / 2 + aside, y + _HIGH / 2 + 8, arrow, scale=0.7)]


def _current(drift: Direction | None, colour: str) -> Element:
    if drift:
        return art.arrow(_BEARINGS[drift], colour)
    return svg.shape("circle", r=8, fill="none", stroke=colour, stroke_width=4)


def _island(drift: Direction | None) -> list[Element]:
    shore = "M9 30C8 14 24 5 39 8S68 12 67 33S72 62 55 70S28 76 16 66S10 44 9 30Z"
    grass = "M17 33C17 21 28 15 39 17S59 20 59 35S61 57 50 62S31 66 23 59S17 44 17 33Z"
    return [
        svg.shape("path", d=shore, fill=art.SAND, stroke=art.RAISED, stroke_width=5),
        svg.shape("path", d=grass, fill="#c9b574"),
        svg.at(38, 40, _current(drift, art.INK), scale=1.1),
    ]


def _round(view: View, say: Voice) -> list[Element]:
    middle = _WIDE / 2
    return [
        write(say("Round"), middle, 22, 11, art.MIST, "middle"),
        write(str(view.round or "–"), middle, 47, 28, anchor="middle", bold=True),
    ]


def _environment(view: View, say: Voice) -> list[Element]:
    card = view.environment
    first, second, third = (_WIDE / 2 + 2 + index * (_PITCH_X - 2) for index in range(3))
    heading = say(names.COMPASS[card.drift]) if card.drift else say("Calm")
    return [
        box(4, 2, 3 * _PITCH_X - 7, _HIGH - 8, art.PANEL, rx=10),
        write(say("Current"), first + 2, 15, 11, art.MIST, "middle"),
        svg.at(first + 2, 39, _current(card.drift, art.FOAM)),
        write(heading, first + 2, 62, 11, anchor="middle"),
        write(say("Ozone"), second, 15, 11, art.MIST, "middle"),
        write(str(card.ozone), second, 44, 28, anchor="middle", bold=True),
        write(say("Deck"), third, 15, 11, art.MIST, "middle"),
        box(third - 11, 26, 28, 38, art.DEEP, rx=4, stroke=art.MIST),
        box(third - 15, 29, 28, 38, art.RAISED, rx=4, stroke=art.MIST),
        write(str(view.deck_size), third - 1, 48, 15, anchor="middle", bold=True),
    ]


def _supply(view: View, say: Voice) -> list[Element]:
    return [
        write(say("Supply"), _WIDE / 2, _HIGH - 38, 11, art.MIST, "middle"),
        svg.at(_WIDE / 2, _HIGH - 14.5, art.cube_piles(view.supply, len(view.players), art.MIST)),
    ]
