"""The commonest request, a move that simply lands, answered on the event loop.

Going through Django costs more than the move itself (docs/performance.md), so this lane makes the
same decision without it. It only ever says 201. A refusal, a repeat, a lost race, a game's last
move, a query string or any fault all go the usual way, from the start, which is safe because a
move is safe to send again.
"""

import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.conf import settings
from django.urls.converters import UUIDConverter
from django.utils import timezone
from msgspec import json

from api import limits
from api.accounts import callers
from api.http import parsing
from api.matches.playing import progress
from api.matches.shapes import MoveRequest
from api.serving.logs import Visit
from api.serving.threads import MOVES, in_lane, in_thread
from api.serving.wsgi import VISIT, Environ, Headers, Reply
from events import store
from events.decide import playing
from events.draft import Draft
from events.store import batches
from events.store.express import Appender

K = TypeVar("K")
V = TypeVar("V")

_PATH = re.compile(f"/api/v1/games/([^/]+)/matches/({UUIDConverter.regex})/moves/?")
_MOST_PRECEDENTS = 100
_MOST_OWNERS = 20_000


class Precedent(NamedTuple):
    """How Django answered a move from the same host and origin, so no middleware is copied here."""

    route: str
    headers: Headers


class Express:
    def __init__(self) -> None:
        self._precedents: dict[object, Precedent] = {}
        # A token's owner never changes. Whether it is still good is asked with each append.
        self._owners: dict[str, UUID] = {}
        self._log = Appender(batches.writer(callers.HAS_NO_BAN, partial(in_lane, MOVES)))

    async def answer(self, environ: Environ, body: bytes) -> Reply | None:
        route = _plain_move(environ)
        precedent = route and self._precedents.get(_caller_kind(environ))
        if not (route and precedent) or self._log.resting:
            return None
        visit: Visit = environ[VISIT]
        with suppress(Exception):  # Django meets it again, and knows how to report it
            if content := await self._move(environ, route[1], UUID(route[2]), body, visit):
                visit.route = precedent.route
                return 201, [*precedent.headers, (b"content-length", b"%d" % len(content))], content
        return None

    def learn(self, environ: Environ, reply: Reply) -> None:
        status, headers, _ = reply
        if status == 201 and _plain_move(environ):
            lasting = [header for header in headers if header[0].lower() != b"content-length"]
            precedent = Precedent(environ[VISIT].route, lasting)
            _keep(self._precedents, _caller_kind(environ), precedent, _MOST_PRECEDENTS)

    async def _move(
        self, environ: Environ, game: str, match_id: UUID, body: bytes, visit: Visit
    ) -> bytes | None:
        token = callers.token_in(environ.get("HTTP_AUTHORIZATION", ""))
        sent: MoveRequest = parsing.part(body, MoveRequest)
        digest = callers.digest_of(token)
        player = self._owners.pop(digest, None) or await in_lane(MOVES, _unbanned_owner, token)
        if player is None:
            return None
        match = self._log.recall(match_id, at_least=sent.seq)
        if match is None:
            match = await in_lane(MOVES, store.load, match_id)
        if match.table.terms.game != game or match.table.seq != sent.seq:
            return None
        draft, seat = Draft(match, timezone.now()), playing.own_seat(match.table, player)
        move = match.game.normalise(parsing.part(sent.move, match.game.move_type))
        playing.move(draft, seat, sent.seq, move)
        if not draft.is_one_move:
            return None
        await _spend_a_move(player)
        if not await self._log.append(draft, permit=digest):
            return None
        _keep(self._owners, digest, player, _MOST_OWNERS)
        visit.match, visit.player = match_id, player
        return json.encode(progress(draft, player, draft.events))


def _keep(known: dict[K, V], key: K, value: V, at_most: int) -> None:
    if len(known) >= at_most:
        known.clear()
    known[key] = value


def _unbanned_owner(token: str) -> UUID | None:
    caller = callers.identify(token)
    return None if caller.has_a_ban else caller.id


async def _spend_a_move(player: UUID) -> None:
    if settings.REDIS_URL and settings.TURNLOG_RATE_LIMITS:
        await in_thread(limits.spend, "moves", player)
    else:
        limits.spend("moves", player)


def _plain_move(environ: Environ) -> re.Match[str] | None:
    if environ["REQUEST_METHOD"] != "POST" or environ["QUERY_STRING"]:
        return None
    return _PATH.fullmatch(environ["PATH_INFO"])


def _caller_kind(environ: Environ) -> object:
    return environ["wsgi.url_scheme"], environ.get("HTTP_HOST"), environ.get("HTTP_ORIGIN")
