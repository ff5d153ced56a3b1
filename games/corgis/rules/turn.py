"""A turn: draw, move, meet other corgis, use the place, finish, and keep to the hand limit."""

from games.corgis import effects, moves
from games.corgis.components import HAND_LIMIT, RIVER_SIZE
from games.corgis.components.activities import ACTIVITIES
from games.corgis.components.cards import FACES, Card
from games.corgis.layout import BASKET_CELL, Cell, Slot
from games.corgis.rules import places
from games.corgis.rules.table import Table
from games.corgis.state import Cards, Phase, State, without
from games.kit import Chance, Outcome, Seat, Step, ranks_by


def reduce(state: State, seat: Seat, move: moves.AnyMove, chance: Chance) -> Step[State]:
    table = Table(state, chance)
    match move:
        case moves.Walk(to, card):
            _walk(table, Cell(to), card)
        case moves.UseEffect():
            places.use(table, move)
            if table.state.phase is Phase.EFFECT:
                _flip(table)
        case moves.SkipEffect():
            table.tell(effects.EffectSkipped(seat, state.site.place))
            table.update(phase=Phase.FINISH)
        case moves.GiveBack():
            _settle_loan(table, None)
        case moves.Swap(card):
            _settle_loan(table, card)
        case moves.PickDiscard(card):
            _pick(table, card)
        case moves.Resolve(slot, cards):
            _resolve(table, Slot(slot), cards)
        case moves.Poop(slot):
            _poop(table, Slot(slot))
        case moves.EndTurn():
            table.tell(effects.TurnEnded(seat))
            _end_turn(table)
        case moves.Discard(card):
            table.discard((card,))
            _end_turn(table)
    return table.step()


def standing(state: State) -> Outcome:
    scores = tuple(player.score for player in state.players)
    ranks = ranks_by([(seat == state.winner, score) for seat, score in enumerate(scores)])
    if state.winner is None:
        return Outcome((), ranks, scores, "unfinished")
    return Outcome((state.winner,), ranks, scores, "target_reached")


def start_turn(table: Table, seat: Seat) -> None:
    table.update(active=seat, phase=Phase.MOVE, stops=0)
    table.tell(effects.TurnStarted(seat))
    table.draw(1)
    table.fill_river(range(RIVER_SIZE))


def _walk(table: Table, to: Cell, card: Card | None) -> None:
    state = table.state
    seat, origin = state.active, state.player.cell
    if card:
        table.discard((card,))
    table.update_player(seat, cell=to)
    table.tell(effects.CorgiMoved(seat, origin, to))
    if state.sites[origin].cat:
        table.update_site(origin, cat=False)
        table.tell(effects.CatLeft(origin))
    if state.sites[to].dog:
        table.update_site(to, dog=False)
        table.add_dogs(seat, 1)
        table.tell(effects.DogMet(seat, to))
    to_meet = tuple(other for other in state.opponents if state.players[other].cell == to)
    table.update(stops=state.stops + 1, to_meet=to_meet)
    _meet(table)


def _meet(table: Table) -> None:
    """Hold the encounters in order, until one calls for a decision."""
    while table.state.to_meet and table.state.can_draw:
        other = table.state.to_meet[0]
        (card,) = table.take_from_deck(1)
        table.update(discard=(*table.state.discard, card), to_meet=table.state.to_meet[1:])
        table.tell(effects.CorgisMet(table.state.active, other, card))
        if not table.state.players[other].hand:
            continue
        if FACES[card].letter == "S":
            table.borrow(other, by_effect=False)
            return
        table.steal(other)
    table.update(phase=Phase.EFFECT, to_meet=())


def _settle_loan(table: Table, instead: Card | None) -> None:
    seat, loan = table.state.active, table.state.loan
    assert loan
    settled = effects.CardSwapped if instead else effects.CardReturned
    table.tell(settled(seat, loan.lender))
    table.pass_card(instead or loan.card, seat, loan.lender)
    table.update(loan=None)
    if loan.by_effect:
        _flip(table)
    else:
        _meet(table)


def _pick(table: Table, card: Card) -> None:
    # The deepest copy goes, so the face-up top changes only when its one copy is taken.
    table.update(discard=without(table.state.discard, [card]))
    table.tell(effects.DiscardPicked(table.state.active))
    table.add_unseen(table.state.active, (card,))
    _flip(table)


def _flip(table: Table) -> None:
    cell, site = table.state.player.cell, table.state.site
    if cell != BASKET_CELL:
        table.update_site(cell, flipped=not site.flipped)
        table.tell(effects.PlaceFlipped(cell, site.place, table.state.site.effect))
    # No effect can win: a hug is stolen from a higher score, which is itself below the target.
    table.update(phase=Phase.FINISH)


def _resolve(table: Table, slot: Slot, cards: Cards) -> None:
    state = table.state
    seat, ring, poops = state.active, dict(state.ring), dict(state.poops)
    activity, pooper = ring.pop(slot), poops.pop(slot, None)
    table.discard(cards)
    table.update(ring=ring, poops=poops)
    table.update_player(seat, won=(*state.player.won, activity))
    table.tell(effects.ActivityResolved(seat, slot, activity, ACTIVITIES[activity].hugs))
    if pooper == seat:
        table.update_player(seat, poops=state.player.poops + 1)
        table.tell(effects.PoopReturned(seat, slot))
    elif pooper is not None:
        table.add_hugs(pooper, 1)
        table.tell(effects.PoopRewarded(pooper, slot))
    if state.activity_pile:
        table.tell(effects.ActivityLaid(slot, table.lay_activity(slot)))
    # The active player comes first, and so wins if two reach the target together.
    for contender in seat, *state.opponents:
        if (score := table.state.players[contender].score) >= state.target:
            table.update(phase=Phase.OVER, winner=contender)
            table.tell(effects.GameWon(contender, score))
            return
    _end_turn(table)


def _poop(table: Table, slot: Slot) -> None:
    state = table.state
    table.update(poops=state.poops | {slot: state.active})
    table.update_player(state.active, poops=state.player.poops - 1)
    table.tell(effects.PoopLeft(state.active, slot, state.ring[slot]))
    _end_turn(table)


def _end_turn(table: Table) -> None:
    if len(table.state.player.hand) > HAND_LIMIT:
        table.update(phase=Phase.LIMIT)
    else:
        start_turn(table, table.state.opponents[0])
