"""Who may know what. This is stated apart from the view and the effects, which the kit's secrecy
checks hold against it."""

from msgspec.structs import replace

from games.corgis.components.cards import Card
from games.corgis.state import Cards, Phase, State, without
from games.kit import ALL, Chance, Viewer


def _sees_discard(state: State, viewer: Viewer) -> bool:
    return state.phase is Phase.PICK and viewer == state.active


def _loan_seen(state: State, viewer: Viewer) -> Cards:
    loan = state.loan
    return (loan.card,) if loan and viewer in (state.active, loan.lender) else ()


def hidden(state: State, viewer: Viewer) -> dict[str, Cards]:
    secrets = {
        f"the hand of seat {seat}": player.hand
        for seat, player in enumerate(state.players)
        if seat != viewer
    }
    secrets["the deck"] = state.deck
    if not _sees_discard(state, viewer):
        secrets["the discard pile"] = tuple(sorted(state.discard[:-1]))
    if state.loan and not _loan_seen(state, viewer):
        secrets["the borrowed card"] = (state.loan.card,)
    return {name: cards for name, cards in secrets.items() if cards}


def in_sight(state: State, viewer: Viewer) -> set[Card]:
    hand = state.players[viewer].hand if isinstance(viewer, int) else ()
    pile = state.discard if _sees_discard(state, viewer) else state.discard[-1:]
    return {*hand, *pile, *_loan_seen(state, viewer), *filter(None, state.river)}


def shown(before: State, after: State) -> set[Card]:
    """The cards that went onto the discard pile, for all to see."""
    if before.phase is Phase.PICK:
        return set()
    kept = len(before.discard)
    if len(after.deck) <= len(before.deck) and after.discard[:kept] == before.discard:
        return set(after.discard[kept:])
    # The pile was shuffled on the way, and may have taken a played or a turned card with it.
    return {*after.discard, *before.player.hand, *before.deck}


def redeal(state: State, viewer: Viewer, chance: Chance) -> State:
    """Gather the cards that the viewer cannot see, and deal them out again."""
    if viewer == ALL:
        return state
    others = [seat for seat in range(len(state.players)) if seat != viewer]
    top, buried = state.discard[-1:], state.discard[:-1]
    unseen = list(state.deck)
    for seat in others:
        unseen += state.players[seat].hand
    if _sees_discard(state, viewer):
        buried = tuple(chance.shuffled(sorted(buried)))
    else:
        unseen += buried
    # A lender knows one card in the active player's hand.
    lent = _loan_seen(state, viewer) if viewer != state.active else ()
    # Sorting forgets where each card was.
    unseen = sorted(without(unseen, lent))

    def deal(count: int) -> Cards:
        return tuple([unseen.pop(chance.below(len(unseen))) for _ in range(count)])

    players = list(state.players)
    for seat in others:
        known = lent if seat == state.active else ()
        hand = known + deal(len(players[seat].hand) - len(known))
        players[seat] = replace(players[seat], hand=tuple(sorted(hand)))
    if not _sees_discard(state, viewer):
        buried = deal(len(buried))
    loan = state.loan
    if loan and not _loan_seen(state, viewer):
        loan = replace(loan, card=chance.pick(players[state.active].hand))
    return replace(
        state, players=tuple(players), deck=tuple(unseen), discard=buried + top, loan=loan
    )
