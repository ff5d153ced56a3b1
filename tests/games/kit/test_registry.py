from dataclasses import replace

import pytest

from games.kit import register, registry
from games.sugar_gliders.game import GAME


@pytest.fixture(autouse=True)
def empty_registry(monkeypatch):
    monkeypatch.setattr(registry, "_games", {})


def registered(slug, rules_version=1):
    game = replace(GAME, slug=slug, rules_version=rules_version)
    register(game)
    return game


def test_old_rules_stay_reachable_while_new_matches_get_the_newest():
    tenth, second, other = registered("nim", 10), registered("nim", 2), registered("hex")
    assert registry.get("nim", 2) is second
    assert registry.newest("nim") is tenth
    assert registry.newest_versions() == [other, tenth]
    assert registry.every_version() == [other, second, tenth]
    assert registry.slugs() == ["nim", "hex"]


def test_a_game_may_register_twice_since_django_may_call_ready_twice():
    game = registered("nim")
    register(game)
    assert registry.every_version() == [game]


def test_two_games_cannot_share_a_slug_and_version():
    first = registered("nim")
    with pytest.raises(ValueError, match="Two games claim to be nim version 1"):
        registered("nim")
    assert registry.get("nim", 1) is first


@pytest.mark.parametrize("slug", ["", "Nim", "n_m", "n/m", "-nim", "nim-", "9", "nim\n", "n" * 51])
def test_a_slug_must_suit_a_url(slug):
    with pytest.raises(ValueError, match="is no slug"):
        registered(slug)


def test_an_unknown_game_or_version_is_named():
    registered("nim")
    with pytest.raises(registry.UnknownGame, match=r"no game 'go'\. Installed: nim"):
        registry.newest("go")
    with pytest.raises(registry.UnknownGame, match="Version 2 of the game 'nim'"):
        registry.get("nim", 2)


def test_a_game_that_no_server_could_offer_is_refused_in_a_sentence():
    sentence = r"^The game sugar-gliders cannot be installed: int must extend Move\.$"
    with pytest.raises(registry.FaultyGame, match=sentence):
        register(replace(GAME, move_type=int))
    assert registry.slugs() == []
