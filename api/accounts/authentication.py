from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api.accounts.callers import Caller, identify, token_in


class BearerToken(BaseAuthentication):
    """A bad token is refused even where none is needed: it never becomes a spectator."""

    def authenticate(self, request: Request) -> tuple[None, Caller] | None:
        if "HTTP_AUTHORIZATION" not in request.META:
            return None
        return None, identify(token_sent(request))


def token_sent(request: Request) -> str:
    return token_in(request.META["HTTP_AUTHORIZATION"])
