"""No shipped game has seats that decide at once, but the log's rules for `stale` allow for it."""

from dataclasses import replace

import pytest
from msgspec import Struct

from games.kit import Effect, Move, Outcome, Step, public, registry
from games.sugar_gliders.game import GAME
from tests.support.client import ok, refused


class Bid(Move, frozen=True):
    amount: int


class BidMade(Effect, frozen=True):
    pass


class Auction(Struct, frozen=True):
    bids: tuple[int | None, ...]


def to_act(auction):
    return tuple(seat for seat, bid in enumerate(auction.bids) if bid is None)


def legal_moves(auction, seat):
    """A bid of 3 can be made once."""
    return [Bid(amount) for amount in (1, 2, 3) if amount < 3 or 3 not in auction.bids]


def reduce(auction, seat, move, chance):
    bids = (*auction.bids[:seat], move.amount, *auction.bids[seat + 1 :])
    return Step(Auction(bids), (public(BidMade()),))


@pytest.fixture
def auction(api, monkeypatch):
    game = replace(
        GAME,
        slug="auction",
        state_type=Auction,
        move_type=Bid,
        setup=lambda options, players, chance: Step(Auction((None,) * players), ()),
        to_act=to_act,
        legal_moves=legal_moves,
        reduce=reduce,
        view=lambda auction, viewer: {},
        standing=lambda auction: Outcome((), (1, 1, 1), (0, 0, 0), "sold"),
    )
    monkeypatch.setitem(registry._games, ("auction", 1), game)
    return api.start("auction", 3)


def test_a_move_that_leaves_a_decision_alone_does_not_make_it_stale(auction):
    match, players = auction
    for player in players:
        state = ok(player.send(match, match["seq"], {"type": "bid", "amount": 1}), 201)["state"]
    assert state["status"] == "finished"


def test_a_move_that_changes_a_decision_makes_it_stale(auction):
    match, (ada, bo, _) = auction
    ok(ada.send(match, match["seq"], {"type": "bid", "amount": 3}), 201)
    refused(bo.send(match, match["seq"], {"type": "bid", "amount": 1}), 409, "stale")
