"""HTTP from the event loop to Django, in one hop to a thread and one back.

Django's own ASGI handler hops several times for each request, and opens a database connection
for each. This is what a2wsgi does, less the streaming that small JSON replies do not need.
"""

import asyncio
from typing import Any

from django.conf import settings

from api.http.parsing import MOST_BYTES
from api.http.problems import problem
from api.refusals import TooLarge
from api.serving import replays, wsgi
from api.serving.express import Express
from api.serving.threads import REPLAYS, lane_for
from api.serving.wsgi import Environ, Reply
from events.refusals import Refused


class Bridge:
    def __init__(self) -> None:
        wsgi.application()  # so that a fault in the middleware stops the start
        self._express = Express()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        environ = wsgi.environ_of(scope)
        try:
            body = await _body(environ, receive)
            if body is not None:
                await _send(send, await self._reply(environ, body))
        except Refused as refusal:
            await refuse(send, refusal)

    async def _reply(self, environ: Environ, body: bytes) -> Reply:
        if reply := await self._express.answer(environ, body):
            return reply
        lane = lane_for(environ["PATH_INFO"], environ["QUERY_STRING"])
        answer = replays.answer if lane is REPLAYS else wsgi.answer
        reply = await asyncio.get_running_loop().run_in_executor(lane, answer, environ, body)
        self._express.learn(environ, reply)
        return reply


async def _body(environ: Environ, receive: Any) -> bytes | None:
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


async def refuse(send: Any, refusal: Refused) -> None:
    """Answer from the loop, where no middleware runs."""
    response = problem(refusal)
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    response["Content-Length"] = len(response.content)
    await _send(send, (response.status_code, wsgi.encoded(response.items()), response.content))


async def _send(send: Any, reply: Reply) -> None:
    status, headers, content = reply
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})
