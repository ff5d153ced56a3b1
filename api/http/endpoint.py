"""The base of every REST view."""

from typing import Any, cast

from django.db import InterfaceError, OperationalError
from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, set_response_etag
from msgspec import json
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.views import APIView

from api.accounts.callers import Caller
from api.http.problems import outage, problem
from api.refusals import MethodNotAllowed, NotAuthenticated
from events.refusals import Refused


def reply(content: object, status: int = 200) -> HttpResponse:
    return HttpResponse(json.encode(content), status=status, content_type="application/json")


def no_content() -> HttpResponse:
    response = HttpResponse(status=204)
    del response["Content-Type"]
    return response


class Endpoint(APIView):
    """Handlers read with `api.http.parsing`, answer with `reply`, and refuse by raising."""

    open_to_banned: tuple[str, ...] = ()
    """The methods that a banned player may still use."""

    caller: Caller | None

    @property
    def player(self) -> Caller:
        """The caller, on a route that needs one."""
        if self.caller is None:
            raise NotAuthenticated
        return self.caller

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # Every reply has one media type, so DRF's negotiation and its policy lists are skipped.
        self.caller = cast(Caller | None, request.auth)
        if self.caller and request.method not in self.open_to_banned:
            self.caller.require_not_banned()

    def options(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:  # type: ignore[override]
        return no_content()

    def handle_exception(self, exc: Exception) -> HttpResponse:  # type: ignore[override]
        match exc:
            case Refused():
                return problem(exc)
            case exceptions.MethodNotAllowed():
                return problem(MethodNotAllowed())
            case OperationalError() | InterfaceError():
                return outage(exc)
        raise exc

    def finalize_response(  # type: ignore[override]
        self, request: Request, response: HttpResponseBase, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        response["Cache-Control"] = "private, no-cache"
        response.setdefault("Vary", "Authorization")
        if response.status_code in (204, 405):
            response["Allow"] = self.headers["Allow"]
        if request.method in ("GET", "HEAD") and response.status_code == 200:
            assert isinstance(response, HttpResponse)
            set_response_etag(response)
            if "HTTP_IF_NONE_MATCH" in request.META:
                return get_conditional_response(request, response["ETag"], response=response)  # type: ignore[return-value]
        return response
