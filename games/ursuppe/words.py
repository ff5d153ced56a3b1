"""The game's sentences."""

from pathlib import Path

from games.kit import Seat, Voice, Words
from games.ursuppe.effects import AnyEffect
from games.ursuppe.moves import AnyMove
from games.ursuppe.view import View


def prompt(view: View, seat: Seat, say: Voice) -> str:
    return repr(view.pending)


def label(view: View, seat: Seat, move: AnyMove, say: Voice) -> str:
    return repr(move)


def narrate(effect: AnyEffect, say: Voice) -> str:
    return repr(effect)


def option(name: str, say: Voice) -> str:
    return name


WORDS = Words(
    locale=Path(__file__).parent / "locale",
    prompt=prompt,
    label=label,
    narrate=narrate,
    option=option,
)
