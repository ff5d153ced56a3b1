from typing import Annotated, TypeAlias
from uuid import UUID

from msgspec import Meta, Struct

from api.accounts import models
from api.http.parsing import Body

Name: TypeAlias = Annotated[str, Meta(min_length=1, description="1 to 40 characters, trimmed.")]


class Player(Struct):
    id: UUID
    name: str
    guest: bool

    @classmethod
    def of(cls, account: models.Player) -> "Player":
        return cls(account.id, account.name, guest=account.username is None)


class Session(Struct):
    """A token lasts until it is revoked."""

    token: str
    player: Player


class NameRequest(Body):
    name: Name
