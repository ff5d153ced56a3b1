"""Whose turn it is, and how each player stands."""

from xml.etree.ElementTree import Element

from games.corgis.picture import art
from games.corgis.picture.parts import MARGIN, WIDTH, Targets, panel, printed
from games.corgis.view import PlayerView, View
from games.kit import Voice, svg

_BANNER = 28
_WIDE, _TALL = 203, 40
_GAP = 4


def height(view: View) -> int:
    return _BANNER + (len(view.players) + 1) // 2 * (_TALL + _GAP) + 2


def status(view: View, say: Voice) -> str:
    if view.winner is None:
        return say("{who} is to play.", who=svg.fitted(say.name(view.active), 9))
    who, score = svg.fitted(say.name(view.winner), 9), view.players[view.winner].score
    return say("{who} wins with {score} hugs!", who=who, score=score)


def players(view: View, targets: Targets, say: Voice) -> list[Element]:
    news, goal = status(view, say), say("First to {target} hugs", target=view.target)
    return [
        svg.status(printed(news, 8, 19, 280, size=14, bold=True, fill=art.PAPER, anchor="start")),
        printed(goal, WIDTH - 8, 19, 118, fill=art.PAPER, anchor="end"),
        *(
            svg.at(
                MARGIN + player.seat % 2 * (_WIDE + _GAP),
                _BANNER + player.seat // 2 * (_TALL + _GAP),
                *_player(view, player, say),
                *targets.over(("player", player.seat), _WIDE, _TALL),
            )
            for player in view.players
        ),
    ]


def _player(view: View, player: PlayerView, say: Voice) -> list[Element]:
    marked = player.seat == (view.active if view.winner is None else view.winner)
    name = svg.fitted(say.name(player.seat), 9)
    cards = say.count("{n} card", "{n} cards", player.hand_size)
    plate = [
        panel(_WIDE, _TALL, art.PAPER if marked else "#d5dfc4"),
        svg.at(25, 20, art.corgi(player.seat)),
        printed(name, 48, 16, 116, size=12, bold=True, anchor="start"),
        printed(cards, 48, 33, 54, anchor="start"),
        *(svg.at(110 + 12 * n, 29, art.poop(), scale=0.75) for n in range(player.poops)),
        svg.at(_WIDE - 18, 20, art.heart(player.score), scale=1.35),
    ]
    if marked:
        plate.append(art.fill("M2 14 10 20 2 26Z", art.INK))
    if player.dogs:
        plate.append(svg.at(150, 29, art.dog(), scale=0.65))
        plate.append(printed(str(player.dogs), 164, 34, 10, bold=True))
    return plate
