"""Requests that only replay a log are answered by Django in a child process.

On a thread, a long replay would hold the interpreter, and a move waits for that a dozen times.
"""

import logging
import threading

from django.conf import settings

from api.refusals import Unavailable
from api.serving import wsgi
from api.serving.logs import Visit
from api.serving.wsgi import VISIT, Environ, Reply
from events.child import Child, Lost

logger = logging.getLogger(__name__)

NICENESS = 5
"""Behind moves, and ahead of bots."""


class _ThreadsOwn(threading.local):
    def __init__(self) -> None:
        self.child = Child(NICENESS)


_own = _ThreadsOwn()


def answer(environ: Environ, body: bytes) -> Reply:
    # A fork writes, and the server's sockets must hear of it. The schema is kept once it is made.
    if environ["REQUEST_METHOD"] not in ("GET", "HEAD") or "/matches/" not in environ["PATH_INFO"]:
        return wsgi.answer(environ, body)
    try:
        reply, seen = _own.child.call(_answer, (environ, body), settings.TURNLOG_REQUEST_SECONDS)
    except Lost as lost:
        logger.error("A replay was given up, as %s", lost)
        raise Unavailable from lost
    visit: Visit = environ[VISIT]
    visit.route, visit.match, visit.player = seen.route, seen.match, seen.player
    return reply


def _answer(request: tuple[Environ, bytes]) -> tuple[Reply, Visit]:
    environ, body = request
    return wsgi.answer(environ, body), environ[VISIT]
