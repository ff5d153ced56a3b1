"""What a game with hidden information adds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.kit.chance import Chance
from games.kit.seats import Viewer

StateT = TypeVar("StateT")


@dataclass(frozen=True, kw_only=True)
class Secrets(Generic[StateT]):
    redeal: Callable[[StateT, Viewer, Chance], StateT]
    """Another state that this viewer cannot tell from this one. Bots think on these."""
