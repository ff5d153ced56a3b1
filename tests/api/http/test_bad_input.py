"""A real server answers bad input with a problem or an error frame, and appends nothing."""

import pytest

from tests.support.client import Socket, refused

MALFORMED = {
    "empty object": b"{}",
    "not JSON": b"seq=4",
    "cut short": b'{"seq": 4, "move": {"type": ',
    "trailing": b'{"seq": 4, "move": {"type": "torpor"}} x',
    "not an object": b"[]",
    "null": b"null",
    "not UTF-8": b'{"seq": 4, "move": {"type": "\xff"}, "\xff": 1}',
    "not UTF-8 in the move": b'{"seq": 4, "move": {"type": "\xff"}}',
    "text for a number": b'{"seq": "4", "move": {"type": "torpor"}}',
    "true for a number": b'{"seq": true, "move": {"type": "torpor"}}',
    "not a number": b'{"seq": NaN, "move": {"type": "torpor"}}',
    "huge exponent": b'{"seq": 1e999, "move": {"type": "torpor"}}',
    "huge seq": b'{"seq": 99999999999999999999, "move": {"type": "torpor"}}',
    "huge in the move": b'{"seq": 4, "move": {"type": "place", "at": {"r": 0, "q": %s}}}'
    % (b"9" * 9000),
    "NUL": b'{"seq": 4, "move": {"type": "\\u0000"}, "name": "a\\u0000"}',
    "lone surrogate": b'{"seq": 4, "move": {"type": "\\ud800"}}',
    "deep arrays": b'{"seq": 4, "move": %s}' % (b"[" * 30000 + b"]" * 30000),
    "deep before the tag": b'{"x": %s1%s, "type": "ping"}' % (b'{"a":' * 9000, b"}" * 9000),
    "unknown field": b'{"seq": 4, "move": {"type": "torpor", "fast": true}}',
}


@pytest.fixture(scope="module")
def table(server):
    match, (ada, _) = server.api.start()
    yield match, ada
    assert ada.state(match)["seq"] == 4
    assert "Traceback" not in server.log


@pytest.mark.parametrize("body", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_body_is_refused_on_every_route(table, body):
    match, ada = table
    for path in ("auth/guest/", "games/corgis/matches/", match["url"] + "moves/"):
        assert refused(ada.post(path, content=body), 400, "invalid_request")["errors"]


@pytest.mark.parametrize(
    "name", [b'""', b'"  "', b'"a\\u0000"', b'"\\udc00"', b'"%s"' % (b"a" * 41)]
)
def test_a_name_has_limits(server, name):
    refused(server.api.post("auth/guest/", content=b'{"name": %s}' % name), 400, "invalid_request")


def test_a_body_may_hold_64_kb_and_no_more(table):
    match, ada = table
    url, fits = match["url"] + "moves/", b"{}".ljust(64 * 1024)
    refused(ada.post(url, content=fits), 400, "invalid_request")
    refused(ada.post(url, content=fits + b" "), 413, "too_large")
    refused(ada.post(url, content=iter([fits] * 40)), 413, "too_large")


def test_a_bad_frame_gets_an_error_and_the_socket_stays_open(table):
    _, ada = table
    with Socket(ada) as socket:
        for frame in MALFORMED.values():
            socket.connection.send(frame)
            socket.connection.send(frame.decode(errors="replace"))
        socket.connection.send(" " * 1_000_000)
        codes = [frame["code"] for frame in socket.so_far()]
    assert codes == ["invalid_request"] * 2 * len(MALFORMED) + ["too_large"]
