"""Calling Django, with a whole request for a whole reply."""

import sys
from functools import cache
from io import BytesIO
from typing import Any, TypeAlias

from django.core.handlers.wsgi import WSGIHandler

Environ: TypeAlias = dict[str, Any]
Headers: TypeAlias = list[tuple[bytes, bytes]]
Reply: TypeAlias = tuple[int, Headers, bytes]

VISIT = "turnlog.visit"

application = cache(WSGIHandler)


def environ_of(scope: Any) -> Environ:
    """All but the streams, so that it can be sent to another process."""
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        VISIT: scope["visit"],
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # it would pass for the same name with hyphens
            continue
        name = "HTTP_" + raw_name.decode("latin-1").upper().replace("-", "_")
        value = raw_value.decode("latin-1")
        environ[name] = f"{environ[name]},{value}" if name in environ else value
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    return environ


def answer(environ: Environ, body: bytes) -> Reply:
    environ["CONTENT_LENGTH"] = str(len(body))
    environ["wsgi.input"], environ["wsgi.errors"] = BytesIO(body), sys.stderr
    started: list[Any] = []
    response = application()(environ, lambda *start: started.extend(start))  # type: ignore[arg-type]
    try:
        content = b"".join(response)
    finally:
        response.close()
    return int(started[0][:3]), encoded(started[1]), content


def encoded(headers: Any) -> Headers:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
