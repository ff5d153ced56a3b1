"""A whole match in one file, and the proof that its events follow from its seed and its rules."""

from events.archive.auditing import audit
from events.archive.exporting import export
from events.archive.faults import Fault

__all__ = ["Fault", "audit", "export"]
