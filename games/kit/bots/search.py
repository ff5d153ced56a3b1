"""Determinised Monte Carlo tree search.

The tree alternates positions, where a seat takes the option that is best for it, and options,
which are worth the average of their sampled outcomes. Each pass walks down the most promising
line and adds to its end. Secrets are one more kind of luck: each sample of an option at the root
starts from another deal of what the bot cannot see.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from games.kit.bots.budget import Budget, Spent
from games.kit.bots.judgement import Worth, average, judge
from games.kit.chance import Chance, RandomChance
from games.kit.game import AnyGame
from games.kit.seats import Seat

SAMPLES = 12
"""The most outcomes tried for one option."""
CURIOSITY = 1.0
"""How many of the game's points an option may trail by and still be looked into."""
WIDEN = 2.0


@dataclass(slots=True, eq=False)
class Position:
    state: Any
    depth: int
    worth: Worth
    settled: bool
    """More thought would not change its worth."""
    seat: Seat = 0
    luck: float = 0
    """Shared by its options, so that none looks better for having had kinder dice."""
    visits: int = 1
    options: list["Option"] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Option:
    move: Any
    worth: Worth = ()
    settled: bool = False
    visits: int = 0
    samples_left: int = SAMPLES
    samples: list[Position] = field(default_factory=list)
    outcomes: dict[tuple[int, ...], Position] = field(default_factory=dict)


class SpreadChance(Chance):
    """Its first draw is set, so that a few samples cover a die or a deck evenly."""

    def __init__(self, luck: float, sample: int, rest: Random) -> None:
        super().__init__()
        # Steps of 7/12 visit every twelfth of the range, each far from the one before.
        self._first = (luck + sample * 7 / 12) % 1
        self._rest = rest

    def _draw(self, bound: int) -> int:
        return int((self._rest.random() if self.draws else self._first) * bound)


class Search:
    """One seat's thinking about one decision, at most `horizon` moves ahead."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        seat: Seat,
        horizon: int,
        budget: Budget,
        seed: int | str | None,
    ) -> None:
        self._game = game
        self._horizon = horizon
        self._budget = budget
        self._random = Random(seed)
        self._chance = RandomChance(self._random.getrandbits(64))
        self._deals = []
        if game.secrets:
            self._deals = [game.secrets.redeal(state, seat, self._chance) for _ in range(SAMPLES)]
            state = self._deals[0]
        self._root = Position(state, depth=0, worth=(), settled=False, seat=seat)

    def best_move(self) -> Any:
        root = self._root
        with suppress(Spent):
            while not root.settled:
                self._visit(root)
        if not root.options:
            return self._random.choice(self._game.legal_moves(root.state, root.seat))
        return max(root.options, key=lambda option: option.worth[root.seat]).move

    def _visit(self, position: Position) -> None:
        if position.options:
            self._follow(position, _most_promising(position))
        else:
            self._expand(position)
        position.visits += 1
        position.worth = max(position.options, key=lambda o: o.worth[position.seat]).worth
        position.settled = all(option.settled for option in position.options)

    def _expand(self, position: Position) -> None:
        if position.depth:
            position.seat = self._game.to_act(position.state)[0]
        position.luck = self._random.random()
        moves = list(self._game.legal_moves(position.state, position.seat))
        self._random.shuffle(moves)
        for move in moves:
            option = Option(move)
            self._follow(position, option)
            position.options.append(option)

    def _follow(self, position: Position, option: Option) -> None:
        unsettled = [outcome for outcome in option.outcomes.values() if not outcome.settled]
        if option.samples_left and (
            not unsettled or len(option.samples) < WIDEN * sqrt(option.visits)
        ):
            self._sample(position, option)
        else:
            self._visit(min(unsettled, key=lambda outcome: outcome.visits))
        option.visits += 1
        option.worth = average([sample.worth for sample in option.samples])
        option.settled = not option.samples_left and all(s.settled for s in option.samples)

    def _sample(self, position: Position, option: Option) -> None:
        self._budget.spend()
        game, number = self._game, len(option.samples)
        redealt = bool(self._deals) and position is self._root
        before = self._deals[number] if redealt else position.state
        chance = SpreadChance(position.luck, number, self._random)
        state = game.reduce(before, position.seat, option.move, chance).state
        key = (number,) if redealt else tuple(chance.draws)
        if key not in option.outcomes:
            depth = position.depth + 1
            settled = depth == self._horizon or not game.to_act(state)
            option.outcomes[key] = Position(
                state, depth, judge(game, state, depth, self._chance), settled
            )
        option.samples.append(option.outcomes[key])
        option.samples_left = option.samples_left - 1 if key else 0


def _most_promising(position: Position) -> Option:
    """The upper confidence bound: good so far, or little tried."""
    seat, doubt = position.seat, CURIOSITY * sqrt(log(position.visits))
    return max(
        (option for option in position.options if not option.settled),
        key=lambda option: option.worth[seat] + doubt / sqrt(option.visits),
    )
