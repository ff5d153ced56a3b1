import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from events import archive
from events.management.support import opening, printable


class Command(BaseCommand):
    help = "Check an archive's commitment, draws, moves, effects and outcome. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--commitment", type=_digest, metavar="HEX", help="as you noted it while the match ran"
        )

    def handle(self, *args: Any, file: Path, commitment: str | None, **options: Any) -> None:
        with opening(file):
            whole = archive.verify(archive.read(file), commitment)
        table = whole.table
        self.stdout.write(
            printable(
                f"{file}: verified. {whole.match.game.name} {table.id}, {table.status},"
                f" {table.seq} events, {table.drawn} draws."
            )
        )
        if commitment is None:
            self.stdout.write(f"Its commitment is {table.commitment}. Compare it with your own.")
        if table.forked_from:
            self.stdout.write(
                f"It is a fork. The draws that it inherited are in {table.forked_from}'s archive."
            )


def _digest(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text.strip()):
        raise ArgumentTypeError("a commitment is 64 hex digits")
    return text.strip()
