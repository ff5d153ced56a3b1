"""What idle sockets cost."""

import psutil

from tests.benchmarks.lab import POSTGRES
from tests.benchmarks.moves import BUSY
from tests.benchmarks.node import Generator
from tests.benchmarks.report import number
from tests.benchmarks.rounds import Players


def idle_sockets(lab, report):
    """The rate with 5,000 idle sockets against none, and the memory of each."""
    sockets = lab.sized(5000, quick=200)
    # With the sockets, play goes on for 20 seconds: the server pings each once in that time.
    rounds = lab.sized(10, quick=2)
    with (
        lab.turnlog(POSTGRES) as server,
        Generator(server) as crowd,
        Players(server, BUSY) as players,
    ):

        def play(rounds):
            return [players.round(lab.seconds) for _ in range(rounds)]

        crowd.ask("create_idle", matches=sockets // 2)
        players.warm_up(lab.seconds)
        without = play(rounds // 2)
        before = _kilobytes(server)
        crowd.ask("connect_idle")
        each = (_kilobytes(server) - before) / sockets
        crowded = play(rounds)
        crowd.ask("disconnect_idle")
        without += play(rounds // 2)

    report.play(f"Turnlog, {POSTGRES}, {sockets:,} idle sockets", BUSY, crowded)
    rates = _overall_rate(crowded), _overall_rate(without)
    measure = f"Moves a second with {sockets:,} idle sockets, against none"
    basis = f"{number(rates[0])} against {number(rates[1])} a second"
    report.target(measure, rates[0] / rates[1], "x", basis, at_least=0.8)
    basis = f"{number(before / 1000)} MB, then {number((before + each * sockets) / 1000)} MB"
    report.target("Memory per idle subscribed socket", each, " KB", basis, at_most=50)


def _overall_rate(rounds):
    """Not a median, which would leave out the rounds in which the periodic work fell."""
    return sum(len(one.latencies) for one in rounds) / sum(one.seconds for one in rounds)


def _kilobytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1000
