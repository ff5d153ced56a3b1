"""The three levels of bot."""

from typing import Any, Literal, TypeAlias, get_args

from games.kit.bots.budget import Budget
from games.kit.bots.search import Search
from games.kit.chance import RandomChance
from games.kit.game import Game, MoveT, StateT
from games.kit.seats import Seat

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

THINKING_SECONDS: dict[Level, float] = {"medium": 0.2, "hard": 1.5}
HORIZONS: dict[Level, int] = {"medium": 2, "hard": 40}
"""How many moves ahead each level may look, everybody's moves counted."""
PATIENCE = 3
"""On a busy machine, thinking ends after this many times its seconds by the wall clock."""


def choose(
    game: Game[Any, StateT, MoveT, Any],
    state: StateT,
    seat: Seat,
    level: Level,
    *,
    seconds: float,
    seed: int | str | None = None,
) -> MoveT:
    """A legal move for this seat, which is to act, after at most `seconds` of CPU time."""
    budget = Budget(seconds=seconds, wall_seconds=PATIENCE * seconds)
    return choose_within(budget, game, state, seat, level, seed=seed)


def choose_within(
    budget: Budget,
    game: Game[Any, StateT, MoveT, Any],
    state: StateT,
    seat: Seat,
    level: Level,
    *,
    seed: int | str | None = None,
) -> MoveT:
    """As `choose`, for a caller that sets its own limits."""
    moves = game.legal_moves(state, seat)
    if not moves:
        raise ValueError(f"Seat {seat} is not to act.")
    if level == "easy" or len(moves) == 1:
        return RandomChance(seed).pick(moves)
    return Search(game, state, seat, HORIZONS[level], budget, seed).best_move()
