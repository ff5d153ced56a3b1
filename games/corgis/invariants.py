"""What holds in every state that the rules can reach."""

from games.corgis.components import HAND_LIMIT, POOPS_EACH, RIVER_SIZE
from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import ALL_CARDS
from games.corgis.layout import BASKET_CELL
from games.corgis.state import Phase, State


def check_invariants(state: State) -> None:
    check_cards(state)
    _check_activities(state)
    _check_animals(state)
    _check_phase(state)
    for pile in state.deck, state.activity_pile, *(player.hand for player in state.players):
        assert list(pile) == sorted(pile), "hands and face-down piles have no order"


def check_cards(state: State) -> None:
    cards = [*state.deck, *state.discard, *filter(None, state.river)]
    for player in state.players:
        cards += player.hand
    assert tuple(sorted(cards)) == ALL_CARDS, "all 60 cards are somewhere"
    assert len(state.river) == RIVER_SIZE, "the river has three slots"


def _check_activities(state: State) -> None:
    activities = [*state.ring.values(), *state.activity_pile]
    laid = list(state.poops.values())
    for seat, player in enumerate(state.players):
        activities += player.won
        assert player.score >= 0, "no score is negative"
        assert 0 <= player.poops <= POOPS_EACH - laid.count(seat), "nobody has a fourth poop"
    assert sorted(activities) == sorted(ACTIVITIES), "every Activity is somewhere"
    assert state.poops.keys() <= state.ring.keys(), "poops lie on Activities"


def _check_animals(state: State) -> None:
    basket = state.sites[BASKET_CELL]
    assert min(state.spare_cats, state.spare_dogs) >= 0, "animals come from the supply"
    assert not any((basket.cat, basket.dog)), "the Basket takes no animal"
    assert basket.flipped == state.cat_and_dog, "the Basket never flips"


def _check_phase(state: State) -> None:
    reached = [seat for seat, player in enumerate(state.players) if player.score >= state.target]
    assert (state.phase is Phase.OVER) == bool(reached), "reaching the target ends the game"
    assert state.winner in reached if reached else state.winner is None, (
        "the winner has reached the target"
    )
    assert (state.phase is Phase.SOCIAL) == bool(state.loan), "a loan is settled at once"
    assert not state.loan or state.loan.card in state.player.hand, "a borrowed card is in hand"
    assert state.phase is not Phase.LIMIT or len(state.player.hand) > HAND_LIMIT, "hand limit"
