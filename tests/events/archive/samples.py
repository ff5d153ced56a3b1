"""Archives to damage, and a way to run the commands on them."""

import json
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import BytesIO, StringIO, TextIOWrapper
from typing import NamedTuple

from django.core.management import CommandError, call_command

from games.kit import registry
from tests.recorded.stories import told


@cache
def written(story="forfeit", game="corgis"):
    return told(story, registry.newest(game)).archive()


def sample(story="forfeit", game="corgis"):
    return json.loads(written(story, game))


def saved(folder, plain, name="match.json"):
    file = folder / name
    file.write_text(json.dumps(plain))
    return file


class Ran(NamedTuple):
    out: str
    err: str
    failed: bool


def turnlog(*arguments):
    """A command, in this process and its database."""
    out, err, failed = TextIOWrapper(BytesIO(), "utf-8", write_through=True), StringIO(), False
    with redirect_stdout(out), redirect_stderr(err):
        try:
            call_command(*map(str, arguments))
        except CommandError as error:
            failed = True
            err.write(str(error))
    return Ran(out.buffer.getvalue().decode(), err.getvalue(), failed)
