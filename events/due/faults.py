"""Describing a fault in a running match, for the operator's log."""

import traceback


def describe(error: BaseException) -> str:
    """Its kind and its place, but never its message, which may quote somebody's hand."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{type(error).__name__}\n{frames}".rstrip()
