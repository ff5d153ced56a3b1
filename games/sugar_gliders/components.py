"""What is in the box, and the options that choose from it."""

from msgspec import Struct

from games.sugar_gliders.tree import Cell, cells


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """`short_game` is for two players: the inner tree, and no big fruit."""

    short_game: bool = False


class Tile(Struct, frozen=True):
    """A fruit tile on the tree. Its value is both its points and the length of its jump."""

    q: int
    r: int
    value: int


class Stack(Struct, frozen=True):
    """How many tiles of one value a game uses."""

    value: int
    count: int


class Board(Struct, frozen=True):
    """A size of tree, and the tiles that fill every cell of it but the centre."""

    radius: int
    cells: tuple[Cell, ...]
    stacks: tuple[Stack, ...]

    @property
    def values(self) -> list[int]:
        return [stack.value for stack in self.stacks for _ in range(stack.count)]


class Catalogue(Struct, frozen=True):
    """The components. `colours` are the gliders', by seat."""

    full_game: Board
    short_game: Board
    colours: tuple[str, ...]


FULL_GAME = Board(4, cells(4), tuple(Stack(value, count=12) for value in (1, 2, 3, 4, 5)))
SHORT_GAME = Board(3, cells(3), tuple(Stack(value, count=9) for value in (1, 2, 3, 4)))
CATALOGUE = Catalogue(FULL_GAME, SHORT_GAME, colours=("white", "orange", "blue", "pink"))
