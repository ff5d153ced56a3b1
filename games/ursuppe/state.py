"""A match at rest: the soup, and the agenda of what is still to be done."""

from typing import TypeAlias, cast

from msgspec import Struct

from games.ursuppe.rules.attacks import EscapeEnds, EscapeGoesOn, Reacting, Regrouping
from games.ursuppe.rules.buying import Buying
from games.ursuppe.rules.deaths import Hunting
from games.ursuppe.rules.defects import Repaying
from games.ursuppe.rules.division import Dividing, TakeIncome
from games.ursuppe.rules.move_and_feed import Acting, Feeding, NextAmoeba
from games.ursuppe.rules.rounds import BeginPhase
from games.ursuppe.rules.setup import PickingLadder, Populate, Settling
from games.ursuppe.rules.steps import Carrying, Following, Speeding, Steering
from games.ursuppe.soup import Soup

Pending: TypeAlias = (
    PickingLadder
    | Settling
    | Acting
    | Steering
    | Carrying
    | Following
    | Speeding
    | Feeding
    | Reacting
    | Regrouping
    | Repaying
    | Buying
    | Dividing
    | Hunting
)
AnyChore: TypeAlias = Populate | BeginPhase | NextAmoeba | EscapeGoesOn | EscapeEnds | TakeIncome
AnyTask: TypeAlias = Pending | AnyChore


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """With `sudden_end`, reaching the finish zone or turning the last environment card ends the
    game on the spot. Without it, that round is played out."""

    sudden_end: bool = False


class State(Struct, frozen=True):
    soup: Soup
    agenda: tuple[AnyTask, ...]  # the next task first; empty when the game is over

    @property
    def pending(self) -> Pending | None:
        # Play only ever comes to rest at a decision.
        return cast("Pending", self.agenda[0]) if self.agenda else None
