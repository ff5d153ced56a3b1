"""Every change to an account."""

from uuid import UUID

from api.accounts.models import Token
from api.live import publish


def revoke_tokens(player: UUID, keep: str | None = None) -> None:
    """Sign a player out and close their sockets, except for the token with the digest `keep`."""
    Token.objects.filter(player=player).exclude(digest=keep).delete()
    publish.tokens_changed(player)
