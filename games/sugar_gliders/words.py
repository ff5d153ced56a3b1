"""The game in sentences. French and Italian are in `locale/`."""

from pathlib import Path

from games.kit import Seat, Voice, Words, phrase
from games.sugar_gliders.components import FULL_GAME
from games.sugar_gliders.effects import (
    AnyEffect,
    GliderJumped,
    GliderPlaced,
    TileBanked,
    TilesLaid,
    TileSpent,
    TorporTaken,
)
from games.sugar_gliders.moves import AnyMove, Jump, Place, Torpor
from games.sugar_gliders.state import Phase
from games.sugar_gliders.tree import CENTRE, Cell, landings
from games.sugar_gliders.view import View

OPTIONS = {"short_game": phrase("Short game (2 players, smaller tree)")}


def row_name(r: int) -> str:
    return "abcdefghi"[r + FULL_GAME.radius]


def diagonal_name(q: int) -> str:
    return "123456789"[q + FULL_GAME.radius]


def cell_name(cell: Cell) -> str:
    """As the picture prints it. The centre is e5 on both sizes of tree."""
    return row_name(cell.r) + diagonal_name(cell.q)


def fruits(value: int, say: Voice) -> str:
    return say.count("{n} fruit", "{n} fruits", value)


def prompt(view: View, seat: Seat, say: Voice) -> str:
    who, glider = say.name(seat), view.gliders[seat]
    if view.phase is Phase.PLACE:
        return say("{who}: place your glider on a tile with 1 fruit.", who=who)
    assert glider.at is not None
    underneath = view.tile_at(glider.at)
    lengths = (underneath,) if underneath else glider.reserve
    if not lengths:
        return say("{who}: with no tile to spend, you can only take torpor.", who=who)
    if glider.at == CENTRE:
        return say("{who}: spend any tile to jump anywhere, or take torpor.", who=who)
    gliders = [other.at for other in view.gliders if other.at]
    if not any(landings(view.radius, glider.at, length, gliders) for length in lengths):
        return say("{who}: with nowhere to land, you can only take torpor.", who=who)
    if underneath:
        return say.count(
            "{who}: jump {n} cell, or take torpor.",
            "{who}: jump {n} cells, or take torpor.",
            underneath,
            who=who,
        )
    return say("{who}: spend a tile to jump that far, or take torpor.", who=who)


def label(view: View, seat: Seat, move: AnyMove, say: Voice) -> str:
    match move:
        case Place(at):
            return say("Start on {cell}", cell=cell_name(at))
        case Jump(to, spend):
            cell = _landing(view, to, say)
            if spend is None:
                return say("Jump to {cell}", cell=cell)
            return say("Spend {fruits}, jump to {cell}", fruits=fruits(spend, say), cell=cell)
        case Torpor():
            if underneath := view.tile_at(view.gliders[seat].at):
                return say("Take torpor and bank {fruits}", fruits=fruits(underneath, say))
            return say("Take torpor")


def _landing(view: View, cell: Cell, say: Voice) -> str:
    if value := view.tile_at(cell):
        return f"{cell_name(cell)} ({fruits(value, say)})"
    return f"{cell_name(cell)} ({say('centre') if cell == CENTRE else say('empty')})"


def narrate(effect: AnyEffect, say: Voice) -> str:
    match effect:
        case TilesLaid(tiles):
            return say("{count} fruit tiles are shuffled onto the tree.", count=len(tiles))
        case GliderPlaced(seat, at):
            return say("{who} starts on {cell}.", who=say.name(seat), cell=cell_name(at))
        case TileBanked(seat, value):
            return say("{who} banks {fruits}.", who=say.name(seat), fruits=fruits(value, say))
        case TileSpent(seat, value):
            return say("{who} spends {fruits}.", who=say.name(seat), fruits=fruits(value, say))
        case GliderJumped(seat, origin, to):
            return say(
                "{who} jumps from {origin} to {to}.",
                who=say.name(seat),
                origin=cell_name(origin),
                to=cell_name(to),
            )
        case TorporTaken(seat):
            return say("{who} takes torpor.", who=say.name(seat))


def option(name: str, say: Voice) -> str:
    return say(OPTIONS[name])


WORDS: Words[AnyMove, View] = Words(
    locale=Path(__file__).parent / "locale",
    prompt=prompt,
    label=label,
    narrate=narrate,
    option=option,
)
