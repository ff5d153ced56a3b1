from tests.api.accounts.support import block, delete
from tests.api.chat.support import say
from tests.support.client import Socket, ok


def heard(socket):
    return [frame["message"]["text"] for frame in socket.so_far() if frame["type"] == "message"]


def test_the_players_hear_a_message_and_its_removal(server):
    match, (ada, bo) = server.api.start()
    with Socket(ada) as adas, Socket(bo) as bos:
        bos.subscribe(match)
        said = say(ada, match, "Hello")
        frame = {"type": "message", "match": match["id"], "message": said}
        assert adas.receive("message") == bos.receive("message") == frame
        delete(ada)
        assert bos.receive("message") == frame | {"message": said | {"text": "", "removed": True}}


def test_spectators_blockers_and_those_who_left_hear_nothing(server):
    ada, bo, blocker, leaver = [server.api.guest() for _ in range(4)]
    match = ada.create(players=4)
    leaver.join(match)
    ok(leaver.post(match["url"] + "leave/"))
    bo.join(match)
    blocker.join(match)
    block(blocker, ada)
    with (
        Socket(bo) as bos,
        Socket(blocker) as blockers,
        Socket(leaver) as leavers,
        Socket(server.api) as spectators,
    ):
        for socket in (blockers, leavers, spectators):
            socket.subscribe(match)
        say(ada, match, "Hello")
        assert bos.receive("message")["message"]["text"] == "Hello"
        assert heard(blockers) == heard(leavers) == heard(spectators) == []
