"""Many requests at once, against real servers on both databases."""

from collections import Counter
from functools import partial

import pytest

from tests.support.client import ok
from tests.support.races import at_once, tally


@pytest.fixture
def api(either_server):
    return either_server.api


def test_twenty_joins_for_two_seats_seat_exactly_two(api):
    match, guests = api.guest().create(players=3), [api.guest() for _ in range(20)]
    responses = at_once(*[partial(guest.post, match["url"] + "join/") for guest in guests])
    assert tally(responses) == {200: 2, "match_full": 18}
    admitted = {guest.id for guest, sent in zip(guests, responses, strict=True) if sent.is_success}
    assert {seat["player"]["id"] for seat in ok(api.get(match["url"]))["seats"][1:]} == admitted
    assert Counter(event["type"] for event in api.events(match))["started"] == 1


def test_one_move_sent_many_times_at_once_lands_once_and_every_sender_succeeds(api):
    match, (ada, _) = api.start()
    move = ada.state(match)["legal_moves"][0]
    responses = at_once(*[partial(ada.send, match, 4, move)] * 20)
    assert tally(responses) == {201: 1, 200: 19}
    assert len({response.text for response in responses}) == 1
    assert [event["move"] for event in api.events(match, after=4)] == [move]


def test_of_rival_moves_one_lands_and_the_losers_are_stale(api):
    match, (ada, _) = api.start()
    moves = ada.state(match)["legal_moves"]
    responses = at_once(*[partial(ada.send, match, 4, move) for move in moves])
    assert tally(responses) == {201: 1, "stale": len(moves) - 1}
    landed = [move for move, sent in zip(moves, responses, strict=True) if sent.is_success]
    assert [event["move"] for event in api.events(match, after=4)] == landed


def test_one_idempotency_key_sent_many_times_at_once_creates_one_match(api):
    ada = api.guest()
    create = partial(
        ada.post, "games/corgis/matches/", {"players": 2}, headers={"Idempotency-Key": "once"}
    )
    assert len({ok(response, 201)["id"] for response in at_once(*[create] * 10)}) == 1
    assert len(ada.every("matches/", mine="true")) == 1
