"""What idle sockets cost."""

import psutil
from django.db import transaction

from api.accounts.callers import issue_token
from api.accounts.models import Player
from events import store
from tests.benchmarks.lab import POSTGRES
from tests.benchmarks.moves import BUSY
from tests.benchmarks.node import Generator
from tests.benchmarks.report import number
from tests.benchmarks.rounds import Players
from tests.support import drafts
from tests.support.inside import inside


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

        with inside(server) as call:
            matches = call(_store_matches, sockets // 2)
        players.warm_up(lab.seconds)
        without = play(rounds // 2)
        before = _kilobytes(server)
        crowd.ask("connect_idle", matches=matches)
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


def _store_matches(count):
    """Directly, which is several times quicker than through REST."""
    matches = []
    with transaction.atomic():
        for _ in range(count):
            players = Player.objects.bulk_create([Player(name="Ada"), Player(name="Bo")])
            draft = drafts.opened("sugar-gliders", 2, [player.id for player in players])
            store.insert(draft)
            matches.append({"id": str(draft.table.id), "tokens": list(map(issue_token, players))})
    return matches


def _overall_rate(rounds):
    """Not a median, which would leave out the rounds in which the periodic work fell."""
    return sum(len(one.latencies) for one in rounds) / sum(one.seconds for one in rounds)


def _kilobytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1000
