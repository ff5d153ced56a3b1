"""What is being decided, and what each legal move is called."""

from games.corgis import moves
from games.corgis.components.places import PlaceEffect
from games.corgis.moves import Choice, UseEffect
from games.corgis.view import (
    PendingEffect,
    PendingFinish,
    PendingLimit,
    PendingMove,
    PendingPick,
    PendingSocial,
    View,
)
from games.corgis.words.terms import activity_name, caption, card_name, card_names, place_name
from games.kit import Seat, Voice, phrase

_OPTIONS = {
    "long_game": phrase("Long game: play to 12 hugs"),
    "cat_and_dog": phrase("Black cat and mean dog"),
    "replaced": phrase("The three places that the blue ones replace"),
    "combo": phrase("Combo: a second move, for two players"),
}

_AGAINST = {
    PlaceEffect.STEAL_RICHER: phrase("Steal a card from {whom}"),
    PlaceEffect.CHARISMA: phrase("Steal a card from {whom}"),
    PlaceEffect.SOCIALISE: phrase("Socialise with {whom}"),
    PlaceEffect.SWAP_HANDS: phrase("Swap hands with {whom}"),
    PlaceEffect.STEAL_HUG: phrase("Steal a hug from {whom}"),
    PlaceEffect.CAT_OR_DOG: phrase("Send a mean dog after {whom}"),
}


def option(name: str, say: Voice) -> str:
    return say(_OPTIONS[name])


def prompt(view: View, seat: Seat, say: Voice) -> str:
    who = say.name(seat)
    match view.pending:
        case PendingMove():
            return say("{who} must move their corgi.", who=who)
        case PendingSocial(lender):
            return say(
                "{who} must give the card back to {whom}, or swap it.",
                who=who,
                whom=say.name(lender),
            )
        case PendingEffect(place, effect):
            return say(
                "{who} may use this place: {place} ({effect}).",
                who=who,
                place=place_name(place, say),
                effect=caption(effect, say),
            )
        case PendingPick():
            return say("{who} must take a card from the discard pile.", who=who)
        case PendingFinish(can_move_again):
            return _finishing(view, seat, can_move_again, say)
        case PendingLimit(excess):
            return say.count(
                "{who} must discard {n} card.", "{who} must discard {n} cards.", excess, who=who
            )
        case None:
            return say("The game is over.")


def _finishing(view: View, seat: Seat, can_move_again: bool, say: Voice) -> str:
    """Every viewer reads this, so it goes by cats and dogs and never by the hand."""
    who, player = say.name(seat), view.players[seat]
    if view.has_cat(player.cell):
        obstacle = say("A black cat rules out Activities and poops.")
    elif player.dogs:
        obstacle = say("A mean dog rules out Activities and poops.")
    elif can_move_again:
        return say("{who} may resolve an Activity, poop, move again or end the turn.", who=who)
    else:
        return say("{who} may resolve an Activity, poop or end the turn.", who=who)
    if can_move_again:
        return obstacle + " " + say("{who} may move again or end the turn.", who=who)
    return obstacle + " " + say("{who} can only end the turn.", who=who)


def label(view: View, seat: Seat, move: moves.AnyMove, say: Voice) -> str:
    match move:
        case moves.Walk(to, card) if card:
            return say(
                "Go to {place}, discarding {card}",
                place=_place_on(view, to, say),
                card=card_name(card, say),
            )
        case moves.Walk(to):
            return say("Go to {place}", place=_place_on(view, to, say))
        case moves.GiveBack():
            return say("Give the card back")
        case moves.Swap(card):
            return say("Keep it and give {card}", card=card_name(card, say))
        case UseEffect():
            assert isinstance(view.pending, PendingEffect)
            return _use(view, view.pending.effect, move, say)
        case moves.SkipEffect():
            return say("Skip the effect")
        case moves.PickDiscard(card) if card == view.discard_top and _only_copy(view):
            return say("Take {cards}, from the top for all to see", cards=card_name(card, say))
        case moves.PickDiscard(card):
            return say("Take {cards}", cards=card_name(card, say))
        case moves.Resolve(slot, cards):
            return say(
                "Resolve {activity} with {cards}",
                activity=_activity_in(view, slot, say),
                cards=card_names(cards, say),
            )
        case moves.Poop(slot):
            return say("Poop on {activity}", activity=_activity_in(view, slot, say))
        case moves.EndTurn():
            return say("End the turn")
        case moves.Discard(card):
            return say("Discard {card}", card=card_name(card, say))


def _use(view: View, effect: PlaceEffect, move: UseEffect, say: Voice) -> str:
    given = card_names(move.cards or (), say)
    taken = say.join([_in_river(view, slot, say) for slot in move.slots or ()])
    match effect, move:
        case _, UseEffect(target=int(target)):
            # Two players may share a name, but not the number that the picture gives them.
            return say(_AGAINST[effect], whom=f"{say.name(target)} ({target + 1})")
        case PlaceEffect.TAKE_RIVER, _:
            return say("Take {cards}", cards=taken)
        case PlaceEffect.SWAP_RIVER, _:
            return say("Swap {given} for {taken}", given=given, taken=taken)
        case PlaceEffect.TRADE_RIVER, _:
            return say("Discard {given}, take {taken}", given=given, taken=taken)
        case PlaceEffect.DISCARD_DRAW, _:
            return say("Discard {given}, draw 2 cards", given=given)
        case PlaceEffect.CAT_OR_DOG, UseEffect(cell=str(cell)):
            return say("Put a black cat on {place}", place=_place_on(view, cell, say))
        case PlaceEffect.STRAY_DOG, UseEffect(cell=str(cell)):
            return say("Put a mean dog on {place}", place=_place_on(view, cell, say))
        case _, UseEffect(choice=Choice.DOGS):
            return say("Shed your mean dogs")
        case _, UseEffect(choice=Choice.DRAW):
            return caption(PlaceEffect.DRAW_1, say)
    return caption(effect, say)


def _only_copy(view: View) -> bool:
    return (view.discard or ()).count(view.discard_top) == 1


def _place_on(view: View, cell: str, say: Voice) -> str:
    place = view.place_on(cell)
    assert place
    return f"{cell} ({place_name(place.place, say)})"


def _activity_in(view: View, slot: str, say: Voice) -> str:
    activity = view.activity_in(slot)
    assert activity
    return f"{slot} ({activity_name(activity.activity, say)})"


def _in_river(view: View, slot: int, say: Voice) -> str:
    card = view.river[slot]
    assert card
    return say("{card} (river {number})", card=card_name(card, say), number=slot + 1)
