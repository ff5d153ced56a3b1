"""What can be checked without a browser."""

import json
import re
from pathlib import Path

import pytest

import api.web
from games.kit import registry

CLIENT = Path(api.web.__file__).parent / "static" / "web"
SCRIPTS = "\n".join(path.read_text() for path in sorted(CLIENT.rglob("*.js")))


def test_the_page_allows_only_its_own_files(api):
    policy = api.get("/").headers["content-security-policy"]
    sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
    assert sources["default-src"] == sources["frame-ancestors"] == ["'none'"]
    assert {source for each in sources.values() for source in each} == {"'none'", "'self'"}


def test_the_page_is_only_read(api):
    assert api.post("/").status_code == 405


def test_the_client_names_no_game():
    for game in registry.newest_versions():
        assert game.slug not in SCRIPTS.lower()
        assert game.name not in SCRIPTS


@pytest.mark.parametrize("language", ["fr", "it"])
def test_each_of_the_clients_sentences_is_translated_with_the_same_fields(language):
    catalogue = json.loads((CLIENT / "locale" / f"{language}.json").read_text())
    assert set(catalogue) == set(re.findall(r'\bt\(\s*"([^"]+)"', SCRIPTS))
    for english, translated in catalogue.items():
        assert set(re.findall(r"{\w+}", translated)) == set(re.findall(r"{\w+}", english))
