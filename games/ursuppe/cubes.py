"""Food cubes, which come in the players' colours."""

from enum import StrEnum

from msgspec import Struct

from games.kit import Seat


class Colour(StrEnum):
    """Seats 0 to 3 play these colours, in this order."""

    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"


COLOURS = tuple(Colour)


class Cubes(Struct, frozen=True, forbid_unknown_fields=True):
    """A number of food cubes of each colour."""

    red: int
    green: int
    blue: int
    yellow: int

    def __add__(self, other: "Cubes") -> "Cubes":
        return Cubes(
            self.red + other.red,
            self.green + other.green,
            self.blue + other.blue,
            self.yellow + other.yellow,
        )

    def __sub__(self, other: "Cubes") -> "Cubes":
        return Cubes(
            self.red - other.red,
            self.green - other.green,
            self.blue - other.blue,
            self.yellow - other.yellow,
        )

    def covers(self, other: "Cubes") -> bool:
        return (
            self.red >= other.red
            and self.green >= other.green
            and self.blue >= other.blue
            and self.yellow >= other.yellow
        )

    def capped_by(self, limit: "Cubes") -> "Cubes":
        return self if limit.covers(self) else Cubes(*map(min, self.by_seat(), limit.by_seat()))

    def by_seat(self) -> tuple[int, int, int, int]:
        return self.red, self.green, self.blue, self.yellow


NO_CUBES = Cubes(0, 0, 0, 0)


def of_one_colour(count: int, seat: Seat) -> Cubes:
    return Cubes(*(count if colour == seat else 0 for colour in range(len(COLOURS))))


def of_each_colour(count: int, players: int) -> Cubes:
    """With three players, yellow is out of the game."""
    return Cubes(count, count, count, count if players == len(COLOURS) else 0)
