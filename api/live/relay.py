"""Carrying news between nodes, over the Channels layer. Each node listens once, for all its
sockets, so a socket costs Redis nothing and survives its restart."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any
from uuid import uuid4

from msgspec import json
from redis import RedisError

from api.live.news import News

logger = logging.getLogger(__name__)

_GROUP = "nodes"
_MOST_WAITING = 10_000

_news = json.Decoder(list[News]).decode


class Relay:
    def __init__(self, layer: Any, hear: Callable[[News], None]) -> None:
        self._layer = layer
        self._hear = hear
        self._node = uuid4().hex
        self._waiting: asyncio.Queue[News] = asyncio.Queue(_MOST_WAITING)

    def tell(self, news: News) -> None:
        if not self._waiting.full():
            self._waiting.put_nowait(news)

    async def keep_sending(self) -> None:
        while True:
            batch = [await self._waiting.get()]
            batch += [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
            try:
                message = {"type": "news", "node": self._node, "news": json.encode(batch)}
                await self._layer.group_send(_GROUP, message)
            except (RedisError, OSError) as error:
                await _back_off(error)

    async def keep_listening(self) -> None:
        while True:
            try:
                channel = await self._layer.new_channel()
                await self._layer.group_add(_GROUP, channel)
                while True:
                    message = await self._layer.receive(channel)
                    if message["node"] != self._node:
                        for news in _news(message["news"]):
                            self._hear(news)
            except (RedisError, OSError) as error:
                await _back_off(error)


async def _back_off(error: Exception) -> None:
    logger.warning("Redis is unavailable, so other nodes catch up by their sweeps: %s", error)
    await asyncio.sleep(1)
