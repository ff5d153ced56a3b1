"""From a file to an archive, however an editor or a shell has saved it."""

import re
from json import detect_encoding
from pathlib import Path

from msgspec import DecodeError, ValidationError, json

from events.archive.faults import Fault, Unreadable
from events.archive.shapes import FORMAT, VERSION, Archive

MOST_BYTES = 64 * 2**20

_IN_AN_EVENT = re.compile(r"`\$\.events\[(\d+)\][^`]*`$")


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
        plain = json.Decoder(float_hook=_number).decode(text)
        _check_label(plain)
        return json.decode(json.encode(plain), type=Archive)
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


def _number(written: str) -> float:
    """Some tools write 3 as 3.0, which to JSON is the same."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _check_label(plain: object) -> None:
    """These two fields are in every version of the format."""
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise Unreadable(f'This is not a Turnlog archive: it lacks "format": "{FORMAT}".')
    if isinstance(version := plain.get("version"), int) and version > VERSION:
        raise Unreadable(
            f"The archive's format is version {version}, newer than this Turnlog reads"
            f" ({VERSION}). Upgrade Turnlog to open it."
        )
