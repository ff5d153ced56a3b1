"""The folder that a server with no other configuration keeps its data in."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from config.environment import BadSetting


def secret_key(home: Path) -> str:
    """Made on first use. Processes that start together all end up with the same one."""
    file = home / "secret_key"
    try:
        if not file.exists():
            _generate(file)
        key = file.read_text().strip()
    except OSError as error:
        raise BadSetting(
            f"Cannot keep a secret key in {home}: {error.strerror}."
            " Set TURNLOG_HOME to a folder that you can write to."
        ) from None
    if not key:
        raise BadSetting(f"{file} is empty. Delete it, and a new key will be made.")
    return key


def _generate(file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as fresh, suppress(FileExistsError):
        fresh.write(secrets.token_urlsafe(50))
        fresh.flush()
        os.fsync(fresh.fileno())
        os.link(fresh.name, file)
