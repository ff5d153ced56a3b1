"""Guests play a whole match of each game, through a client from openapi-python-client.

Usage: python play.py [URL]
"""

import random
import sys

from turnlog_client import AuthenticatedClient, Client, models
from turnlog_client.api.accounts import create_guest
from turnlog_client.api.corgis import create_corgis_match, get_corgis_state, send_corgis_move
from turnlog_client.api.matches import join_match
from turnlog_client.api.sugar_gliders import (
    create_sugar_gliders_match,
    get_sugar_gliders_state,
    send_sugar_gliders_move,
)
from turnlog_client.api.ursuppe import create_ursuppe_match, get_ursuppe_state, send_ursuppe_move

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def ok(reply):
    if isinstance(reply, models.Problem):
        sys.exit(f"{reply.code}: {reply.detail}")
    return reply


def guest(name):
    anyone = Client(URL, raise_on_unexpected_status=True)
    session = ok(create_guest.sync(client=anyone, body=models.GuestRequest(name=name)))
    return AuthenticatedClient(URL, token=session.token, raise_on_unexpected_status=True)


def play(terms, create, get_state, send_move, move_request):
    """Every game has the same routes, each with that game's own types."""
    players = GUESTS[: terms.players]
    match = ok(create.sync(client=players[0], body=terms))
    for player in players[1:]:
        ok(join_match.sync(match.game, match.id, client=player))

    state = ok(get_state.sync(match.id, client=players[0]))
    while state.to_act:
        player = players[state.to_act[0]]
        if not state.legal_moves:  # the turn has passed to another seat
            state = ok(get_state.sync(match.id, client=player))
        body = move_request(seq=state.seq, move=random.choice(state.legal_moves))
        state = ok(send_move.sync(match.id, client=player, body=body)).state
    print(f"{match.game} {match.id} {state.status}, with the scores {state.outcome.scores}")


GUESTS = [guest(name) for name in ("Ada", "Bo", "Cy")]

play(
    models.SugarGlidersMatchRequest(players=2, options=models.SugarGlidersOptions(short_game=True)),
    create_sugar_gliders_match,
    get_sugar_gliders_state,
    send_sugar_gliders_move,
    models.SugarGlidersMoveRequest,
)
play(
    models.CorgisMatchRequest(players=2),
    create_corgis_match,
    get_corgis_state,
    send_corgis_move,
    models.CorgisMoveRequest,
)
play(
    models.UrsuppeMatchRequest(players=3),
    create_ursuppe_match,
    get_ursuppe_state,
    send_ursuppe_move,
    models.UrsuppeMoveRequest,
)
