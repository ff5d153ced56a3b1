"""How well each player stands, in hugs, for the bots."""

from collections import Counter
from functools import lru_cache

from games.corgis.components import HAND_LIMIT
from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import FACES, Action
from games.corgis.state import Phase, Player, State
from games.kit import Seat

# In hugs.
CARD = 0.27
POOP = 0.2
DOG = 1.0

PROMISE = 0.25
"""The share of an Activity's hugs that counts once its cards are in hand."""

_NEEDS = {name: tuple(Counter(activity.needs).items()) for name, activity in ACTIVITIES.items()}


def evaluate(state: State) -> list[float]:
    return [
        player.score
        + _hand(state, player)
        + _poops_and_dogs(state, seat)
        + _turn_to_come(state, seat)
        for seat, player in enumerate(state.players)
    ]


def _hand(state: State, player: Player) -> float:
    """Cards are worth keeping, and more so when they nearly pay for an Activity in the ring."""
    readiness = _readiness(tuple([FACES[card].action for card in player.hand]))
    best = max(map(readiness.__getitem__, state.ring.values()), default=0)
    return CARD * min(len(player.hand), HAND_LIMIT) + PROMISE * best


@lru_cache(maxsize=4096)
def _readiness(actions: tuple[Action, ...]) -> dict[str, float]:
    """Each Activity's hugs, halved for each action that the hand lacks."""
    held = Counter(actions)
    return {
        name: activity.hugs / 2 ** sum(max(0, count - held[need]) for need, count in _NEEDS[name])
        for name, activity in ACTIVITIES.items()
    }


def _poops_and_dogs(state: State, seat: Seat) -> float:
    poops = list(state.poops.values()).count(seat)
    return POOP * poops - DOG * bool(state.players[seat].dogs)


def _turn_to_come(state: State, seat: Seat) -> float:
    """A turn brings about two cards, one drawn and one from a place. Counting them in advance
    keeps the end of a turn from looking like a loss."""
    if seat != state.active:
        return 2 * CARD / len(state.players)
    return CARD if state.phase in (Phase.MOVE, Phase.EFFECT, Phase.PICK) else 0
