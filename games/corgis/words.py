"""Corgis in words."""

from pathlib import Path

from msgspec import json

from games.corgis.moves import AnyMove
from games.corgis.view import View
from games.kit import Effect, Seat, Voice, Words


def prompt(view: View, seat: Seat, say: Voice) -> str:
    return say("{who} is to play.", who=say.name(seat))


def label(view: View, seat: Seat, move: AnyMove, say: Voice) -> str:
    return json.encode(move).decode()


def narrate(effect: Effect, say: Voice) -> str:
    return json.encode(effect).decode()


def option(name: str, say: Voice) -> str:
    return name


WORDS = Words(
    locale=Path(__file__).parent / "locale",
    prompt=prompt,
    label=label,
    narrate=narrate,
    option=option,
)
