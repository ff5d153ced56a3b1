"""The search tree. In a position, a seat takes the option that is best for it; an option is worth
the average of the outcomes that have been sampled for it."""

from dataclasses import dataclass, field
from math import log, sqrt
from operator import itemgetter
from typing import Any

from games.kit.bots.judgement import Worth, average
from games.kit.seats import Seat

SAMPLES = 12
"""The most outcomes tried for an option that involves luck or secrets."""
CURIOSITY = 1.0
"""In the game's points: the benefit of the doubt for an option that has been little tried."""
HOPELESS = 2.0
"""In the game's points: an option this far behind the best is not looked into."""


@dataclass(slots=True, eq=False)
class Position:
    state: Any
    seat: Seat
    """Who decides here."""
    moves_ahead: int = 0
    turns_ahead: int = 0
    """How often the decision has passed to another seat on the way here."""
    worth: Worth = ()
    settled: bool = False
    """More thought would not change its worth."""
    luck: float = 0
    """Shared by its options, so that none looks better for having had kinder dice."""
    visits: int = 1
    options: list["Option"] = field(default_factory=list)

    def most_promising(self) -> "Option":
        """By the upper confidence bound: good so far, or little tried."""
        doubt = CURIOSITY * sqrt(log(self.visits))
        return max(
            self._open_options(),
            key=lambda option: option.worth[self.seat] + doubt / sqrt(option.visits),
        )

    def take_stock(self) -> None:
        self.visits += 1
        self.worth = max((option.worth for option in self.options), key=itemgetter(self.seat))
        self.settled = not self._open_options()

    def _open_options(self) -> list["Option"]:
        seat = self.seat
        floor = self.worth[seat] - HOPELESS
        return [
            option
            for option in self.options
            if not option.settled and (option.samples_left or option.worth[seat] > floor)
        ]


@dataclass(slots=True, eq=False)
class Option:
    move: Any
    worth: Worth = ()
    settled: bool = False
    visits: int = 0
    samples_left: int = SAMPLES
    samples: list[Position] = field(default_factory=list)
    """An outcome that came up twice is listed twice."""
    outcomes: dict[tuple[int, ...], Position] = field(default_factory=dict)
    """The distinct samples, by the luck that led to them."""

    def outcome_to_deepen(self) -> Position | None:
        """None when it is time for another sample, which comes less often as visits add up."""
        if self.samples_left and len(self.samples) < 2 * sqrt(self.visits):
            return None
        unsettled = [outcome for outcome in self.outcomes.values() if not outcome.settled]
        return min(unsettled, key=lambda outcome: outcome.visits, default=None)

    def take_stock(self) -> None:
        self.visits += 1
        self.worth = average([sample.worth for sample in self.samples])
        self.settled = not self.samples_left and all(sample.settled for sample in self.samples)
