"""The commonest request, a move that simply lands, answered on the event loop.

Going to a thread and through Django costs more than the move itself (docs/performance.md). So on
PostgreSQL this lane makes the same decision and runs the same SQL without them. It only ever says
201. A refusal, a repeat, a lost race, a game's last move, a query string or a database error all
go the usual way, from the start, which is safe because a move is safe to send again.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from uuid import UUID

import psycopg
from django.conf import settings
from django.db import connection as django_connection
from django.urls.converters import UUIDConverter
from django.utils import timezone
from msgspec import json
from psycopg import AsyncConnection

from api import limits
from api.accounts import callers
from api.http import parsing
from api.matches.playing import progress
from api.matches.shapes import MoveRequest
from api.serving.logs import Visit
from api.serving.threads import in_thread
from api.serving.wsgi import VISIT, Environ, Headers, Reply
from events.decide import playing
from events.draft import Draft
from events.refusals import Refused
from events.store import express

CONNECTIONS = 4

_MOVES = re.compile(f"/api/v1/games/([^/]+)/matches/({UUIDConverter.regex})/moves/?")
_MOST_PRECEDENTS = 100


class Precedent(NamedTuple):
    """How Django answered a move from the same host and origin, so no middleware is copied here."""

    route: str
    headers: Headers


class Express:
    def __init__(self) -> None:
        self._precedents: dict[object, Precedent] = {}
        self._idle: list[AsyncConnection] = []
        self._free = asyncio.Semaphore(CONNECTIONS)

    async def answer(self, environ: Environ, body: bytes) -> Reply | None:
        route = _plain_move(environ)
        precedent = route and self._precedents.get(_caller_kind(environ))
        if not (route and precedent):
            return None
        visit: Visit = environ[VISIT]
        with suppress(Refused, psycopg.Error):
            if content := await self._move(environ, route[1], UUID(route[2]), body, visit):
                visit.route = precedent.route
                return 201, [*precedent.headers, (b"content-length", b"%d" % len(content))], content
        return None

    def learn(self, environ: Environ, reply: Reply) -> None:
        status, headers, _ = reply
        if status == 201 and _plain_move(environ):
            if len(self._precedents) >= _MOST_PRECEDENTS:
                self._precedents.clear()
            self._precedents[_caller_kind(environ)] = Precedent(
                environ[VISIT].route,
                [header for header in headers if header[0].lower() != b"content-length"],
            )

    async def _move(
        self, environ: Environ, game: str, match_id: UUID, body: bytes, visit: Visit
    ) -> bytes | None:
        token = callers.token_in(environ.get("HTTP_AUTHORIZATION", ""))
        sent: MoveRequest = parsing.part(body, MoveRequest)
        async with self._connection() as connection:
            caller = await callers.identify_on(connection, token)
            match = await express.load(connection, match_id, at_least=sent.seq)
            if caller.has_a_ban or not match or match.table.terms.game != game:
                return None
            if sent.seq != match.table.seq:
                return None
            draft, seat = Draft(match, timezone.now()), playing.own_seat(match.table, caller.id)
            move = match.game.normalise(parsing.part(sent.move, match.game.move_type))
            playing.move(draft, seat, sent.seq, move)
            if not draft.is_one_move:
                return None
            await _spend_a_move(caller.id)
            if not await express.append(connection, draft):
                return None
        visit.match, visit.player = match_id, caller.id
        await asyncio.sleep(0)  # the sockets first: the mover knows what they played
        return json.encode(progress(draft, caller.id, draft.events))

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[AsyncConnection]:
        async with self._free:
            connection = self._idle.pop() if self._idle else await _connect()
            try:
                yield connection
            finally:
                if connection.pgconn.transaction_status == psycopg.pq.TransactionStatus.IDLE:
                    self._idle.append(connection)
                else:  # broken, or given up on in the middle of a statement
                    await connection.close()


async def _connect() -> AsyncConnection:
    parameters = django_connection.get_connection_params()
    del parameters["cursor_factory"]
    return await AsyncConnection.connect(**parameters, autocommit=True)


async def _spend_a_move(player: UUID) -> None:
    if settings.REDIS_URL and settings.TURNLOG_RATE_LIMITS:
        await in_thread(limits.spend, "moves", player)
    else:
        limits.spend("moves", player)


def _plain_move(environ: Environ) -> re.Match[str] | None:
    if environ["REQUEST_METHOD"] != "POST" or environ["QUERY_STRING"]:
        return None
    return _MOVES.fullmatch(environ["PATH_INFO"])


def _caller_kind(environ: Environ) -> object:
    return environ["wsgi.url_scheme"], environ.get("HTTP_HOST"), environ.get("HTTP_ORIGIN")
