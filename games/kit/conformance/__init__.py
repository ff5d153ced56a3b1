"""The checks that every game must pass. A game's whole conformance test is `check(GAME)`."""

from collections.abc import Callable, Iterable

from games.kit.conformance import rules
from games.kit.conformance.playout import Nonconformance, Playout, play
from games.kit.game import AnyGame

__all__ = ["CHECKS", "Nonconformance", "Playout", "check", "check_playout", "play"]

CHECKS: tuple[Callable[[Playout], None], ...] = (
    rules.only_those_to_act_have_moves,
    rules.legal_moves_are_a_short_list_of_distinct_moves,
    rules.recorded_draws_replay_the_game,
    rules.everything_survives_encoding,
    rules.invariants_hold,
    rules.every_move_has_a_public_effect,
    rules.standings_rank_every_seat,
    rules.refusals_name_a_reason,
)


def check_playout(playout: Playout) -> None:
    for holds in CHECKS:
        holds(playout)


def check(game: AnyGame, seeds: Iterable[int] = range(3)) -> None:
    """Play every variant once for each seed, and raise Nonconformance at the first fault."""
    for seed in seeds:
        for variant in game.variants:
            try:
                check_playout(play(game, variant, seed))
            except Nonconformance as fault:
                fault.add_note(f"In {game.slug}, {variant}, seed {seed}.")
                raise
