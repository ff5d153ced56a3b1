"""The web client: static files that use only the public API and socket."""
