"""Settings, URLs, the ASGI application and the `turnlog` command."""
