"""A client that applies only the effects keeps the same table as the server."""

from games.corgis import effects
from games.corgis.components import POOPS_EACH, RIVER_SIZE, STARTS
from games.corgis.components.places import PLACES
from games.corgis.game import GAME
from games.corgis.layout import CELLS, SLOTS
from games.kit import ALL
from tests.games.corgis.playouts import playouts


class Client:
    """Starts from a bare table, and is told the private effects too."""

    def __init__(self, players):
        self.cells = [cell for cell, _ in STARTS[players]]
        self.hands = [[] for _ in range(players)]
        self.scores, self.dogs = [0] * players, [0] * players
        self.reserves = [POOPS_EACH] * players
        self.river, self.discard = [None] * RIVER_SIZE, []
        self.faces, self.ring, self.poops = {}, {}, {}
        self.cats, self.strays = set(), set()
        self.active = self.winner = None
        self.source = []  # where the cards of the next CardsGained come from

    def apply(self, effect):
        source, self.source = self.source, []
        match effect:
            case effects.TableLaid(places, activities):
                laid = zip(CELLS, places, strict=True)
                self.faces = {cell: PLACES[place].recto for cell, place in laid}
                self.ring = dict(zip(SLOTS, activities, strict=True))
            case effects.TurnStarted(seat):
                self.active = seat
            case effects.CardStolen(_, other) | effects.CardBorrowed(_, other):
                self.source = self.hands[other]
            case effects.CardReturned(seat) | effects.CardSwapped(seat):
                self.source = self.hands[seat]
            case effects.DiscardPicked():
                self.source = self.discard
            case effects.CardsGained(seat, cards):
                self.hands[seat] += cards
                if source:
                    source.remove(*cards)
            case effects.HandsSwapped(seat, other):
                self.hands[seat], self.hands[other] = [], []
            case effects.CardsDiscarded(seat, cards):
                self.discard += cards
                for card in cards:
                    self.hands[seat].remove(card)
            case effects.CorgisMet(card=card):
                self.discard.append(card)
            case effects.DeckReshuffled():
                self.discard = []
            case effects.RiverCardTaken(seat, slot, card):
                self.river[slot] = None
                self.hands[seat].append(card)
            case effects.RiverCardSwapped(seat, slot, given, taken):
                self.river[slot] = given
                self.hands[seat].remove(given)
                self.hands[seat].append(taken)
            case effects.RiverFilled(slot, card):
                self.river[slot] = card
            case effects.CorgiMoved(seat, origin, to):
                assert self.cells[seat] == origin
                self.cells[seat] = to
            case effects.PlaceFlipped(cell, effect=face):
                self.faces[cell] = face
            case effects.HugStolen(seat, victim):
                self.scores[seat] += 1
                self.scores[victim] -= 1
            case effects.CatPlaced(cell=cell):
                self.cats.add(cell)
            case effects.CatLeft(cell):
                self.cats.remove(cell)
            case effects.DogPlaced(cell=cell):
                self.strays.add(cell)
            case effects.DogMet(seat, cell):
                self.strays.remove(cell)
                self.dogs[seat] += 1
            case effects.DogGiven(target=target):
                self.dogs[target] += 1
            case effects.DogsShed(seat, count):
                self.dogs[seat] -= count
            case effects.ActivityResolved(seat, slot, activity, hugs):
                assert self.ring.pop(slot) == activity
                self.scores[seat] += hugs
            case effects.ActivityLaid(slot, activity):
                self.ring[slot] = activity
            case effects.PoopLeft(seat, slot):
                self.poops[slot] = seat
                self.reserves[seat] -= 1
            case effects.PoopRewarded(seat, slot):
                assert self.poops.pop(slot) == seat
                self.scores[seat] += 1
            case effects.PoopReturned(seat, slot):
                assert self.poops.pop(slot) == seat
                self.reserves[seat] += 1
            case effects.GameWon(seat, score):
                assert self.scores[seat] == score
                self.winner = seat

    def check(self, view):
        assert (self.active, self.winner) == (view.active, view.winner)
        assert self.cells == [player.cell for player in view.players]
        assert [tuple(sorted(hand)) for hand in self.hands] == [it.hand for it in view.players]
        assert self.scores == [player.score for player in view.players]
        assert self.dogs == [player.dogs for player in view.players]
        assert self.reserves == [player.poops for player in view.players]
        assert (tuple(self.river), tuple(sorted(self.discard))) == (view.river, view.discard)
        assert (self.discard[-1] if self.discard else None) == view.discard_top
        assert self.ring == {it.slot: it.activity for it in view.activities}
        assert self.poops == {it.slot: it.poop for it in view.activities if it.poop is not None}
        assert self.cats == {place.cell for place in view.places if place.cat}
        assert self.strays == {place.cell for place in view.places if place.dog}
        for place in view.places:
            assert getattr(PLACES[place.place], place.face) == place.effect
            assert place.place == "basket" or self.faces[place.cell] == place.effect


def test_effects_account_for_every_change_on_the_table():
    for playout in playouts():
        client = Client(playout.variant.players)
        for step in playout.steps:
            for told in step.effects:
                client.apply(told.effect)
            client.check(GAME.view(step.state, ALL))
