"""The threads that run Django. Each keeps its database connection, so their number is the
number of connections, however many sockets are open.

They work in lanes, so that a queue of slow requests never stands in front of a move.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import close_old_connections, connection

P = ParamSpec("P")
T = TypeVar("T")

# SQLite has one writer, and threads that compete to be it sleep between tries.
MOVES = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "moves")
GENERAL = ThreadPoolExecutor(4, "general")
SLOW = ThreadPoolExecutor(2, "slow")
PROBES = ThreadPoolExecutor(1, "probes")  # these use no database, so they answer while it hangs

_SLOW_PATH = re.compile(r"^/admin/|/(replay|archive|fork|register|login|password|schema)/?$")
_PAST_STATE = re.compile(r"(^|&)at=")


def lane_for(path: str, query: str) -> ThreadPoolExecutor:
    if path.endswith(("/moves/", "/moves")):
        return MOVES
    if path.rstrip("/") in ("/healthz", "/metrics"):
        return PROBES
    return SLOW if _SLOW_PATH.search(path) or _PAST_STATE.search(query) else GENERAL


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Use the database from the event loop."""

    def run() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            close_old_connections()  # one that has failed is opened afresh next time

    return await asyncio.get_running_loop().run_in_executor(GENERAL, run)
