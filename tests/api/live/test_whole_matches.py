import random
from contextlib import ExitStack

import pytest

from games.kit import registry
from tests.support.client import Socket, ok


@pytest.mark.parametrize("game", registry.newest_versions(), ids=lambda game: game.slug)
def test_clients_that_know_no_rules_play_a_whole_match_from_their_sockets(server, game):
    match, players = server.api.start(game.slug, game.players[0])
    clients = [*players, server.api]
    choose = random.Random(1).choice
    with ExitStack() as stack:
        sockets = [stack.enter_context(Socket(client)) for client in clients]
        updates = [socket.subscribe(match, after=0) for socket in sockets]
        heard = [update["events"] for update in updates]
        while to_act := updates[0]["state"]["to_act"]:
            seat, state = to_act[0], updates[to_act[0]]["state"]
            reply = ok(players[seat].send(match, state["seq"], choose(state["legal_moves"])), 201)
            updates = [socket.receive("update") for socket in sockets]
            assert (updates[seat]["events"], updates[seat]["state"]) == (
                reply["events"],
                reply["state"],
            )
            for events, update in zip(heard, updates, strict=True):
                events += update["events"]

    for client, events, update in zip(clients, heard, updates, strict=True):
        assert events == client.events(match)
        assert update["state"] == client.state(match)
    assert heard[0][-1]["type"] == "finished"
    assert heard[0][-1]["outcome"] == ok(server.api.get(match["url"]))["outcome"]
