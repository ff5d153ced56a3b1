"""One process serves HTTP and sockets, and runs bots and clocks for as long as it does."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from api.live.consumer import LiveConsumer
from api.live.hub import hub
from api.serving.bridge import Bridge
from events.due.worker import working


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    async with hub.running():
        with working():
            await send({"type": "lifespan.startup.complete"})
            await receive()
    await send({"type": "lifespan.shutdown.complete"})


sockets: list[Any] = [
    re_path("^ws/v1/?$", LiveConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
application = ProtocolTypeRouter(
    {"http": Bridge(), "websocket": URLRouter(sockets), "lifespan": lifespan}
)
