"""The Action cards: the deck, the river, the discard pile and the hands that the viewer sees."""

from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from games.corgis.components.cards import FACES, Action, Card
from games.corgis.picture import art
from games.corgis.picture.parts import MARGIN, WIDTH, Spot, Targets, panel, printed
from games.corgis.view import PendingPick, PendingSocial, PlayerView, View
from games.corgis.words.terms import card_name
from games.kit import Voice, svg

_WIDE, _TALL = 55, 60
_STEP = 59
_PER_ROW = 7
_HEADING = 18
PILES_HEIGHT = _HEADING + _TALL + 8

Shelf = tuple[list[Element], int]
"""A heading over rows of cards, and its height."""


def piles(view: View, targets: Targets, say: Voice) -> list[Element]:
    left = (WIDTH - 3 * _STEP) / 2 + 2
    water = svg.at(left - 8, 0, panel(3 * _STEP + 12, PILES_HEIGHT - 3, "#2c6f9e"))
    river = [
        _headed(
            left + slot * _STEP,
            say("River {number}", number=slot + 1),
            _STEP - 9,
            *_card(card, say),
            *targets.over(("river", slot), _WIDE, _TALL),
        )
        for slot, card in enumerate(view.river)
    ]
    back = [
        panel(_WIDE, _TALL, "#b8611b", art.PAPER),
        svg.at(_WIDE / 2, _TALL / 2, art.card_back(), scale=2.4),
    ]
    deck = back if view.deck_size else _card(None, say)
    discards = say("Discards: {count}", count=view.discard_size)
    return [
        water,
        *river,
        _headed(32, say("Deck: {count}", count=view.deck_size), 100, *deck),
        _headed(WIDTH - 32 - _WIDE, discards, 100, *_card(view.discard_top, say)),
    ]


def shelves(view: View, targets: Targets, say: Voice) -> Iterator[Shelf]:
    for player in view.players:
        if player.hand is not None:
            heading = say("Hand: {who}", who=svg.fitted(say.name(player.seat), 25))
            yield _shelf(heading, _hand(view, player, targets, say))
    if view.discard and isinstance(view.pending, PendingPick):
        pile = [
            _choice(card, ("pile", card), f"×{copies}", targets, say)
            for card, copies in Counter(view.discard).items()
        ]
        yield _shelf(say("In the discard pile"), pile)


def _hand(view: View, player: PlayerView, targets: Targets, say: Voice) -> list[list[Element]]:
    hand = player.hand or ()
    cards = [_choice(card, ("hand", card), "", targets, say) for card in hand]
    match view.pending:
        case PendingSocial(lender, Card() as borrowed) if player.seat == view.active:
            # The borrowed card wears its lender's number.
            cards[hand.index(borrowed)].insert(1, svg.at(_WIDE - 10, 10, art.badge(lender)))
    return cards


def _choice(card: Card, spot: Spot, note: str, targets: Targets, say: Voice) -> list[Element]:
    corner = [printed(note, _WIDE - 4, 14, 20, anchor="end")] if note else []
    return [svg.group(*_card(card, say), *corner), *targets.over(spot, _WIDE, _TALL)]


def _shelf(heading: str, cards: list[list[Element]]) -> Shelf:
    shelf = [printed(heading, MARGIN + 2, 12, 400, bold=True, fill=art.PAPER, anchor="start")]
    for index, card in enumerate(cards):
        row, column = divmod(index, _PER_ROW)
        shelf.append(svg.at(MARGIN + column * _STEP, _HEADING + row * (_TALL + 4), *card))
    rows = 1 + max(0, len(cards) - 1) // _PER_ROW
    return shelf, _HEADING + rows * (_TALL + 4)


def _headed(x: float, heading: str, room: float, *card: Element) -> Element:
    words = printed(heading, _WIDE / 2, -5, room, fill=art.PAPER)
    return svg.at(x, _HEADING, words, svg.group(*card))


def _card(card: Card | None, say: Voice) -> list[Element]:
    if card is None:
        return [panel(_WIDE, _TALL, "#00000022", "#ffffff66")]
    face = FACES[card]
    action = say("Mark") if face.action is Action.MARK else say(face.name.en)
    return [
        svg.title(card_name(card, say)),
        panel(_WIDE, _TALL, art.PAPER),
        printed(f"{face.letter}{face.value}", 4, 14, 20, bold=True, anchor="start"),
        svg.at(_WIDE / 2, 29, art.action(face.action), scale=1.25),
        printed(action, _WIDE / 2, 54, _WIDE - 4),
    ]
