"""How a process serves: its threads, the way from ASGI to Django, and its health."""
