"""The log knows players by id. Their names are looked up when a match is shown."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from uuid import UUID

from api.accounts.models import Player

NAMELESS = "Former player"


def names_of(players: Iterable[UUID]) -> Mapping[UUID, str]:
    known = Player.objects.filter(id__in=set(players)).values_list("id", "name")
    return defaultdict(lambda: NAMELESS, known)
