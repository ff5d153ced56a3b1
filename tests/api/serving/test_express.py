"""On PostgreSQL a plain move skips Django. No client can tell."""

import shutil

import psycopg
import pytest
import redis

from api import limits
from tests.support.client import ok, play, refused
from tests.support.processes import Redis, Server, require


@pytest.fixture
def table(postgres_server):
    """Ada has moved, the usual way or not, so that Bo's move can take the express lane."""
    match, (ada, bo) = postgres_server.api.start()
    ada.move(match)
    return match, ada, bo, bo.state(match)["legal_moves"][0]


def sql(server, statement, *values):
    with psycopg.connect(server.environment["DATABASE_URL"]) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def test_moves_land_through_the_lanes_own_connections(postgres):
    """Django sets its connections' time zone, and the lane has no need to."""
    with Server(DATABASE_URL=postgres.new_database(), PGTZ="Asia/Tokyo") as server:
        sql(server, "ALTER TABLE events_event ADD zone text DEFAULT current_setting('TimeZone')")
        match, players = server.api.start("corgis")
        play(match, players, moves=4)
        zones = sql(server, "SELECT zone FROM events_event WHERE type = 'moved' ORDER BY seq")
        assert zones == [("UTC",), *[("Asia/Tokyo",)] * 3]
        assert server.run("audit").returncode == 0


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://app.example"}])
def test_the_reply_is_the_one_that_django_gives(postgres_server, headers):
    match, players = postgres_server.api.start()
    for player in players:
        state = player.state(match)
        body = {"seq": state["seq"], "move": state["legal_moves"][0]}
        landed = player.post(match["url"] + "moves/", body, headers=headers)
    repeated = player.post(match["url"] + "moves/", body, headers=headers)

    def lasting(response):
        return {k: v for k, v in response.headers.items() if k not in ("date", "x-request-id")}

    assert (landed.status_code, repeated.status_code) == (201, 200)
    assert (landed.content, lasting(landed)) == (repeated.content, lasting(repeated))


def test_whoever_may_not_move_is_refused_as_usual(postgres_server, table):
    match, ada, bo, move = table
    api, other_game = postgres_server.api, {"url": match["url"].replace("sugar-gliders", "corgis")}
    refused(api.send(match, 5, move), 401, "not_authenticated")
    refused(api.guest().send(match, 5, move), 403, "not_a_player")
    refused(ada.send(match, 5, move), 409, "not_your_turn")
    refused(bo.send(other_game, 5, move), 404, "not_found")
    elsewhere = {"Host": "elsewhere.example"}
    sent = bo.post(match["url"] + "moves/", {"seq": 5, "move": move}, headers=elsewhere)
    refused(sent, 400, "invalid_request")

    ban = "UPDATE accounts_player SET banned_until = now() + '1 day' WHERE id = %s"
    sql(postgres_server, ban, bo.id)
    refused(bo.send(match, 5, move), 403, "banned")
    sql(postgres_server, "DELETE FROM accounts_token WHERE player_id = %s", bo.id)
    refused(bo.send(match, 5, move), 401, "not_authenticated")
    assert api.state(match)["seq"] == 5


def test_a_remembered_match_that_has_moved_on_is_not_appended_to(table):
    match, ada, bo, move = table
    ok(bo.send(match, 5, move), 201)
    ok(bo.post(match["url"] + "resign/"))
    refused(ada.send(match, 6, {"type": "torpor"}), 409, "not_playing")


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
