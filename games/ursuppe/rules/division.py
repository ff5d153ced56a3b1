"""Phase 4: from the leader down, each player takes the income and places new amoebas."""

from games.kit import Seat
from games.ursuppe.board import NEIGHBOURS, SPACES, Space
from games.ursuppe.components import AMOEBA_NUMBERS, INCOME
from games.ursuppe.effects import AmoebaPlaced, IncomeTaken
from games.ursuppe.moves import Pass, Place
from games.ursuppe.rules import abilities
from games.ursuppe.rules.table import Table
from games.ursuppe.rules.tasks import Chore, Decision, Tasks
from games.ursuppe.soup import Amoeba, AmoebaId, Player, Soup


def begin(table: Table) -> Tasks:
    return [TakeIncome(seat) for seat in table.soup.descending()]


class TakeIncome(Chore, frozen=True):
    seat: Seat

    def run(self, table: Table) -> Tasks:
        table.earn(self.seat, INCOME)
        table.tell(IncomeTaken(self.seat, INCOME))
        player = table.soup.players[self.seat]
        cost = abilities.division_cost(player.genes) if player.amoebas else 0
        return (Dividing(self.seat, cost),)


class Dividing(Decision[Place | Pass], frozen=True):
    """Which amoeba to place next, if any, and where. It costs `cost` BP."""

    cost: int

    def options(self, soup: Soup) -> list[Place | Pass]:
        player = soup.players[self.seat]
        if player.bp < self.cost:
            return [Pass()]
        return [*placements(player, _birthplaces(player)), Pass()]

    def resolve(self, table: Table, move: Place | Pass) -> Tasks:
        if isinstance(move, Pass):
            return ()
        table.pay(self.seat, self.cost)
        table.put_amoeba(self.seat, Amoeba(move.number, move.at, damage=0))
        table.tell(AmoebaPlaced(AmoebaId(self.seat, move.number), move.at, 0, self.cost))
        return (Dividing(self.seat, abilities.division_cost(table.soup.genes(self.seat))),)


def _birthplaces(player: Player) -> list[Space]:
    """Never with an own amoeba; and from the third amoeba on, next to one."""
    own = {amoeba.at for amoeba in player.amoebas}
    if len(player.amoebas) < 2 or abilities.divides_anywhere(player.genes):
        return [space for space in SPACES if space not in own]
    nearby = {neighbour for space in own for neighbour in NEIGHBOURS[space].values()} - own
    return [space for space in SPACES if space in nearby]


def placements(player: Player, spaces: list[Space]) -> list[Place]:
    """Every spare amoeba on every one of these spaces."""
    on_board = [amoeba.number for amoeba in player.amoebas]
    spare = [number for number in AMOEBA_NUMBERS if number not in on_board]
    return [Place(number, space) for space in spaces for number in spare]
