"""What lies above and below the board. Each panel comes with its height."""

from math import ceil
from textwrap import wrap
from typing import NamedTuple
from xml.etree.ElementTree import Element

from games.kit import Voice, svg
from games.ursuppe.components import FINISH_ZONE, LADDER_LENGTH
from games.ursuppe.genes import CARDS, Gene
from games.ursuppe.picture import art
from games.ursuppe.picture.art import MARGIN, box, write
from games.ursuppe.picture.focus import Targets
from games.ursuppe.rules.defects import Repaying
from games.ursuppe.view import PlayerView, View
from games.ursuppe.words import names
from games.ursuppe.words.prompts import question

_INNER = art.WIDTH - 2 * MARGIN
_RIGHT = art.WIDTH - MARGIN


class Panel(NamedTuple):
    height: float
    drawing: Element


def banner(view: View, say: Voice) -> Panel:
    """Who decides what; or, at the end, who has won."""
    if view.pending:
        seat, sentence = view.pending.seat, question(view, say)
    else:
        winner = max(view.players, key=lambda player: player.ladder or 0)
        seat, sentence = winner.seat, say("Wins on ladder space {space}.", space=winner.ladder)
    lines = wrap(sentence, 54)
    top = 45 - 7.5 * len(lines) + 3.5
    drawing = svg.group(
        box(MARGIN, 0, _INNER, 60, art.FOAM, rx=10),
        write(say(names.PHASES[view.phase]), _RIGHT - 10, 17, 11, art.RAISED, "end"),
        svg.status(
            svg.at(MARGIN + 17, 17, art.blob(seat, 8.5)),
            write(svg.fitted(say.name(seat), 14), MARGIN + 33, 17, 14, art.INK, bold=True),
            *(write(line, MARGIN + 10, top + 14 * n, 12, art.INK) for n, line in enumerate(lines)),
        ),
    )
    return Panel(60, drawing)


def ladder(view: View, targets: Targets) -> Panel:
    """Three rows, read like text. The finish zone is sandy, with square corners."""
    columns, high = 17, 22
    wide = _INNER / columns
    markers = {player.ladder: player.seat for player in view.players}
    rungs = []
    for space in range(1, LADDER_LENGTH + 1):
        row, column = divmod(space - 1, columns)
        fill, ink, rx = (art.SAND, art.INK, 0) if space >= FINISH_ZONE else (art.PANEL, art.MIST, 7)
        rung = [box(1, 1, wide - 2, high - 2, fill, rx)]
        if space in markers:
            outline = art.INK if space >= FINISH_ZONE else art.FOAM
            rung.append(svg.at(wide / 2, high / 2, art.token(markers[space], 10, space, outline)))
        else:
            rung.append(write(str(space), wide / 2, high / 2, fill=ink, anchor="middle"))
        if space in targets:
            rung.append(art.hint(targets[space], 1, 1, wide - 2, high - 2))
        rungs.append(svg.at(MARGIN + column * wide, row * high, *rung))
    return Panel(3 * high, svg.group(*rungs))


def player_panel(view: View, player: PlayerView, targets: Targets, say: Voice) -> Panel:
    to_act = view.pending is not None and view.pending.seat == player.seat
    returnable = targets if to_act and isinstance(view.pending, Repaying) else {}
    wide, high = (_INNER - 8) / 3, 22
    height = 28 + high * ceil(len(player.genes) / 3) + (2 if player.genes else 0)
    chips = []
    for index, gene in enumerate(player.genes):
        row, column = divmod(index, 3)
        chip = [
            _tooltip(gene, say),
            box(1, 0, wide - 2, high - 3, _card_colour(gene), rx=5),
            _card_name(gene, wide / 2, (high - 3) / 2, "middle", say),
        ]
        if gene in returnable:
            chip.append(art.hint(returnable[gene], 1, 0, wide - 2, high - 3))
        chips.append(svg.at(MARGIN + 4 + column * wide, 28 + row * high, *chip))
    drawing = svg.group(
        box(MARGIN, 0, _INNER, height, art.PANEL, rx=8, stroke=art.FOAM if to_act else None),
        svg.at(MARGIN + 15, 14, art.blob(player.seat, 8, art.FOAM)),
        write(say(names.COLOURS[player.seat]), MARGIN + 29, 14, fill=art.MIST),
        write(svg.fitted(say.name(player.seat), 10), MARGIN + 69, 14, 12, bold=True),
        write(say("{bp} BP", bp=player.bp), _RIGHT - 126, 14, 12, anchor="end", bold=True),
        write(say("{mp} MP", mp=player.mp), _RIGHT - 78, 14, 11, art.MIST, "end"),
        write(str(player.ladder or "–"), _RIGHT - 38, 14, 14, anchor="end", bold=True),
        write(f"+{player.advance}", _RIGHT - 34, 14, 11, art.MIST),
        *chips,
    )
    return Panel(height, drawing)


def pool(view: View, targets: Targets, say: Voice) -> Panel:
    """The genes on sale, with the price on a coin. A second copy peeps out from behind."""
    on_sale = [gene for gene in CARDS if gene in view.pool]
    wide, high = _INNER / 2, 26
    cards = []
    for index, gene in enumerate(on_sale):
        row, column = divmod(index, 2)
        card = [_tooltip(gene, say)]
        if view.pool.count(gene) > 1:
            card.append(box(4, 2.5, wide - 6, 21, art.MIST, rx=5))
        card += [
            box(1, 0, wide - 6, 21, _card_colour(gene), rx=5, stroke=art.DEEP),
            svg.shape("circle", cx=12, cy=10.5, r=8, fill=art.DEEP),
            write(str(CARDS[gene].price), 12, 10.5, 11, anchor="middle", bold=True),
            _card_name(gene, 24, 10.5, "start", say),
            write(say("{mp} MP", mp=CARDS[gene].mp), wide - 9, 10.5, fill=art.RAISED, anchor="end"),
        ]
        if gene in targets:
            card.append(art.hint(targets[gene], 1, 0, wide - 6, 21))
        cards.append(svg.at(MARGIN + column * wide, 22 + row * high, *card))
    heading = write(say("Gene pool, with prices in BP"), MARGIN + 2, 10, 11, art.MIST)
    return Panel(20 + high * ceil(len(on_sale) / 2), svg.group(heading, *cards))


def _card_colour(gene: Gene) -> str:
    return "#e3d5f7" if CARDS[gene].predecessors else art.WATER


def _card_name(gene: Gene, x: float, y: float, anchor: str, say: Voice) -> Element:
    is_advanced = bool(CARDS[gene].predecessors)
    return write(names.gene(gene, say), x, y, fill=art.INK, anchor=anchor, bold=is_advanced)


def _tooltip(gene: Gene, say: Voice) -> Element:
    name, ability = names.gene(gene, say), names.ability(gene, say)
    return svg.title(
        say("{gene} ({mp} MP): {ability}", gene=name, mp=CARDS[gene].mp, ability=ability)
    )
