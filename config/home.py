"""The folder that a server with no other configuration keeps its data in."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def prepared(home: Path) -> Path:
    with suppress(OSError):  # commands that need no database still work
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home


def secret_key(home: Path) -> str:
    """Made on first use. Processes that start together all end up with the same one."""
    file = prepared(home) / "secret_key"
    if not file.exists():
        with tempfile.NamedTemporaryFile("w", dir=home) as fresh, suppress(FileExistsError):
            fresh.write(secrets.token_urlsafe(50))
            fresh.flush()
            os.link(fresh.name, file)
    return file.read_text().strip()
