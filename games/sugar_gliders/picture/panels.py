"""What is written round the tree: whose turn it is, torpor, and each player's card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.sugar_gliders.moves import AnyMove, Torpor
from games.sugar_gliders.picture import pieces
from games.sugar_gliders.picture.scenery import GOLD, HORIZON, INK, MOONLIGHT, WIDTH
from games.sugar_gliders.state import Phase
from games.sugar_gliders.view import Glider, View

GAP = 8
CARD_WIDTH = (WIDTH - 3 * GAP) // 2
CARD_HEIGHT = 62
CARDS_TOP = HORIZON + GAP
MUTED = "#a9c4bd"


def bottom(view: View) -> int:
    return CARDS_TOP + ceil(len(view.gliders) / 2) * (CARD_HEIGHT + GAP)


def headline(view: View, say: Voice) -> str:
    if view.turn is not None:
        return say("{who} to play", who=svg.fitted(say.name(view.turn), ems=11))
    best = max(glider.score for glider in view.gliders)
    first, *tied = (glider.seat for glider in view.gliders if glider.score == best)
    if tied:
        return say("A tie: play again!")
    return say("{who} wins!", who=svg.fitted(say.name(first), ems=11))


def panels(view: View, moves: Sequence[AnyMove], say: Voice) -> Element:
    return svg.group(
        svg.status(svg.text(headline(view, say), 16, 28, font_size=17, font_weight=700)),
        *_torpor(view, moves, say),
        *(_card(view, glider, say) for glider in view.gliders),
        fill=MOONLIGHT,
    )


def _torpor(view: View, moves: Sequence[AnyMove], say: Voice) -> Iterator[Element]:
    """How near the game is to its end, and a button, since torpor has no cell to point at."""
    if view.phase is Phase.PLAY:
        streak = say("In torpor: {n}/{players}", n=view.torpor_streak, players=len(view.gliders))
        yield svg.text(streak, 14, HORIZON - 17, font_size=12.5)
    if Torpor() in moves:
        button = svg.at(
            WIDTH - 58,
            HORIZON - 23,
            svg.shape("rect", x=-48, y=-15, width=96, height=30, rx=15, fill=GOLD),
            svg.text(
                say("Torpor"), y=5, font_size=14, font_weight=700, text_anchor="middle", fill=INK
            ),
        )
        yield svg.target([moves.index(Torpor())], button)


def _card(view: View, glider: Glider, say: Voice) -> Element:
    row, column = divmod(glider.seat, 2)
    active = glider.seat == view.turn
    return svg.at(
        GAP + column * (CARD_WIDTH + GAP),
        CARDS_TOP + row * (CARD_HEIGHT + GAP),
        svg.shape(
            "rect",
            width=CARD_WIDTH,
            height=CARD_HEIGHT,
            rx=10,
            fill="#1d4443",
            stroke=GOLD if active else None,
            stroke_width=2,
        ),
        svg.at(22, 20, pieces.glider(glider.seat, view.in_torpor(glider.seat)), scale=0.68),
        svg.text(svg.fitted(say.name(glider.seat), ems=8), 43, 25, font_size=14, font_weight=600),
        svg.text(
            str(glider.score), CARD_WIDTH - 10, 27, font_size=20, font_weight=700, text_anchor="end"
        ),
        *_reserve(glider.reserve, say),
    )


def _reserve(reserve: Sequence[int], say: Voice) -> Iterator[Element]:
    if not reserve:
        yield svg.text(say("Empty reserve"), 10, 52, font_size=12, fill=MUTED)
    for place, (value, count) in enumerate(Counter(reserve).items()):
        times = svg.text(f"×{count}", 8.5, 4, font_size=11.5, letter_spacing=-0.8)
        yield svg.at(15 + place * 38, 48, pieces.chip(value), times)
