"""Moves, and taking one back."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from api import limits
from api.http import parsing
from api.http.endpoint import reply
from api.http.paging import MOST_PER_PAGE
from api.matches import presenting
from api.matches.access import MatchEndpoint
from api.matches.shapes import LangQuery, MoveRequest, Progress, UndoRequest
from api.schema.examples import first_move
from api.schema.operations import operation
from events import commands, store
from events.draft import Draft
from events.facts import Event
from events.showing import show, viewers
from events.showing.narrator import Narrator


class Moves(MatchEndpoint):
    @operation(
        "send_{game}_move",
        body=MoveRequest,
        query=LangQuery,
        replies={201: Progress, 200: Progress},
        refusals=[409, 422],
        example=lambda game: {"seq": 4, "move": first_move(game)},
    )
    def post(self, request: Request, game: str, id: UUID) -> HttpResponse:
        """Play one of your `legal_moves`.

        The reply comes after the commit. If none comes, send the same body again: a move that
        has already landed gets 200, and is not played twice.
        """
        player, match = self.player.id, self.match(game, id)
        sent = parsing.body(request, MoveRequest)
        move = parsing.part(sent.move, match.game.move_type, "move")
        language = parsing.query(request, LangQuery).lang
        limits.spend("moves", player)
        return _reply(commands.move(match, player, sent.seq, move), player, sent.seq, language)


class Undo(MatchEndpoint):
    @operation(
        "undo_{game}_move",
        body=UndoRequest,
        query=LangQuery,
        replies={201: Progress, 200: Progress},
        refusals=[409],
        example={"seq": 5},
    )
    def post(self, request: Request, game: str, id: UUID) -> HttpResponse:
        """Take back your newest move, while the state says `can_undo`.

        On a clock, it must come before `undo_until`. A repeat gets 200.
        """
        player, match = self.player.id, self.match(game, id)
        seq = parsing.body(request, UndoRequest).seq
        language = parsing.query(request, LangQuery).lang
        limits.spend("moves", player)
        return _reply(commands.undo(match, player, seq), player, seq, language)


def _reply(draft: Draft, player: UUID, seq: int, language: str | None) -> HttpResponse:
    table, events = draft.table, draft.events
    if seq < draft.before.seq:
        events = store.read(table.id, max(seq, table.seq - MOST_PER_PAGE), table.seq)
    shown = progress(draft, player, events, presenting.narrator(table, language, events))
    return reply(shown, 201 if draft.events else 200)


def progress(
    draft: Draft, player: UUID, events: list[Event], narrator: Narrator | None = None
) -> Progress:
    sight = viewers.own_sight(draft.table, player)
    return Progress(
        [show.event(event, sight.at(event.seq), narrator) for event in events],
        show.state(draft.match, sight.at(draft.table.seq), narrator),
    )
