"""What is wrong with an archive or a log, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import ValidationError

from events.refusals import Refused
from games.kit import InvalidOptions, WrongDraws
from games.kit.registry import UnknownGame


class Unreadable(Exception):
    """The file is not an archive that this installation can read."""


class Fault(Exception):
    """The first event that does not follow from those before it.

    `detail` is safe to show while the match runs. `evidence` may quote its secrets.
    """

    def __init__(self, seq: int, detail: str, evidence: str = "") -> None:
        super().__init__(seq, detail)
        self.seq, self.detail, self.evidence = seq, detail, evidence

    def __str__(self) -> str:
        return f"Event {self.seq}: {self.detail} {self.evidence}".rstrip()


@contextmanager
def blaming(seq: int) -> Iterator[None]:
    """Whatever goes wrong inside is this event's fault."""
    try:
        yield
    except Fault:
        raise
    except UnknownGame as error:
        raise Fault(seq, str(error)) from error
    except Refused as error:
        raise Fault(seq, f"The rules refuse it ({error.code}).", error.detail) from error
    except (ValidationError, InvalidOptions, WrongDraws) as error:
        raise Fault(seq, "It holds something that does not fit.", f"{error}"[:200]) from error
    except Exception as error:
        kind = type(error).__name__
        raise Fault(seq, f"The rules fail on it ({kind}).", f"{error}"[:200]) from error
