"""Making `update` frames: the same events and state that REST gives that viewer."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import UUID

from api.http.paging import MOST_PER_PAGE
from api.live.frames import ErrorFrame, UpdateFrame
from api.matches import presenting
from events import store
from events.facts import Event
from events.match import Match
from events.refusals import NoSuchMatch
from events.showing import show, viewers
from events.showing.narrator import Narrator
from events.showing.viewers import Sight


class Reader(NamedTuple):
    """All that decides what a subscriber is sent next."""

    cursor: int
    player: UUID | None
    invite: str | None
    language: str | None


class Update(NamedTuple):
    frame: str
    cursor: int | None
    """Where the frame leaves its reader. None ends the subscription."""


def frame(
    match: Match, events: Sequence[Event], sight: Sight, narrator: Narrator | None = None
) -> str:
    table = match.table
    caught_up = not events or events[-1].seq == table.seq
    return UpdateFrame(
        match=table.id,
        game=table.terms.game,
        events=[show.event(event, sight.at(event.seq), narrator) for event in events],
        state=show.state(match, sight.at(table.seq), narrator) if caught_up else None,
    ).encoded()


def read(match_id: UUID, readers: Collection[Reader]) -> tuple[int, dict[Reader, Update]]:
    """The head of the log, and each reader's next frame. Readers who see the same share one."""
    match = store.load(match_id)
    table = match.table
    shared: dict[tuple[int, Sight, str | None], Update] = {}
    pages: dict[int, list[Event]] = {}
    updates = {}
    for reader in readers:
        if not viewers.may_see(table, reader.player, reader.invite):
            updates[reader] = Update(ErrorFrame.of(NoSuchMatch(), match_id).encoded(), None)
            continue
        cursor, sight = reader.cursor, viewers.own_sight(table, reader.player)
        key = (cursor, sight, reader.language)
        if key not in shared:
            last = min(cursor + MOST_PER_PAGE, table.seq)
            if cursor not in pages:
                pages[cursor] = store.read(match_id, cursor, last) if cursor < last else []
            narrator = presenting.narrator(table, reader.language, pages[cursor])
            shared[key] = Update(frame(match, pages[cursor], sight, narrator), last)
        updates[reader] = shared[key]
    return table.seq, updates
