"""Breaking a sound game on purpose, to see that a check notices."""

from dataclasses import replace

import pytest

from games.sugar_gliders.game import GAME


def words(**spoilt):
    return {"words": replace(GAME.words, **spoilt)}


def silent_in_italian(*given):
    return "" if given[-1].language == "it" else "Words."


def cases(table):
    """One test for each fault in {check: {the message expected: the fields to replace}}."""
    return pytest.mark.parametrize(
        ("holds", "fault", "spoilt"),
        [
            pytest.param(holds, fault, spoilt, id=f"{holds.__name__}: {fault}")
            for holds, faults in table.items()
            for fault, spoilt in faults.items()
        ],
    )
