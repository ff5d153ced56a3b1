"""The three levels of bot."""

from typing import Any, Literal, TypeAlias, get_args

from games.kit.chance import RandomChance
from games.kit.game import Game, MoveT, StateT
from games.kit.seats import Seat

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

THINKING_SECONDS: dict[Level, float] = {"medium": 0.2, "hard": 1.5}


def choose(
    game: Game[Any, StateT, MoveT, Any],
    state: StateT,
    seat: Seat,
    level: Level,
    *,
    seconds: float,
    seed: int | str | None = None,
) -> MoveT:
    """A legal move for this seat, which is to act, after at most `seconds` of thought."""
    chance = RandomChance(seed)
    moves = game.legal_moves(state, seat)
    if level == "easy" or len(moves) == 1:
        return chance.pick(moves)
    if game.secrets:
        state = game.secrets.redeal(state, seat, chance)
    return max(
        chance.shuffled(moves),
        key=lambda move: game.standing(game.reduce(state, seat, move, chance).state).scores[seat],
    )
