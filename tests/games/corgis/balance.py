"""How long random games last: `python -m tests.games.corgis.balance [GAMES_PER_VARIANT]`."""

import sys
from itertools import product
from statistics import median

from games.corgis.game import GAME
from games.corgis.invariants import check_cards
from games.corgis.options import Options
from games.kit import RandomChance, Variant

GAMES_EACH = 50
MOST_TURNS = 1000

VARIANTS = [
    Variant(players, Options(long_game=long_game, cat_and_dog=cat_and_dog, combo=combo))
    for players, combo in [(2, True), (2, False), (3, False), (4, False), (5, False)]
    for long_game, cat_and_dog in product([False, True], repeat=2)
]


def turns_played(variant, seed):
    """Play uniformly at random, and count the cards after every move."""
    chance = RandomChance(f"{VARIANTS.index(variant)} {seed}")
    state = GAME.setup(variant.options, variant.players, chance).state
    turns = 1
    while GAME.to_act(state):
        seat = state.active
        state = GAME.reduce(state, seat, chance.pick(GAME.legal_moves(state, seat)), chance).state
        check_cards(state)
        turns += state.active != seat
        assert turns <= MOST_TURNS
    return turns


def lengths(variant, games):
    return [turns_played(variant, seed) for seed in range(games)]


if __name__ == "__main__":
    for variant in VARIANTS:
        turns = lengths(variant, int(sys.argv[1]) if sys.argv[1:] else GAMES_EACH)
        print(f"{variant.players} players, {variant.options}: {median(turns):g} / {max(turns)}")
