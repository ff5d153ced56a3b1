from datetime import datetime, timedelta

from tests.support.client import ok, refused


def resign(client, match):
    return client.post(match["url"] + "resign/")


def test_resigning_out_of_turn_ends_a_match_of_two_and_is_safe_to_repeat(api):
    match, (ada, bo) = api.start()
    ended = ok(resign(bo, match))
    assert (ended["status"], ended["to_act"]) == ("finished", [])
    assert ended["outcome"] == {
        "winners": [0],
        "ranks": [1, 2],
        "scores": [0, 0],
        "reason": "forfeit",
    }
    assert [seat["forfeited"] for seat in ended["seats"]] == [False, True]
    assert ok(resign(bo, match)) == ended
    assert [(event["type"], event["seat"]) for event in ada.events(match)[-2:]] == [
        ("resigned", 1),
        ("finished", None),
    ]


def test_a_forfeiter_keeps_the_seats_name_but_becomes_a_spectator(api):
    match, clients = api.start("corgis", 3)
    [seat] = match["to_act"]
    quitter = clients[seat]
    before = quitter.state(match)
    going_on = ok(resign(quitter, match))
    assert (going_on["status"], going_on["to_act"]) == ("playing", [seat])
    chair = going_on["seats"][seat]
    assert (chair["player"]["id"], chair["bot"], chair["forfeited"]) == (quitter.id, "medium", True)
    assert quitter.state(match) == api.state(match)
    assert quitter.events(match) == api.events(match)
    refused(quitter.get(match["url"] + "state/", viewer=seat), 403, "secret")
    refused(quitter.send(match, before["seq"], before["legal_moves"][0]), 403, "not_a_player")
    assert quitter.every("matches/", my_turn="true") == []


def test_a_forfeiter_can_still_watch_a_private_match(api):
    match, (ada, _, _) = api.start(players=3, visibility="private")
    ok(resign(ada, match))
    assert ada.state(match)["seat"] is None


def test_only_a_player_of_a_running_match_can_resign(api):
    match, clients = api.start()
    refused(resign(api, match), 401, "not_authenticated")
    refused(resign(api.guest(), match), 403, "not_a_player")
    refused(resign(clients[0], clients[0].create()), 409, "not_playing")
    ok(resign(clients[1], match))
    refused(resign(clients[0], match), 409, "not_playing")


def test_clocks_run_for_whoever_is_to_act_and_stop_with_a_forfeit(api):
    match, (ada, _, _) = api.start(players=3, clock={"per_move": 30, "bank": 300})
    running, *stopped = ada.state(match)["clocks"]
    started, deadline = (datetime.fromisoformat(running[at]) for at in ("started_at", "deadline"))
    assert deadline - started == timedelta(seconds=330)
    assert [(clock["bank_ms"], clock["deadline"]) for clock in stopped] == [(300_000, None)] * 2
    ok(resign(ada, match))
    assert [clock["deadline"] for clock in ada.state(match)["clocks"]] == [None] * 3
