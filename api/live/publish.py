"""How the rest of the API reaches sockets, on every node. Nothing is sent before the commit."""

from collections.abc import Iterable
from functools import partial
from uuid import UUID

from django.db import transaction

from api.live import news
from api.live.frames import Frame
from api.live.hub import hub


def to_players(players: Iterable[UUID], frame: Frame) -> None:
    transaction.on_commit(partial(hub.publish, news.ForPlayers(list(players), frame.encoded())))


def tokens_changed(player: UUID) -> None:
    """Close those of the player's sockets whose token is no longer good."""
    transaction.on_commit(partial(hub.publish, news.TokensChanged(player)))
