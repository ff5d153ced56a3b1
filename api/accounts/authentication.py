from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from api.accounts.callers import Caller, identify
from api.refusals import NotAuthenticated


class BearerToken(BaseAuthentication):
    """A bad token is refused even where none is needed: it never becomes a spectator."""

    def authenticate(self, request: Request) -> tuple[None, Caller] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise NotAuthenticated
        return None, identify(token.strip())
