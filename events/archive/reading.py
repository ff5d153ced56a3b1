"""From a file to an archive, however an editor or a shell has saved it."""

import re
from json import detect_encoding
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, ValidationError, json

from events.archive.faults import Fault, Unreadable
from events.archive.shapes import FORMAT, VERSION, Archive

MOST_BYTES = 64 * 2**20

_IN_AN_EVENT = re.compile(r"`\$\.events\[(\d+)\][^`]*`$")
_NO_ARCHIVE = f'This is not a Turnlog archive: it lacks "format": "{FORMAT}".'


class _Label(Struct):
    """What every version of the format has."""

    format: Any = None
    version: Any = None


def read(path: Path) -> Archive:
    try:
        with path.open("rb") as file:
            return parse(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise Unreadable(f"It cannot be read: {error.strerror}.") from None


def parse(content: bytes) -> Archive:
    if len(content) > MOST_BYTES:
        raise Unreadable(f"It is too large: an archive has {MOST_BYTES // 2**20} MiB at most.")
    try:
        text = content.decode(detect_encoding(content))
        _check_label(text)
        return json.decode(text, type=Archive)
    except ValidationError as error:
        if place := _IN_AN_EVENT.search(str(error)):
            raise Fault(int(place[1]) + 1, "It is malformed.", f"{error}"[:200]) from None
        raise Unreadable(f"The archive is malformed: {error}"[:200]) from None
    except DecodeError as error:
        raise Unreadable(f"It is cut short, or is not JSON ({error}).") from None
    except UnicodeError:
        raise Unreadable("It is cut short, or is not text in UTF-8, UTF-16 or UTF-32.") from None
    except RecursionError:
        raise Unreadable("Its JSON is nested too deeply to be an archive.") from None


def _check_label(text: str) -> None:
    try:
        label = json.decode(text, type=_Label)
    except ValidationError:
        raise Unreadable(_NO_ARCHIVE) from None
    if label.format != FORMAT:
        raise Unreadable(_NO_ARCHIVE)
    if isinstance(label.version, int) and label.version > VERSION:
        raise Unreadable(
            f"The archive's format is version {label.version}, newer than this Turnlog reads"
            f" ({VERSION}). Upgrade Turnlog to open it."
        )
