"""A plain move skips Django. No client can tell."""

import shutil
import sqlite3
from contextlib import closing
from uuid import UUID

import psycopg
import pytest
import redis

from api import limits
from tests.support.client import ok, refused
from tests.support.processes import Redis, Server, require


@pytest.fixture
def table(either_server):
    """Both have moved in the express lane, so it remembers them and their match. It is Bo's go."""
    match, (ada, bo) = either_server.api.start()
    for player in ada, bo, ada:
        player.move(match)
    return match, ada, bo, bo.state(match)["legal_moves"][0]


def sql(server, statement, *values):
    values = [each.hex if isinstance(each, UUID) else each for each in values]
    if url := server.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as connection:
            connection.execute(statement, values)
    else:
        with closing(sqlite3.connect(server.folder / "turnlog.sqlite3", 20)) as file, file:
            file.execute(statement.replace("%s", "?"), values)


def test_the_lane_plays_from_memory_where_django_would_read_the_snapshot(either_server, table):
    match, _, bo, move = table
    misleading = """
        UPDATE events_match SET table_json = replace(table_json, '"playing"', '"waiting"')
        WHERE id = %s
    """
    sql(either_server, misleading, UUID(match["id"]))
    through_django = bo.post(match["url"] + "moves/?lang=en", {"seq": 7, "move": move})
    refused(through_django, 409, "not_playing")
    assert ok(bo.send(match, 7, move), 201)["state"] == bo.state(match)


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://app.example"}])
def test_the_reply_is_the_one_that_django_gives(either_server, headers):
    match, players = either_server.api.start()
    for player in players:
        state = player.state(match)
        body = {"seq": state["seq"], "move": state["legal_moves"][0]}
        landed = player.post(match["url"] + "moves/", body, headers=headers)
    repeated = player.post(match["url"] + "moves/", body, headers=headers)

    def lasting(response):
        return {k: v for k, v in response.headers.items() if k not in ("date", "x-request-id")}

    assert (landed.status_code, repeated.status_code) == (201, 200)
    assert (landed.content, lasting(landed)) == (repeated.content, lasting(repeated))


def test_whoever_may_not_move_is_refused_as_usual(either_server, table):
    match, ada, bo, move = table
    api, other_game = either_server.api, {"url": match["url"].replace("sugar-gliders", "corgis")}
    refused(api.send(match, 7, move), 401, "not_authenticated")
    refused(api.guest().send(match, 7, move), 403, "not_a_player")
    refused(ada.send(match, 7, move), 409, "not_your_turn")
    refused(bo.send(other_game, 7, move), 404, "not_found")
    elsewhere = {"Host": "elsewhere.example"}
    sent = bo.post(match["url"] + "moves/", {"seq": 7, "move": move}, headers=elsewhere)
    refused(sent, 400, "invalid_request")
    assert api.state(match)["seq"] == 7


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ("UPDATE accounts_player SET banned_until = '2999-01-01 00:00' WHERE id", 403, "banned"),
        ("DELETE FROM accounts_token WHERE player_id", 401, "not_authenticated"),
    ],
)
def test_a_remembered_token_stops_working_at_once(either_server, table, change, status, code):
    match, ada, bo, move = table
    sql(either_server, f"{change} = %s", UUID(bo.id))
    for _ in "remembered", "forgotten":
        refused(bo.send(match, 7, move), status, code)
    assert ada.state(match)["seq"] == 7


def test_a_remembered_match_that_has_moved_on_is_not_appended_to(table):
    match, ada, bo, move = table
    ok(ada.post(match["url"] + "resign/"))
    refused(bo.send(match, 7, move), 409, "not_playing")


def test_the_rate_limit_holds_in_the_lane_too(postgres):
    require(shutil.which("redis-server"), "Redis")
    settings = {"DATABASE_URL": postgres.new_database(), "TURNLOG_RATE_LIMITS": "on"}
    with Redis() as shared, Server(REDIS_URL=shared.url, **settings) as server:
        match, (ada, bo) = server.api.start()
        ada.move(match)
        rate = limits.RATES["moves"]
        with redis.from_url(shared.url) as counters:
            counters.set("turnlog:" + rate.key_for("moves", bo.id), rate.amount, ex=3600)
        refused(bo.send(match, 5, bo.state(match)["legal_moves"][0]), 429, "rate_limited")
