"""What travels on the socket. These are OpenAPI components too."""

from datetime import datetime
from typing import Annotated, Any, TypeAlias
from uuid import UUID

from msgspec import Meta, Struct, json

from api.accounts.shapes import Player
from api.http.parsing import Seq
from api.matches.shapes import Invite, Lang
from events.refusals import Refused
from events.showing.shapes import Event, Match, State


class Frame(Struct, tag_field="type"):
    def encoded(self) -> str:
        return json.encode(self).decode()


class AuthFrame(Frame, tag="auth", forbid_unknown_fields=True):
    """From the client, before any subscription. Spectators skip it."""

    token: Annotated[str, Meta(max_length=200)]


class SubscribeFrame(Frame, tag="subscribe", forbid_unknown_fields=True):
    """From the client. `after` is the last event that it has; without it, the newest."""

    match: UUID
    after: Seq | None = None
    invite: Invite | None = None
    lang: Lang | None = None


class UnsubscribeFrame(Frame, tag="unsubscribe", forbid_unknown_fields=True):
    """From the client."""

    match: UUID


class PingFrame(Frame, tag="ping", forbid_unknown_fields=True):
    """From the client."""


class AuthenticatedFrame(Frame, tag="authenticated"):
    player: Player


class UpdateFrame(Frame, tag="update"):
    """The events past the cursor, 200 at most. `state` is null while more are on their way."""

    match: UUID
    game: str
    events: list[Event]
    state: State | None


class UnsubscribedFrame(Frame, tag="unsubscribed"):
    match: UUID


class MatchFrame(Frame, tag="match"):
    """A match of yours, not subscribed to, has started, ended, waits for you, or is a rematch."""

    match: Match


class PongFrame(Frame, tag="pong"):
    """`now` is the server's time, to draw clocks by."""

    now: datetime


class ErrorFrame(Frame, tag="error"):
    """The socket stays open. `code` is as in a problem document."""

    code: str
    detail: str
    match: UUID | None

    @classmethod
    def of(cls, refusal: Refused, match: UUID | None) -> "ErrorFrame":
        return cls(refusal.code, refusal.detail, match)


ClientFrame: TypeAlias = AuthFrame | SubscribeFrame | UnsubscribeFrame | PingFrame


def every_frame() -> list[Any]:
    """Including those that other apps add, such as chat's."""
    return Frame.__subclasses__()
