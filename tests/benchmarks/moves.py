"""How many moves a server makes, and how soon the other players have them."""

from statistics import median

from tests.benchmarks.lab import POSTGRES
from tests.benchmarks.report import spread
from tests.benchmarks.rounds import Players, play

BUSY = 32
PAUSE_SECONDS = 0.02
"""Long enough for boardgame.io to finish the write that it begins after its broadcast."""


def comparison(lab, report):
    """Turnlog beside boardgame.io, both on PostgreSQL."""
    rounds = lab.sized(5, quick=1)
    with lab.turnlog(POSTGRES) as turnlog, lab.boardgame_io(durable=True) as peer:

        def side_by_side(label, matches, pause=0, warm_up=None):
            with Players(turnlog, matches, pause) as ours, Players(peer, matches, pause) as theirs:
                results = play(rounds, lab.seconds, ours, theirs, warm_up=warm_up)
            report.play(f"Turnlog, {POSTGRES}", label, results[0])
            report.play(f"boardgame.io, {POSTGRES}", label, results[1])
            return results

        # V8 needs some thousands of moves to compile boardgame.io's hot paths.
        busy = side_by_side(BUSY, BUSY, warm_up=lab.sized(10, quick=1))
        rates = [[one.rate for one in side] for side in busy]
        measure = f"Moves a second at {BUSY} matches, against boardgame.io"
        report.ratio(measure, *rates, "a second", at_least=2)

        for label, pause in (("1", 0), ("1, with pauses", PAUSE_SECONDS)):
            latencies = [[one.latency for one in side] for side in side_by_side(label, 1, pause)]
            measure = f"Median latency at 1 match{label[1:]}, against boardgame.io"
            report.ratio(measure, *latencies, "ms", at_most=0.5)


def store(lab, report, name):
    """Sugar Gliders at 1 and 32 matches, on the stores that the comparison leaves out."""
    with lab.turnlog(name) as server:
        _alone_and_busy(lab, report, f"Turnlog, {name}", server)


def game(lab, report, slug, players):
    """The other games."""
    with lab.turnlog(POSTGRES) as server:
        label = f"Turnlog, {POSTGRES}, {slug.title()} for {players}"
        _alone_and_busy(lab, report, label, server, game=slug, players=players)


def in_memory(lab, report):
    """boardgame.io with no database."""
    with lab.boardgame_io(durable=False) as server:
        _alone_and_busy(lab, report, "boardgame.io, in memory", server, lab.sized(3, quick=1))


def spectators(lab, report):
    """One match with 500 spectators."""
    crowd = lab.sized(500, quick=50)
    with lab.turnlog(POSTGRES) as server, Players(server, 1, spectators=crowd) as players:
        [rounds] = play(lab.rounds, lab.seconds / 2, players)
    report.play(f"Turnlog, {POSTGRES}, {crowd} spectators", 1, rounds)
    last = [median(one.to_spectators) for one in rounds]
    report.figure(
        f"Median time until the last of {crowd} spectators has a move", f"{spread(last)} ms"
    )


def _alone_and_busy(lab, report, label, server, warm_up=None, **plan):
    for matches in (BUSY, 1):
        with Players(server, matches, **plan) as players:
            report.play(label, matches, *play(lab.rounds, lab.seconds, players, warm_up=warm_up))
