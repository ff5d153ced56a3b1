"""A child process in which a bot thinks, so that it never holds the server's interpreter."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

import django

from events import codec
from events.due import faults
from games.kit import Seat, registry
from games.kit.bots import Level, choose
from games.kit.bots.levels import PATIENCE

NICENESS = 10
START_SECONDS = 60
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
    """The child starts with the first question, and again with the next if it is lost."""

    def __init__(self) -> None:
        self._child: tuple[BaseProcess, Connection] | None = None
        self._dismissed = False
        self._lock = threading.Lock()

    def ask(self, question: Question) -> int:
        """The place of the bot's choice among the legal moves. For one thread at a time."""
        try:
            pipe = self._pipe()
            pipe.send(question)
            answer = _receive(pipe, time_limit(question.seconds))
        except (EOFError, OSError) as error:
            self._kill()
            overran = isinstance(error, TimeoutError)
            raise NoAnswer("it overran" if overran else "its process died") from error
        if isinstance(answer, str):
            raise NoAnswer(f"it crashed with {answer}")
        return answer

    def dismiss(self) -> None:
        """For any thread. It cuts a question short."""
        self._dismissed = True
        self._kill()

    def _pipe(self) -> Connection:
        with self._lock:
            if self._dismissed:
                raise EOFError
            if self._child and self._child[0].is_alive():
                return self._child[1]
            spawning = multiprocessing.get_context("spawn")  # forking copies threads' locks
            ours, theirs = spawning.Pipe()
            with theirs:
                process = spawning.Process(target=_serve, args=[theirs], daemon=True)
                process.start()
            self._child = process, ours
        _receive(ours, START_SECONDS)
        return ours

    def _kill(self) -> None:
        with self._lock:
            if self._child:
                process, _ = self._child
                process.kill()
                process.join(SPARE_SECONDS)
                self._child = None


def _receive(pipe: Connection, seconds: float) -> int | str:
    if not pipe.poll(seconds):
        raise TimeoutError
    answer: int | str = pipe.recv()
    return answer


# The rest runs in the child.


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    threading.Thread(target=_die_with_parent, daemon=True).start()
    django.setup()  # registers the games
    os.nice(NICENESS)
    try:
        pipe.send("ready")
        while True:
            pipe.send(_answer(pipe.recv()))
    except (EOFError, OSError):
        return


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _answer(question: Question) -> int | str:
    try:
        game = registry.get(question.game, question.rules_version)
        position = codec.decode(question.position, game.state_type)
        move = choose(game, position, question.seat, question.level, seconds=question.seconds)
        return game.legal_moves(position, question.seat).index(move)
    except Exception as error:
        return faults.describe(error)
