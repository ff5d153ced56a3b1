"""Showing matches with what the log does not hold: names, and the link to a rematch."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from api.accounts.names import names_of
from events import facts, store
from events.facts import Event
from events.showing import shapes, show
from events.showing.narrator import Narrator
from events.table import Table


def matches(tables: Sequence[Table], reader: UUID | None) -> list[shapes.Match]:
    names = names_of(player for table in tables for player in table.players)
    rematches = store.rematches([table.id for table in tables if table.ended])
    return [show.match(table, names, reader, rematches.get(table.id)) for table in tables]


def match(table: Table, reader: UUID | None) -> shapes.Match:
    return matches([table], reader)[0]


def narrator(table: Table, language: str | None, events: Iterable[Event] = ()) -> Narrator | None:
    """One who can speak of these events. Without a language, none, and no query."""
    if language is None:
        return None
    passers_by = [e.fact.player for e in events if isinstance(e.fact, facts.Joined | facts.Left)]
    return Narrator(table, language, names_of([*table.players, *passers_by]))
