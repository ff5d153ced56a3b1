import json
import re
import shutil

import pytest

from tests.sdks.pages import SDKS, blocks, copy_examples, follow, run
from tests.support.client import ok
from tests.support.processes import ROOT, require

EXAMPLES = ROOT / "docs/examples"


@pytest.fixture(scope="module")
def followed(server, tmp_path_factory):
    """The examples' folder after the page's commands, and what they printed."""
    require(shutil.which("npm"), "npm")
    root = tmp_path_factory.mktemp("typescript")
    return copy_examples(root), follow(blocks(SDKS, "bash")[1], server, root)


def test_the_example_compiles_plays_a_match_and_hears_all_of_it(followed, server):
    _, printed = followed
    id, scores = re.search(r"^(\S+) finished, with the scores (.*)", printed, re.MULTILINE).groups()
    match = ok(server.api.get(f"games/sugar-gliders/matches/{id}/"))
    assert match["outcome"]["scores"] == json.loads(scores)
    story = [event["text"] for event in server.api.events(match, lang="en") if event["text"]]
    assert "\n".join(story) in printed


def test_the_types_refuse_another_games_move_and_a_misspelt_option(followed):
    folder, _ = followed
    source = (folder / "play.ts").read_text()
    source = source.replace("move: choose(state)", 'move: { type: "end_turn" }')
    (folder / "play.ts").write_text(source.replace("short_game", "shortgame"))
    faults = run("npm", "run", "build", cwd=folder, succeeds=False)
    assert "end_turn" in faults
    assert "shortgame" in faults


def test_the_page_quotes_the_example_as_it_is():
    example = " ".join((EXAMPLES / "play.ts").read_text().split())
    quoted = [" ".join(block.split()) for block in blocks(SDKS, "ts")]
    assert quoted
    assert [quote for quote in quoted if quote not in example] == []


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (EXAMPLES / "package-lock.json").read_text()
