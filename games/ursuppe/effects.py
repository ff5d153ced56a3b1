"""What happened, for animation and narration. Everyone is told everything."""

from enum import StrEnum
from typing import TypeAlias

from games.kit import Effect, Seat
from games.ursuppe.board import Direction, Space
from games.ursuppe.components import Environment
from games.ursuppe.cubes import Cubes
from games.ursuppe.genes import Gene
from games.ursuppe.soup import AmoebaId, Phase


class Propulsion(StrEnum):
    """Why an amoeba takes a step. `speed` is the second step of a move or an escape."""

    DRIFT = "drift"
    MOVE = "move"
    ESCAPE = "escape"
    SPEED = "speed"


class Harm(StrEnum):
    """What hurt or killed an amoeba."""

    HUNGER = "hunger"
    ATTACK = "attack"


class PhaseBegan(Effect, frozen=True):
    """One of a round's six phases began."""

    round: int
    phase: Phase


class EnvironmentRevealed(Effect, frozen=True):
    """A new environment card was turned."""

    environment: Environment


class DiceRolled(Effect, frozen=True):
    """A roll for the start spaces, for a direction, or in a fight."""

    seat: Seat
    dice: tuple[int, ...]


class LadderPicked(Effect, frozen=True):
    """A marker went on its start space."""

    seat: Seat
    space: int


class AmoebaPlaced(Effect, frozen=True):
    """An amoeba came onto the board, for `cost` BP."""

    amoeba: AmoebaId
    at: Space
    damage: int
    cost: int


class SetOff(Effect, frozen=True):
    """An amoeba began a step, for `cost` BP. It ends in `stepped` or `stayed`."""

    amoeba: AmoebaId
    by: Propulsion
    cost: int


class Held(Effect, frozen=True):
    """An amoeba kept its place by Holding."""

    amoeba: AmoebaId
    at: Space


class Steered(Effect, frozen=True):
    """An amoeba's owner picked its direction. Null is to stay."""

    amoeba: AmoebaId
    direction: Direction | None


class CubesGrabbed(Effect, frozen=True):
    """An amoeba will take these cubes along. They move in `stepped`."""

    amoeba: AmoebaId
    cubes: Cubes


class LatchedOn(Effect, frozen=True):
    """An amoeba will follow `leader`. It moves in `stepped`."""

    amoeba: AmoebaId
    leader: AmoebaId


class Stepped(Effect, frozen=True):
    """An amoeba reached the next space, with the cubes that it carried and its followers."""

    amoeba: AmoebaId
    origin: Space
    to: Space
    cubes: Cubes
    followers: tuple[AmoebaId, ...]


class Stayed(Effect, frozen=True):
    """A step went nowhere. `blocked` is the direction in which the rim or the island stopped it."""

    amoeba: AmoebaId
    at: Space
    blocked: Direction | None


class Fed(Effect, frozen=True):
    """An amoeba ate and excreted. With Parasitism, the seat `host` paid 1 BP."""

    amoeba: AmoebaId
    at: Space
    eaten: Cubes
    excreted: Cubes
    host: Seat | None


class Damaged(Effect, frozen=True):
    """An amoeba took a damage point, and now has `damage`."""

    amoeba: AmoebaId
    by: Harm
    damage: int


class Died(Effect, frozen=True):
    """An amoeba left the board, and its space got `cubes` from the supply."""

    amoeba: AmoebaId
    at: Space
    by: Harm
    cubes: Cubes


class Attacked(Effect, frozen=True):
    """An attack was declared, for `cost` BP. A retry by Persistence costs 0."""

    attacker: AmoebaId
    target: AmoebaId
    at: Space
    cost: int


class Defended(Effect, frozen=True):
    """An amoeba forced a fight, for `cost` BP. A second fight by Persistence costs 0."""

    amoeba: AmoebaId
    cost: int


class AttackFailed(Effect, frozen=True):
    """The target got away, or won the fight."""

    attacker: AmoebaId
    target: AmoebaId


class DefectFound(Effect, frozen=True):
    """A player's mutation points exceed the ozone by `debt`."""

    seat: Seat
    debt: int


class GeneReturned(Effect, frozen=True):
    """A gene went back to the pool, which leaves `debt` to pay."""

    seat: Seat
    gene: Gene
    debt: int


class DebtPaid(Effect, frozen=True):
    """The rest of a debt was paid in BP."""

    seat: Seat
    bp: int


class GeneBought(Effect, frozen=True):
    """A gene was bought for `cost` BP. Its predecessor `handed_in` went back to the pool."""

    seat: Seat
    gene: Gene
    cost: int
    handed_in: Gene | None


class IncomeTaken(Effect, frozen=True):
    """A player's turn of cell division began with new BP."""

    seat: Seat
    bp: int


class Scored(Effect, frozen=True):
    """A marker climbed the ladder by its points, skipping occupied spaces."""

    seat: Seat
    amoeba_points: int
    gene_points: int
    origin: int
    to: int


class Passed(Effect, frozen=True):
    """A player who had a choice declined it."""

    seat: Seat


class GameEnded(Effect, frozen=True):
    """The game is over, and the furthest marker has won."""

    winner: Seat


AnyEffect: TypeAlias = (
    PhaseBegan
    | EnvironmentRevealed
    | DiceRolled
    | LadderPicked
    | AmoebaPlaced
    | SetOff
    | Held
    | Steered
    | CubesGrabbed
    | LatchedOn
    | Stepped
    | Stayed
    | Fed
    | Damaged
    | Died
    | Attacked
    | Defended
    | AttackFailed
    | DefectFound
    | GeneReturned
    | DebtPaid
    | GeneBought
    | IncomeTaken
    | Scored
    | Passed
    | GameEnded
)
