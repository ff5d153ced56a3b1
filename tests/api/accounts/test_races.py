"""Requests sent at once to a real server, on each database. Chat's are here to share them."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from tests.api.accounts.support import credentials, delete
from tests.support.client import ok
from tests.support.processes import eventually
from tests.support.races import at_once


@pytest.fixture
def api(either_server):
    return either_server.api


def statuses(responses):
    return sorted(response.status_code for response in responses)


def test_one_of_those_who_want_a_username_gets_it(api):
    wanted, rivals = credentials(), [api.guest(), api.guest(), api]
    responses = at_once(*[partial(rival.post, "auth/register/", wanted) for rival in rivals])
    assert statuses(responses) == [201, 409, 409]
    winner = next(response.json() for response in responses if response.is_success)
    assert ok(api.post("auth/login/", wanted))["player"] == winner["player"]


def test_a_registration_sent_twice_at_once_succeeds_twice(api):
    request = partial(api.guest().post, "auth/register/", credentials())
    first, second = at_once(request, request)
    assert statuses([first, second]) == [200, 201]
    assert first.json() == second.json()


def test_messages_sent_at_once_are_all_kept(api):
    match, clients = api.start(players=4)
    chat = match["url"] + "messages/"
    sent = at_once(*[partial(client.post, chat, {"text": "Hi"}) for client in clients * 3])
    listed = clients[0].every(chat)
    assert sorted(each["id"] for each in listed) == sorted(ok(each, 201)["id"] for each in sent)


def test_no_message_outlives_a_deletion_that_it_races(api):
    match, (ada, bo) = api.start()
    chat = match["url"] + "messages/"
    say = partial(ada.post, chat, {"text": "Hi"})
    ok(say(), 201)
    _, *sent = at_once(partial(delete, ada), *[say] * 6)
    assert set(statuses(sent)) <= {201, 401}
    assert {message["text"] for message in bo.every(chat)} == {""}


def test_a_message_cannot_overtake_one_that_is_slow_to_commit(postgres_server):
    match, (ada, bo) = postgres_server.api.start()
    chat, database = match["url"] + "messages/", postgres_server.environment["DATABASE_URL"]
    with ThreadPoolExecutor() as pool, psycopg.connect(database) as slow:
        slow.execute(
            "INSERT INTO chat_message"
            " (id, match_id, number, match_seq, author_id, seat, text, removed, created_at)"
            " VALUES (gen_random_uuid(), %s, 1, 1, %s, 0, 'slow', false, now())",
            [match["id"], ada.id],
        )
        quick = pool.submit(bo.post, chat, {"text": "quick"})
        waiters = "SELECT FROM pg_locks WHERE NOT granted"
        eventually(lambda: quick.done() or slow.execute(waiters).rowcount)
        assert bo.every(chat) == []
    ok(quick.result(), 201)
    assert [message["text"] for message in bo.every(chat)] == ["slow", "quick"]
