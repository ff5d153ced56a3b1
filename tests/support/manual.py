"""Running the commands of docs/operations.md as they are written."""

import os
import re
import shlex
import subprocess

from tests.support.processes import ROOT, Postgres


def commands_under(heading):
    page = (ROOT / "docs" / "operations.md").read_text()
    return re.search(rf"^#+ {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL | re.MULTILINE)[1]


def follow(heading, server, **variables):
    """In the server's folder, and with its settings. Returns what the commands print."""
    script = f'turnlog() {{ {shlex.join(server.turnlog)} "$@"; }}\n{commands_under(heading)}'
    path = os.pathsep.join(filter(None, [str(Postgres.programs() or ""), os.environ["PATH"]]))
    run = subprocess.run(
        ["bash", "-euc", script],
        env=server.environment | {"PATH": path} | variables,
        cwd=server.folder,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout
