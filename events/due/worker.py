"""Runs due work for as long as the server does."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def working() -> Iterator[None]:
    yield
