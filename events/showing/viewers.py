"""Who may see a match, and through whose eyes."""

from hmac import compare_digest
from uuid import UUID

from events.refusals import InvalidRequest, Secret
from events.table import Table
from games.kit import SPECTATOR, Viewer


def may_see(table: Table, player: UUID | None, invite: str | None = None) -> bool:
    if table.terms.visibility == "public" or player in table.players:
        return True
    code = table.sealed.invite
    return bool(invite and code and compare_digest(invite.encode(), code.encode()))


def own_viewer(table: Table, player: UUID | None) -> Viewer:
    seat = table.seat_of(player)
    return SPECTATOR if seat is None or table.chairs[seat].forfeited_at else seat


def permitted_viewer(table: Table, player: UUID | None, asked: Viewer | None) -> Viewer:
    own = own_viewer(table, player)
    if asked is None:
        return own
    if isinstance(asked, int) and asked >= len(table.chairs):
        raise InvalidRequest("viewer", f"This match has seats 0 to {len(table.chairs) - 1}.")
    if asked not in (own, SPECTATOR) and not table.ended:
        raise Secret
    return asked
