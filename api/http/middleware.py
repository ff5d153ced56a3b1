from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.utils.deprecation import MiddlewareMixin

from api.http.problems import outage
from api.refusals import Unavailable

GetResponse = Callable[[HttpRequest], HttpResponse]


def optional_last_slash(get_response: GetResponse) -> GetResponse:
    """Serve a route with or without its last slash. A redirect would lose a POST's body."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/api/"):
            path = request.path_info.removesuffix("/")
            request.path_info = path if path.endswith(".svg") else f"{path}/"
        return get_response(request)

    return middleware


def rest_shortcut(get_response: GetResponse) -> GetResponse:
    """Take match routes straight to their view. The middleware below this one is for pages:
    static files, sessions and forms."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/api/v1/games/"):
            return get_response(request)
        route = request.resolver_match = resolve(request.path_info)
        response: HttpResponse = route.func(request, **route.kwargs)
        return response

    return middleware


class PagesInAnOutage(MiddlewareMixin):
    """A page that cannot use the database gets the 503 of a REST route, in words for a person."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        response = outage(error)
        response.content = Unavailable.detail
        response["Content-Type"] = "text/plain; charset=utf-8"
        return response
