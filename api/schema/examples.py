"""Examples come from the games themselves, so they cannot go out of date."""

from typing import Any

from msgspec import json

from games.kit import RandomChance
from games.kit.game import AnyGame


def first_move(game: AnyGame) -> Any:
    players = game.players[0]
    options = game.settle_options(game.options_type(), players)
    state = game.setup(options, players, RandomChance(0)).state
    return json.decode(json.encode(game.legal_moves(state, game.to_act(state)[0])[0]))
