"""The only source of randomness that rules may use."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance(ABC):
    """Hands out integers, and keeps them in `draws` so that the log can replay them."""

    def __init__(self) -> None:
        self.draws: list[int] = []

    @abstractmethod
    def _draw(self, bound: int) -> int: ...

    def below(self, bound: int) -> int:
        """One draw, uniform from 0 to `bound - 1`."""
        if bound < 1:
            raise ValueError("There is nothing to draw from.")
        draw = self._draw(bound)
        self.draws.append(draw)
        return draw

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Each place in turn takes one of the items that are left."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


class RandomChance(Chance):
    """For bots and tests. Matches draw from their committed seed."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__()
        self._random = Random(seed).random

    def _draw(self, bound: int) -> int:
        return int(self._random() * bound)


class WrongDraws(Exception):
    """Recorded draws do not fit what the rules ask for."""


class RecordedChance(Chance):
    """Reads back draws that were made before."""

    def __init__(self, recorded: Iterable[int] = ()) -> None:
        super().__init__()
        self._recorded = tuple(recorded)

    def _draw(self, bound: int) -> int:
        made = len(self.draws)
        if made == len(self._recorded):
            raise WrongDraws(f"the rules ask for more than the {made} recorded draws")
        draw = self._recorded[made]
        if not 0 <= draw < bound:
            raise WrongDraws(f"draw {made} is {draw}, but must be below {bound}")
        return draw

    def check_spent(self) -> None:
        if len(self.draws) != len(self._recorded):
            raise WrongDraws(
                f"the rules ask for {len(self.draws)} draws, but {len(self._recorded)} are recorded"
            )
