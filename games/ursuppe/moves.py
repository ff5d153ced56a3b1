"""What a player can decide. The game has no secrets, so every move is public."""

from typing import TypeAlias

from games.kit import Move, Seat
from games.ursuppe.board import Direction, Space
from games.ursuppe.cubes import Cubes
from games.ursuppe.genes import Gene
from games.ursuppe.soup import AmoebaId


class OpenMove(Move, frozen=True):
    public = True


class PickLadder(OpenMove, frozen=True):
    """Put your marker on a free start space of the ladder."""

    space: int


class Place(OpenMove, frozen=True):
    """Put a spare amoeba on the board, in the set-up or by cell division."""

    number: int
    at: Space


class Drift(OpenMove, frozen=True):
    """Let the amoeba go one space with the current."""


class Swim(OpenMove, frozen=True, tag="move"):
    """Pay for a move and roll for its direction; or take the free second step of Speed."""


class Hold(OpenMove, frozen=True):
    """Keep the amoeba where it is, by Holding."""


class Steer(OpenMove, frozen=True):
    """Pick one of the directions on offer. Null is to stay."""

    direction: Direction | None = None


class Carry(OpenMove, frozen=True):
    """Take these cubes along, by Tentacle."""

    cubes: Cubes


class Follow(OpenMove, frozen=True):
    """Go along with the amoeba that is leaving, by Holding."""


class Eat(OpenMove, frozen=True):
    """Eat these cubes. With Parasitism, `host` is the seat that pays 1 BP for a cube left out."""

    cubes: Cubes
    host: Seat | None = None


class Starve(OpenMove, frozen=True):
    """Go without a meal, and take one damage point."""


class Attack(OpenMove, frozen=True):
    """Pay 1 BP for your amoeba with this number to attack another on its space."""

    number: int
    target: AmoebaId


class Escape(OpenMove, frozen=True):
    """Answer an attack with a move."""


class Defend(OpenMove, frozen=True):
    """Answer an attack with a dice fight, for 1 BP."""


class Retry(OpenMove, frozen=True):
    """Attack the same target once more, for nothing, by Persistence."""


class ReturnGene(OpenMove, frozen=True):
    """Give a gene back to the pool, toward the debt of a gene defect."""

    gene: Gene


class PayRest(OpenMove, frozen=True):
    """Pay what is left of the debt in BP."""


class BuyGene(OpenMove, frozen=True):
    """Buy a gene from the pool. For an advanced gene, `hand_in` is the predecessor given up."""

    gene: Gene
    hand_in: Gene | None = None


class Pass(OpenMove, frozen=True):
    """Decline what is on offer, or stop buying or dividing."""


AnyMove: TypeAlias = (
    PickLadder
    | Place
    | Drift
    | Swim
    | Hold
    | Steer
    | Carry
    | Follow
    | Eat
    | Starve
    | Attack
    | Escape
    | Defend
    | Retry
    | ReturnGene
    | PayRest
    | BuyGene
    | Pass
)
