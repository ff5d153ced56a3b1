"""Everything that lies on the table, and the questions that rules ask about it."""

from enum import StrEnum

from msgspec import Struct

from games.kit import Seat
from games.ursuppe.board import INDEX, Space
from games.ursuppe.components import ENVIRONMENTS, Environment
from games.ursuppe.cubes import Cubes
from games.ursuppe.genes import Genes


class Phase(StrEnum):
    """The six phases of a round, between `setup` and `over`."""

    SETUP = "setup"
    MOVE_AND_FEED = "move_and_feed"
    ENVIRONMENT = "environment"
    BUYING = "buying"
    DIVISION = "division"
    DEATHS = "deaths"
    SCORING = "scoring"
    OVER = "over"


class AmoebaId(Struct, frozen=True, forbid_unknown_fields=True):
    """An amoeba, by its owner and its number."""

    seat: Seat
    number: int


class Amoeba(Struct, frozen=True):
    """An amoeba on the board."""

    number: int
    at: Space
    damage: int


class OpenAttack(Struct, frozen=True):
    """An attack that is not yet decided, and the reactions that the target has used up.
    `is_retry` marks the second attempt that Persistence gives."""

    attacker: AmoebaId
    target: AmoebaId
    at: Space
    is_retry: bool
    escape_used: bool
    defense_used: bool


class Player(Struct, frozen=True):
    ladder: int  # 0 until a start space is picked
    bp: int
    genes: Genes = ()
    handed_in: Genes = ()  # for the advanced genes held, and so not to be bought again
    amoebas: tuple[Amoeba, ...] = ()  # those on the board, by number


class Soup(Struct, frozen=True):
    sudden_end: bool
    round: int
    phase: Phase
    # Cards are indexes into ENVIRONMENTS. The deck is kept sorted: it has no order to hide.
    card: int
    deck: tuple[int, ...]
    cubes: tuple[Cubes, ...]  # in the order of SPACES
    supply: Cubes
    pool: Genes
    players: tuple[Player, ...]

    @property
    def environment(self) -> Environment:
        return ENVIRONMENTS[self.card]

    def ascending(self) -> list[Seat]:
        return sorted(range(len(self.players)), key=lambda seat: self.players[seat].ladder)

    def descending(self) -> list[Seat]:
        return self.ascending()[::-1]

    def genes(self, seat: Seat) -> Genes:
        return self.players[seat].genes

    def cubes_at(self, space: Space) -> Cubes:
        return self.cubes[INDEX[space]]

    def amoeba(self, which: AmoebaId) -> Amoeba:
        for amoeba in self.players[which.seat].amoebas:
            if amoeba.number == which.number:
                return amoeba
        raise LookupError(f"{which} is not on the board")

    def amoebas_at(self, space: Space) -> list[AmoebaId]:
        return [
            AmoebaId(seat, amoeba.number)
            for seat, player in enumerate(self.players)
            for amoeba in player.amoebas
            if amoeba.at == space
        ]
