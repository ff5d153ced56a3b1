"""The two Node programs in load/: the load generator, and boardgame.io."""

import json
import select
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.processes import Service, environment

FOLDER = Path(__file__).parent / "load"
LONGEST_COMMAND_SECONDS = 240


class Missing(Exception):
    """A program that a benchmark needs is not installed."""


def install():
    if not (shutil.which("node") and shutil.which("npm")):
        raise Missing("Node with npm")
    installed = FOLDER / "node_modules" / ".package-lock.json"
    locked = FOLDER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        quietly = ["--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(["npm", "ci", "--ignore-scripts", *quietly], cwd=FOLDER, check=True)


class Generator:
    """load/generator.js, aimed at one server on loopback."""

    def __init__(self, server, **plan):
        install()
        kind = "boardgame.io" if isinstance(server, BoardgameIo) else "turnlog"
        plan = json.dumps({"server": kind, "port": server.port, **plan})
        self.process = subprocess.Popen(
            ["node", FOLDER / "generator.js", plan],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    def ask(self, command, **arguments):
        self.begin(command, **arguments)
        return self.answer()

    def begin(self, command, **arguments):
        print(json.dumps([command, arguments]), file=self.process.stdin, flush=True)

    def answer(self):
        answered, _, _ = select.select([self.process.stdout], [], [], LONGEST_COMMAND_SECONDS)
        if not (answered and (line := self.process.stdout.readline())):
            raise RuntimeError("The load generator failed, or the server stopped answering it.")
        return json.loads(line)


class BoardgameIo(Service):
    """On this PostgreSQL database, or else in memory."""

    def __init__(self, database_url=""):
        install()
        super().__init__()
        self.database_url = database_url

    def launch(self):
        command = ["node", FOLDER / "boardgameio-server.js", str(self.port), self.database_url]
        # FLATFILE_DIR would swap its memory for files.
        self.spawn(command, env=environment(NODE_ENV="production", FLATFILE_DIR=""))

    def answers(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{self.port}/games", trust_env=False).is_success
