"""HTTP from the event loop to Django, in one hop to a thread and one back.

Django's own ASGI handler hops several times for each request, and opens a database connection
for each. This is what a2wsgi does, less the streaming that small JSON replies do not need.
"""

import asyncio
import sys
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from api.http.parsing import MOST_BYTES
from api.http.problems import problem
from api.refusals import TooLarge
from api.serving.express import Express, Headers, Reply
from api.serving.threads import lane_for
from events.refusals import Refused


class Bridge:
    def __init__(self) -> None:
        self._django = WSGIHandler()
        self._express = Express() if connection.vendor == "postgresql" else None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        environ = _environ(scope)
        try:
            body = await _body(environ, receive)
        except TooLarge as refusal:
            await refuse(send, refusal)
            return
        if body is not None:
            await _send(send, await self._reply(environ, body))

    async def _reply(self, environ: dict[str, Any], body: bytes) -> Reply:
        if self._express and (reply := await self._express.answer(environ, body)):
            return reply
        environ["CONTENT_LENGTH"], environ["wsgi.input"] = str(len(body)), BytesIO(body)
        lane = lane_for(environ["PATH_INFO"], environ["QUERY_STRING"])
        reply = await asyncio.get_running_loop().run_in_executor(lane, self._answer, environ)
        if self._express:
            self._express.learn(environ, reply)
        return reply

    def _answer(self, environ: dict[str, Any]) -> Reply:
        started: list[Any] = []
        response = self._django(environ, lambda *start: started.extend(start))  # type: ignore[arg-type]
        try:
            content = b"".join(response)
        finally:
            response.close()
        return int(started[0][:3]), _encoded(started[1]), content


async def _body(environ: dict[str, Any], receive: Any) -> bytes | None:
    """None if the client went away before it had sent it all."""
    if int(environ.get("HTTP_CONTENT_LENGTH", 0)) > MOST_BYTES:
        raise TooLarge
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if len(body) > MOST_BYTES:
            raise TooLarge
        if not message["more_body"]:
            return bytes(body)
    return None


def _environ(scope: Any) -> dict[str, Any]:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "asgi.scope": scope,
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # it would pass for the same name with hyphens
            continue
        name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
        value = raw_value.decode("latin-1")
        environ[name] = f"{environ[name]},{value}" if name in environ else value
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    return environ


async def refuse(send: Any, refusal: Refused) -> None:
    """Answer from the loop, where no middleware runs."""
    response = problem(refusal)
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    response["Content-Length"] = len(response.content)
    await _send(send, (response.status_code, _encoded(response.items()), response.content))


async def _send(send: Any, reply: Reply) -> None:
    status, headers, content = reply
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})


def _encoded(headers: Any) -> Headers:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
