"""Phase 6: from the leader down, each marker climbs the ladder."""

from games.ursuppe.components import AMOEBA_POINTS, FINISH_ZONE, GENE_POINTS
from games.ursuppe.effects import Scored
from games.ursuppe.rules import abilities
from games.ursuppe.rules.table import Table
from games.ursuppe.rules.tasks import Tasks
from games.ursuppe.soup import Player, Soup


def begin(table: Table) -> Tasks:
    for seat in table.soup.descending():
        player = table.soup.players[seat]
        for_amoebas, for_genes = amoeba_points(player), gene_points(player)
        to = _climb(table.soup, player.ladder, for_amoebas + for_genes)
        table.move_marker(seat, to)
        table.tell(Scored(seat, for_amoebas, for_genes, player.ladder, to))
        if table.soup.sudden_end and to >= FINISH_ZONE:
            break
    return ()


def amoeba_points(player: Player) -> int:
    return AMOEBA_POINTS[len(player.amoebas)]


def gene_points(player: Player) -> int:
    return GENE_POINTS[min(abilities.gene_count(player.genes), len(GENE_POINTS) - 1)]


def _climb(soup: Soup, space: int, points: int) -> int:
    """Occupied spaces are skipped without using a point."""
    occupied = [player.ladder for player in soup.players]
    while points:
        space += 1
        if space not in occupied:
            points -= 1
    return space
