"""What the `turnlog` command says when it cannot go on."""

import socket

import pytest

from config import __version__
from tests.support.processes import ROOT, Server


@pytest.fixture
def turnlog(tmp_path):
    def run(*arguments, **settings):
        server = Server(**{"TURNLOG_HOME": tmp_path / "home"} | settings)
        try:
            return server.run(*arguments, timeout=120)
        finally:
            server.__exit__()

    return run


def sentence(run):
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr


def test_version_is_turnlogs(turnlog):
    assert turnlog("--version").stdout == f"{__version__}\n"


def test_a_bad_setting_stops_any_command(turnlog):
    said = sentence(turnlog("serve", TURNLOG_DEBUG="perhaps"))
    assert said == "TURNLOG_DEBUG must be on or off, not 'perhaps'.\n"


def test_a_database_that_cannot_be_reached_is_named_without_its_password(turnlog):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://ada:hunter2@127.0.0.1:{closed.getsockname()[1]}/games"
        said = sentence(turnlog("serve", "--port", 0, DATABASE_URL=url))
    assert said.startswith("Cannot use the PostgreSQL database games on 127.0.0.1: ")
    assert "Connection refused" in said
    assert "hunter2" not in said


def test_a_home_that_cannot_be_written_to(turnlog):
    home = ROOT / "manage.py" / "home"  # not even root can make that
    said = sentence(turnlog("serve", "--port", 0, TURNLOG_HOME=home, TURNLOG_SECRET_KEY="set"))
    assert f"Cannot write to {home}" in said


def test_a_command_on_a_home_that_was_never_migrated_says_what_to_run(turnlog, tmp_path):
    assert "Run `turnlog migrate`" in sentence(turnlog("rebuild"))
    assert list(tmp_path.iterdir()) == []


def test_createsuperuser_may_come_first(turnlog):
    assert "created" in turnlog("createsuperuser", "--noinput", "--username", "ada").stdout


IDLE_APP = "import django.apps\nclass Idle(django.apps.AppConfig):\n    name = 'jars'\n"


@pytest.mark.parametrize("files", [{}, {"apps.py": IDLE_APP}], ids=["no app", "an idle app"])
def test_a_package_that_registers_no_game_stops_the_start(turnlog, tmp_path, files):
    (tmp_path / "jars").mkdir()
    for name, text in {"__init__.py": "", **files}.items():
        (tmp_path / "jars" / name).write_text(text)
    packages = "tests.events.due.faulty,jars"  # the first registers games made of borrowed types
    said = sentence(turnlog("check", TURNLOG_GAMES=packages, PYTHONPATH=tmp_path))
    assert said.startswith("The package jars registers no game.")
