"""Real child processes."""

import multiprocessing
import os
import threading

import pytest
from msgspec import json

from events.due import thinker as thinking
from events.due.thinker import NoAnswer, Question, Thinker
from tests.events.due.faulty.apps import SECRET
from tests.events.timeline import Timeline
from tests.support.processes import eventually

MATCH = Timeline().match
CHOICES = range(len(MATCH.game.legal_moves(MATCH.position, 0)))


def question(game="sugar-gliders", seconds=0.05):
    return Question(game, 1, json.encode(MATCH.position), 0, "medium", seconds)


@pytest.fixture
def thinker(monkeypatch, tmp_path):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "config.settings")
    monkeypatch.setenv("TURNLOG_HOME", str(tmp_path))
    monkeypatch.setenv("TURNLOG_GAMES", "tests.events.due.faulty")
    thinker = Thinker()
    yield thinker
    thinker.dismiss()


def test_one_niced_child_starts_when_needed_and_outlives_a_crash(thinker):
    assert multiprocessing.active_children() == []
    with pytest.raises(NoAnswer, match="crashed with KeyError") as crash:
        thinker.ask(question("crash"))
    assert "in crash" in str(crash.value)
    assert SECRET not in str(crash.value)
    [child] = multiprocessing.active_children()
    assert thinker.ask(question()) in CHOICES
    assert multiprocessing.active_children() == [child]
    assert os.getpriority(os.PRIO_PROCESS, child.pid) >= thinking.NICENESS


def test_a_child_that_dies_or_hangs_is_replaced(thinker, monkeypatch):
    with pytest.raises(NoAnswer, match="died"):
        thinker.ask(question("die"))
    with monkeypatch.context() as impatient:
        impatient.setattr(thinking, "time_limit", lambda seconds: 0.2)
        with pytest.raises(NoAnswer, match="overran"):
            thinker.ask(question("hang"))
    assert multiprocessing.active_children() == []
    assert thinker.ask(question()) in CHOICES


def test_dismissal_cuts_a_question_short_and_is_final(thinker):
    def dismiss():
        eventually(multiprocessing.active_children)
        thinker.dismiss()

    dismissal = threading.Thread(target=dismiss)
    dismissal.start()
    for _ in range(2):
        with pytest.raises(NoAnswer, match="died"):
            thinker.ask(question("hang", seconds=3600))
    dismissal.join()
    assert multiprocessing.active_children() == []
