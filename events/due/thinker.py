"""A bot thinks in a child process, so that it never holds the server's interpreter."""

from typing import NamedTuple

from events import codec
from events.child import Child, Lost
from events.due import faults
from games.kit import Seat, registry
from games.kit.bots import Level, choose
from games.kit.bots.levels import PATIENCE

NICENESS = 10
SPARE_SECONDS = 3.0


class Question(NamedTuple):
    game: str
    rules_version: int
    position: bytes
    seat: Seat
    level: Level
    seconds: float


class NoAnswer(Exception):
    """The bot crashed or overran. The message is safe to log."""


def time_limit(seconds: float) -> float:
    """By the wall clock, after which a bot that was given these seconds counts as hung."""
    return PATIENCE * seconds + SPARE_SECONDS


class Thinker:
    def __init__(self) -> None:
        self._child = Child(NICENESS)

    def ask(self, question: Question) -> int:
        """The place of the bot's choice among the legal moves. For one thread at a time."""
        try:
            answer = self._child.call(_answer, question, time_limit(question.seconds))
        except Lost as lost:
            raise NoAnswer(str(lost)) from lost
        if isinstance(answer, str):
            raise NoAnswer(f"it crashed with {answer}")
        return answer

    def dismiss(self) -> None:
        """For any thread. It cuts a question short."""
        self._child.dismiss()


def _answer(question: Question) -> int | str:
    try:
        game = registry.get(question.game, question.rules_version)
        position = codec.decode(question.position, game.state_type)
        move = choose(game, position, question.seat, question.level, seconds=question.seconds)
        return game.legal_moves(position, question.seat).index(move)
    except Exception as error:
        return faults.describe(error)
