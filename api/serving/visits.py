"""Each request's id, time limit, log line and metrics. All of it is on every move's path."""

import asyncio
import logging
import random
import re
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from api.refusals import Unavailable
from api.serving import logs, metrics
from api.serving.bridge import refuse
from api.serving.health import PROBES
from api.serving.logs import Visit
from api.serving.wsgi import VISIT

_GOOD_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


class Visits:
    """ASGI middleware, so that the time a request spends waiting for a thread counts too."""

    def __init__(self, application: Any) -> None:
        self._application = application
        self._unanswered: dict[asyncio.Task[Any], float] = {}
        self._logged = logging.getLogger().isEnabledFor(logging.INFO)
        self._measured = bool(settings.TURNLOG_METRICS_TOKEN)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        visit = scope["visit"] = _visit(scope)
        task = asyncio.current_task()
        assert task
        began = self._unanswered[task] = time.monotonic()

        def answer(message: dict[str, Any]) -> Any:
            if message["type"] == "http.response.start":
                del self._unanswered[task]
                visit.status = message["status"]
                request_id = (b"x-request-id", visit.request_id.encode())
                message["headers"] = [*message["headers"], request_id]
            return send(message)

        try:
            await self._application(scope, receive, answer)
        except asyncio.CancelledError:
            # By `keep_time`, or by a shutdown that could wait no longer.
            if visit.status is None:
                await refuse(answer, Unavailable())
        finally:
            self._unanswered.pop(task, None)
            self._record(visit, time.monotonic() - began)

    async def keep_time(self) -> None:
        """Give up on requests that have waited too long. One sweep is cheaper than a timer each.

        A request that has reached its thread may still take effect, as after any lost reply.
        """
        while True:
            await asyncio.sleep(0.5)
            too_early = time.monotonic() - settings.TURNLOG_REQUEST_SECONDS
            for task, began in self._unanswered.items():
                if began < too_early:
                    task.cancel()

    def _record(self, visit: Visit, seconds: float) -> None:
        if self._measured:
            metrics.count_request(visit.method, visit.route, visit.status, seconds)
        if self._logged and not (visit.status == 200 and visit.route[1:] in PROBES):
            logs.log_visit(visit, seconds)


def identify(get_response: Callable[[HttpRequest], HttpResponse]) -> Any:
    """Django middleware: the half that runs on the request's thread, and knows its route."""

    def middleware(request: HttpRequest) -> HttpResponse:
        visit: Visit | None = request.META.get(VISIT)
        if visit is None:
            return get_response(request)
        token = logs.request_id.set(visit.request_id)
        try:
            response = get_response(request)
        finally:
            logs.request_id.reset(token)
        # The route's pattern, never the path or the query, which can hold an invite code.
        if route := request.resolver_match:
            visit.route, visit.match = f"/{route.route}", route.kwargs.get("id")
        if caller := getattr(request, "auth", None):
            visit.player = caller.id
        return response

    return middleware


def _visit(scope: Any) -> Visit:
    request_id = None
    for name, value in scope["headers"]:
        if name == b"x-request-id" and _GOOD_ID.fullmatch(value):
            request_id = value.decode()
    address = scope["client"][0] if scope["client"] else ""
    return Visit(
        request_id=request_id or random.randbytes(12).hex(),
        method=scope["method"] if scope["method"] in _METHODS else "OTHER",
        address=address if address.isprintable() else "",  # a proxy may have passed on anything
    )
