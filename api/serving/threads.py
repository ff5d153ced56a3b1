"""The threads that run Django. Each keeps one database connection, and a socket holds none.

They work in lanes, so that a queue of slow requests never stands in front of a move.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar
from urllib.parse import unquote

from django.db import close_old_connections, connection

from events.child import spare_cores

P = ParamSpec("P")
T = TypeVar("T")

# SQLite has one writer, and threads that compete to be it sleep between tries.
MOVES = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "moves")
GENERAL = ThreadPoolExecutor(4, "general")
REPLAYS = ThreadPoolExecutor(min(spare_cores(), 2), "replays")
PASSWORDS_AND_ADMIN = ThreadPoolExecutor(2, "passwords")
PROBES = ThreadPoolExecutor(1, "probes")  # these use no database, so they answer while it hangs

_REPLAY_PATH = re.compile(r"/(replay|archive|fork|schema)/?$")
_PASSWORD_OR_ADMIN_PATH = re.compile(r"^/admin/|/(register|login|password)/?$")
_PAST_STATE = re.compile(r"(^|&)at=")


def lane_for(path: str, query: str) -> ThreadPoolExecutor:
    if path.endswith(("/moves/", "/moves")):
        return MOVES
    if path.rstrip("/") in ("/healthz", "/metrics"):
        return PROBES
    if _PASSWORD_OR_ADMIN_PATH.search(path):
        return PASSWORDS_AND_ADMIN
    return REPLAYS if _REPLAY_PATH.search(path) or _PAST_STATE.search(unquote(query)) else GENERAL


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Use the database from the event loop."""
    return await in_lane(GENERAL, work, *args, **kwargs)


async def in_lane(
    lane: ThreadPoolExecutor, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    def run() -> T:
        try:
            return work(*args, **kwargs)
        finally:
            close_old_connections()  # one that has failed is opened afresh next time

    return await asyncio.get_running_loop().run_in_executor(lane, run)
