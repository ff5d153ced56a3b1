"""Two versions of one game's rules, side by side on one server."""

from dataclasses import replace
from uuid import UUID

import pytest
from msgspec import Struct

from events import archive
from games.kit import Effect, Move, Outcome, Step, public, ranks_by, registry
from games.sugar_gliders.game import GAME
from tests.support.client import ok, play, refused


class Roll(Move, frozen=True):
    public = True


class Scored(Effect, frozen=True):
    points: int


class Scores(Struct, frozen=True):
    points: tuple[int, ...]


def high_roll(rules_version, bonus):
    """Each of two players rolls once. Version 2 adds ten to a roll."""

    def reduce(scores, seat, move, chance):
        points = chance.roll() + bonus
        return Step(Scores((*scores.points, points)), (public(Scored(points)),))

    return replace(
        GAME,
        slug="high-roll",
        rules_version=rules_version,
        state_type=Scores,
        view_type=Scores,
        move_type=Roll,
        effect_type=Scored,
        setup=lambda options, players, chance: Step(Scores(()), ()),
        to_act=lambda scores: (0, 1)[len(scores.points) :][:1],
        legal_moves=lambda scores, seat: [Roll()],
        reduce=reduce,
        view=lambda scores, viewer: scores,
        standing=lambda scores: Outcome((), ranks_by(scores.points), scores.points, "rolled"),
    )


@pytest.fixture
def upgraded(api, monkeypatch):
    """A match that was half played under version 1 when version 2 was installed."""
    monkeypatch.setattr(registry, "_games", {})
    registry.register(high_roll(1, bonus=0))
    match, clients = api.start("high-roll")
    play(match, clients, moves=1)
    registry.register(high_roll(2, bonus=10))
    return match, clients


def bonuses(client, match):
    """What the rules added to each roll."""
    response = client.get(match["url"] + "archive/")
    archive.verify(archive.parse(response.content))
    assert archive.audit(UUID(match["id"])) is None
    moves = [event for event in ok(response)["events"] if event["type"] == "moved"]
    return [event["effects"][0]["points"] - (event["draws"][0] + 1) for event in moves]


def test_a_match_keeps_its_version_while_new_matches_get_the_newest(api, upgraded):
    old, new = upgraded, api.start("high-roll")
    assert ok(api.get("games/high-roll/"))["rules_version"] == 2
    for (match, clients), version, bonus in ((new, 2, 10), (old, 1, 0)):
        final = play(match, clients)
        assert ok(api.get(match["url"]))["rules_version"] == version
        assert bonuses(api, match) == [bonus, bonus]
        assert api.every(match["url"] + "replay/")[-1]["state"]["view"] == final["view"]


def test_a_fork_and_a_rematch_keep_their_parents_version(upgraded):
    match, (ada, bo) = upgraded
    play(match, [ada, bo])
    fork = bo.join(ok(ada.post(match["url"] + "fork/", {"at": 5}), 201))
    play(fork, [ada, bo])
    assert bonuses(ada, fork) == [0]
    assert ok(ada.post(match["url"] + "rematch/"), 201)["rules_version"] == 1


def test_a_client_that_knows_only_the_old_rules_is_kept_out_of_a_new_match(api, upgraded):
    join = api.guest().create("high-roll")["url"] + "join/"
    refused(api.guest().post(join, {"rules_version": 1}), 409, "unsupported_version")
    ok(api.guest().post(join, {"rules_version": 2}))


def test_changing_the_rules_without_a_new_version_is_found_by_an_audit(upgraded):
    match, _ = upgraded
    registry._games["high-roll", 1] = high_roll(1, bonus=10)
    assert archive.audit(UUID(match["id"])).seq == 5
