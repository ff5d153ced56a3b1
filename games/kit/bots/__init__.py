"""Players for any game. They know what their seat knows, and no more."""

from games.kit.bots.levels import LEVELS, Level, choose

__all__ = ["LEVELS", "Level", "choose"]
