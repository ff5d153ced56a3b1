"""Figures, the targets that they are held to, and the Markdown that they end up in."""

import math
import os
import platform
import re
import shutil
import sqlite3
import subprocess
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.rounds import p99
from tests.support.processes import Postgres

HEADINGS = {
    "targets": ("Measure", "Figure", "From", "Target", "Result"),
    "play": (
        "Server",
        "Matches",
        "Moves a second",
        "Median ms",
        "p99 ms",
        "Server CPU ms",
        "Database CPU ms",
        "Generator CPU ms",
    ),
    "other": ("Measure", "Figure"),
}


def number(value):
    """To three significant digits, or to the unit."""
    decimals = max(2 - math.floor(math.log10(abs(value))), 0) if value else 0
    return f"{value:,.{min(decimals, 3)}f}"


def spread(values):
    """The median, then the lowest and the highest."""
    if len(values) == 1:
        return number(values[0])
    return f"{number(median(values))} ({number(min(values))} to {number(max(values))})"


class Report:
    """Prints each row as it comes, and keeps it for the tables."""

    def __init__(self):
        self.rows = {table: [] for table in HEADINGS}

    def target(self, measure, figure, unit, basis, at_least=None, at_most=None):
        if at_most is None:
            target, met = f"at least {at_least}{unit}", figure >= at_least
        else:
            target, met = f"at most {at_most}{unit}", figure <= at_most
        result = "met" if met else "**missed**"
        self._add("targets", measure, number(figure) + unit, basis, target, result)

    def ratio(self, measure, these, those, unit, **target):
        """The median of these against the median of those."""
        basis = f"{spread(these)} against {spread(those)} {unit}"
        self.target(measure, median(these) / median(those), "x", basis, **target)

    def play(self, server, matches, rounds):
        self._add(
            "play",
            server,
            str(matches),
            spread([one.rate for one in rounds]),
            spread([one.latency for one in rounds]),
            number(p99(rounds)),
            number(median(one.server_cpu for one in rounds)),
            number(median(one.database_cpu for one in rounds)),
            number(median(one.generator_cpu for one in rounds)),
        )

    def figure(self, measure, figure):
        self._add("other", measure, figure)

    def markdown(self):
        tables = [
            [HEADINGS[table], ["---"] * len(HEADINGS[table]), *rows]
            for table, rows in self.rows.items()
            if rows
        ]
        return "\n\n".join("\n".join(f"| {' | '.join(row)} |" for row in rows) for rows in tables)

    def _add(self, table, measure, *cells):
        self.rows[table].append((measure, *cells))
        named = zip(HEADINGS[table][1:], cells, strict=True)
        print(f"  {measure}\n    " + "; ".join(f"{name}: {cell}" for name, cell in named))


def hardware():
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    programs = Postgres.programs()
    versions = {
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
        "PostgreSQL": programs and _version_of(programs / "postgres"),
        "Redis": _version_of("redis-server"),
        "Node": _version_of("node"),
    }
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}; "
        + ", ".join(f"{name} {version}" for name, version in versions.items() if version)
    )


def _version_of(program):
    if shutil.which(program):
        return re.search(
            r"\d+(\.\d+)+", subprocess.check_output([program, "--version"], text=True)
        )[0]
    return None
