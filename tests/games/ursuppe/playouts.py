"""Whole games, steered toward the genes and the fights that random play seldom reaches."""

from functools import cache

from games.kit.conformance import play
from games.ursuppe.game import GAME
from games.ursuppe.genes import Gene
from games.ursuppe.moves import Attack, BuyGene, Defend, Escape, Follow, Pass, PayRest, Retry

# By seat: one hunter, and its prey.
WISHES = (
    {Gene.STRUGGLE_FOR_SURVIVAL, Gene.AGGRESSION, Gene.SPEED, Gene.PERSISTENCE, Gene.HOLDING},
    {Gene.DEFENSE, Gene.FRUGALITY, Gene.PARASITISM},
    {Gene.ESCAPE, Gene.TENTACLE, Gene.MOVEMENT_1, Gene.MOVEMENT_2},
    {Gene.ESCAPE, Gene.SPEED, Gene.ARMOR},
)


def pugnacious(state, moves, chance):
    wishes = WISHES[state.pending.seat]
    keen = [
        move
        for move in moves
        if isinstance(move, Attack | Escape | Defend | Follow | Retry | PayRest)
        or (isinstance(move, BuyGene) and move.gene in wishes)
    ]
    if keen:
        return chance.pick(keen)
    saves_up = Pass() in moves and (isinstance(moves[0], BuyGene) or chance.below(2))
    return Pass() if saves_up else chance.pick(moves)


@cache
def playouts():
    """Every variant, steered with three seeds and then at random."""
    steered = [
        play(GAME, variant, seed, pugnacious) for seed in range(3) for variant in GAME.variants
    ]
    return steered + [play(GAME, variant, seed=0) for variant in GAME.variants]
