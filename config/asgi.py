"""One process serves HTTP and sockets, and runs bots and clocks for as long as it does."""

import asyncio
import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import re_path

from api.live.consumer import LiveConsumer
from api.live.hub import hub
from api.serving import logs, metrics, server
from api.serving.bridge import Bridge
from api.serving.visits import Visits
from events.due.worker import working


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    server.stop_with_supervisor()
    server.collect_garbage_rarely()
    chores = [http.keep_time]
    if settings.TURNLOG_METRICS_TOKEN:
        chores += [metrics.keep_watching_process, metrics.keep_watching_due_work]
    tasks = [asyncio.create_task(chore()) for chore in chores]
    with logs.in_background():
        async with hub.running():
            with working() as worker:
                server.before_draining(worker.stop)  # nobody forfeits while the port is closed
                await send({"type": "lifespan.startup.complete"})
                await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


http = Visits(Bridge())
sockets: list[Any] = [
    re_path("^ws/v1/?$", LiveConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
application = ProtocolTypeRouter(
    {"http": http, "websocket": URLRouter(sockets), "lifespan": lifespan}
)
