"""Settings, URLs, the ASGI application and the `turnlog` command."""

__version__ = "1.0.0"
