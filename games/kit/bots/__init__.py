"""Players for any game. They know what their seat knows, and no more."""

from games.kit.bots.levels import LEVELS, THINKING_SECONDS, Level, choose

__all__ = ["LEVELS", "THINKING_SECONDS", "Level", "choose"]
