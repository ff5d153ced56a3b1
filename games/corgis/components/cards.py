"""The Action cards. How many there are of each is our design."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from games.corgis.components.names import Name
from games.kit import phrase


class Action(StrEnum):
    """What a corgi does. Activities ask for actions."""

    WADDLE = auto()
    FART = auto()
    JUDGE = auto()
    MARK = auto()
    BARK = auto()
    SNIFF = auto()


class Card(StrEnum):
    """An Action card: its action, letter and move value. Copies cannot be told apart."""

    BARK_C1 = "bark-C1"
    BARK_C2 = "bark-C2"
    BARK_S1 = "bark-S1"
    BARK_S2 = "bark-S2"
    FART_C1 = "fart-C1"
    FART_C2 = "fart-C2"
    FART_S1 = "fart-S1"
    FART_S2 = "fart-S2"
    JUDGE_C1 = "judge-C1"
    JUDGE_C2 = "judge-C2"
    JUDGE_S1 = "judge-S1"
    JUDGE_S2 = "judge-S2"
    MARK_C1 = "mark-C1"
    MARK_C2 = "mark-C2"
    MARK_S1 = "mark-S1"
    MARK_S2 = "mark-S2"
    SNIFF_C1 = "sniff-C1"
    SNIFF_C2 = "sniff-C2"
    SNIFF_S1 = "sniff-S1"
    SNIFF_S2 = "sniff-S2"
    WADDLE_C1 = "waddle-C1"
    WADDLE_C2 = "waddle-C2"
    WADDLE_S1 = "waddle-S1"
    WADDLE_S2 = "waddle-S2"


class CardFace(Struct, frozen=True):
    """What an Action card shows, and how many copies the game has."""

    id: Card
    action: Action
    name: Name
    letter: Literal["S", "C"]
    value: int
    copies: int


ACTION_NAMES = {
    Action.WADDLE: Name(phrase("Waddle"), "Se dandiner"),
    Action.FART: Name(phrase("Fart"), "Péter"),
    Action.JUDGE: Name(phrase("Judge"), "Juger"),
    Action.MARK: Name(phrase("Mark territory"), "Marquer son territoire"),
    Action.BARK: Name(phrase("Bark"), "Aboyer"),
    Action.SNIFF: Name(phrase("Sniff"), "Renifler"),
}

_COPIES: dict[tuple[Literal["S", "C"], int], int] = {
    ("S", 1): 3,
    ("S", 2): 2,
    ("C", 1): 3,
    ("C", 2): 2,
}

_FACES = (
    CardFace(Card(f"{action}-{letter}{value}"), action, name, letter, value, copies)
    for action, name in ACTION_NAMES.items()
    for (letter, value), copies in _COPIES.items()
)

FACES = {face.id: face for face in _FACES}
ALL_CARDS = tuple(sorted(card for card, face in FACES.items() for _ in range(face.copies)))
