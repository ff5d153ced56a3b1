"""The places, with their corgis, inside the ring of Activities."""

from itertools import accumulate
from xml.etree.ElementTree import Element

from games.corgis.components.places import PLACES
from games.corgis.layout import BASKET_CELL, REACH, Cell, Slot, coordinates
from games.corgis.picture import art
from games.corgis.picture.parts import MARGIN, Targets, panel, printed, spread, two_lines
from games.corgis.view import ActivityView, PlaceView, View
from games.corgis.words.terms import activity_name, caption, place_name
from games.kit import Voice, svg

_GAP = 4
_WIDTHS = (74, 82, 82, 82, 74)
_HEIGHTS = (72, 108, 108, 108, 72)
_LEFTS = tuple(accumulate((width + _GAP for width in _WIDTHS), initial=MARGIN))
_TOPS = tuple(accumulate((height + _GAP for height in _HEIGHTS), initial=0))
HEIGHT = _TOPS[-1]


def board(view: View, targets: Targets, say: Voice) -> list[Element]:
    """The Activities that the active corgi reaches are lit and underlined."""
    in_reach = REACH[view.players[view.active].cell]
    return [
        *(
            _laid(it.slot, _activity(it, it.slot in in_reach, say), targets)
            for it in view.activities
        ),
        *(_laid(place.cell, _place(view, place, say), targets) for place in view.places),
    ]


def _size(square: Cell | Slot) -> tuple[int, int]:
    column, row = coordinates(square)
    return _WIDTHS[column], _HEIGHTS[row]


def _laid(square: Cell | Slot, face: list[Element], targets: Targets) -> Element:
    column, row = coordinates(square)
    name = printed(square, 5, 14, 20, fill=art.FAINT, anchor="start")
    hint = targets.over(("square", square), *_size(square))
    return svg.at(_LEFTS[column], _TOPS[row], *face, name, *hint)


def _activity(activity: ActivityView, in_reach: bool, say: Voice) -> list[Element]:
    width, height = _size(activity.slot)
    middle, name = width / 2, activity_name(activity.activity, say)
    tall = height > _HEIGHTS[0]
    face = [
        svg.title(name),
        panel(width, height, art.PAPER if in_reach else "#d5dfc4"),
        svg.at(width - 13, 12, art.heart(activity.hugs), scale=0.95),
        *two_lines(name, middle, 40 if tall else 34, width - 5),
    ]
    needs = activity.needs
    rows = [needs[:-2], needs[-2:]] if tall and len(needs) > 3 else [needs]
    top = 80 - 11 * (len(rows) - 1) if tall else 57
    for row, actions in enumerate(rows):
        across = min(21, (width - 4) / len(actions))
        for x, action in zip(spread(len(actions), across, width), actions, strict=True):
            face.append(svg.at(middle + x, top + 21 * row, art.action(action), scale=across / 21))
    if in_reach:
        face.append(art.line(f"M8 {height - 1.5}H{width - 8}", "#c9731a", 3))
    if activity.poop is not None:
        face += [
            svg.at(middle - 9, 11, art.poop()),
            svg.at(middle + 4, 12, art.badge(activity.poop)),
        ]
    return face


def _place(view: View, place: PlaceView, say: Voice) -> list[Element]:
    width, height = _size(place.cell)
    middle, name = width / 2, place_name(place.place, say)
    face = [
        svg.title(_both_faces(place, say)),
        panel(width, height, art.place_colour(place.place)),
        svg.at(middle, 17, art.scene(place.place)),
        printed(name, middle, 41, width - 6, bold=True),
        *two_lines(caption(place.effect, say), middle, 57, width - 6),
    ]
    if place.face == "verso" and place.cell != BASKET_CELL:
        face.append(art.line(f"M{width - 18} 1V18H{width - 1}Z", art.FAINT, 1, art.PAPER))
    visitors = [art.cat()] if place.cat else []
    visitors += [art.dog()] if place.dog else []
    visitors += [art.corgi(player.seat) for player in view.players if player.cell == place.cell]
    # Laid from the right, so that in a crowd each number stays on top of the next head.
    for x, visitor in reversed([*zip(spread(len(visitors), 33, 50), visitors, strict=True)]):
        face.append(svg.at(middle + x - 2, 88, visitor))
    return face


def _both_faces(place: PlaceView, say: Voice) -> str:
    if place.cell == BASKET_CELL:
        return caption(place.effect, say)
    faces = PLACES[place.place]
    return say(
        "{effect}. Other face: {other}.",
        effect=caption(place.effect, say),
        other=caption(faces.verso if place.face == "recto" else faces.recto, say),
    )
