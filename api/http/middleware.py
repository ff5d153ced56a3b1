from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import resolve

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
