"""The base of every view of one match: finding it, for those who may see it."""

from uuid import UUID

from api.http.endpoint import Endpoint
from api.matches.shapes import ViewQuery
from events import store
from events.match import Match
from events.refusals import NoSuchMatch, Unreplayable, UnsupportedVersion
from events.showing import viewers
from events.showing.viewers import Sight
from events.table import Table
from games.kit import ALL, SPECTATOR, Viewer


class MatchEndpoint(Endpoint):
    """A private match that the caller may not see is refused exactly as a missing one is.

    `?invite=` opens it on any route.
    """

    @property
    def reader(self) -> UUID | None:
        return self.caller.id if self.caller else None

    def table(self, game: str, id: UUID, invite: str | None = None) -> Table:
        """For views that need no rules, and so work on a match that cannot be replayed."""
        return self._if_visible(store.load_table(id), game, invite)

    def match(self, game: str, id: UUID, invite: str | None = None) -> Match:
        try:
            match = store.load(id)
        except (Unreplayable, UnsupportedVersion):
            self.table(game, id, invite)
            raise
        self._if_visible(match.table, game, invite)
        return match

    def sight(self, table: Table, query: ViewQuery) -> Sight:
        return viewers.permitted_sight(table, self.reader, _viewer(query.viewer))

    def _if_visible(self, table: Table, game: str, invite: str | None) -> Table:
        if table.terms.game != game:
            raise NoSuchMatch
        if viewers.may_see(table, self.reader, invite):
            return table
        if viewers.may_see(table, None, self.request.query_params.get("invite")):
            return table
        raise NoSuchMatch


def _viewer(name: str | None) -> Viewer | None:
    if name is None:
        return None
    return int(name) if name[0].isdigit() else ALL if name == ALL else SPECTATOR
