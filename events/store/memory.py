"""The matches that this process appended to last, which saves a move one of its statements.

What is remembered may be out of date. It is safe to decide a move from, because the append
fails unless it is the head; a refusal decided from it must be decided again.
"""

from collections import OrderedDict
from uuid import UUID

from events.match import Match
from events.store.loading import load

_MOST = 2000

_matches: OrderedDict[UUID, Match] = OrderedDict()


def recall(match_id: UUID) -> Match:
    """The match as this process left it, or else as it is."""
    return _matches.pop(match_id, None) or load(match_id)


def remember(match: Match) -> None:
    # Only once the seats are fixed, so that who may see the match is never out of date.
    if match.table.status == "playing":
        _matches[match.table.id] = match
        if len(_matches) > _MOST:
            _matches.popitem(last=False)
