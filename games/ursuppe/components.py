"""The game's figures, the environment deck, and the catalogue that clients are given."""

from msgspec import Struct

from games.ursuppe.board import ISLAND, SPACES, Direction, Space
from games.ursuppe.cubes import COLOURS, Colour
from games.ursuppe.genes import CARDS, GeneCard

AMOEBA_NUMBERS = range(1, 8)
CUBES_PER_COLOUR = 55
STARTING_CUBES = 2
STARTING_BP = 4
INCOME = 10
ATTACK_COST = 1
DEFENSE_COST = 1

LADDER_LENGTH = 51
FINISH_ZONE = 42
# By the number of amoebas on the board, and by the gene count.
AMOEBA_POINTS = (0, 0, 0, 1, 2, 4, 5, 6)
GENE_POINTS = (0, 0, 0, 1, 2, 3, 4)

# None is "stay".
ANY_DIRECTION = (*Direction, None)
DIE_FACES: dict[int, tuple[Direction | None, ...]] = {
    1: (Direction.WEST,),
    2: (Direction.NORTH,),
    3: (Direction.EAST,),
    4: (Direction.SOUTH,),
    5: (None,),
    6: ANY_DIRECTION,
}


class Environment(Struct, frozen=True):
    """An environment card. `drift` is where the current flows, and null on the calm card."""

    drift: Direction | None
    ozone: int


# A stand-in: the rulebook shows only the first card, and says that one card is calm.
ENVIRONMENTS = (
    Environment(Direction.WEST, 6),
    Environment(Direction.WEST, 10),
    Environment(Direction.WEST, 13),
    Environment(Direction.EAST, 8),
    Environment(Direction.EAST, 11),
    Environment(Direction.EAST, 14),
    Environment(Direction.NORTH, 9),
    Environment(Direction.NORTH, 12),
    Environment(Direction.SOUTH, 7),
    Environment(Direction.SOUTH, 12),
    Environment(None, 10),
)


class Catalogue(Struct, frozen=True):
    """What is in the box. `finish_zone` is the first ladder space that ends the game;
    `amoeba_points` and `gene_points` are indexed by count, and the last entry covers any more."""

    spaces: tuple[Space, ...]
    island: Space
    colours: tuple[Colour, ...]
    amoebas_per_colour: int
    cubes_per_colour: int
    genes: tuple[GeneCard, ...]
    environments: tuple[Environment, ...]
    ladder_length: int
    finish_zone: int
    amoeba_points: tuple[int, ...]
    gene_points: tuple[int, ...]


CATALOGUE = Catalogue(
    spaces=SPACES,
    island=ISLAND,
    colours=COLOURS,
    amoebas_per_colour=len(AMOEBA_NUMBERS),
    cubes_per_colour=CUBES_PER_COLOUR,
    genes=tuple(CARDS.values()),
    environments=ENVIRONMENTS,
    ladder_length=LADDER_LENGTH,
    finish_zone=FINISH_ZONE,
    amoeba_points=AMOEBA_POINTS,
    gene_points=GENE_POINTS,
)
