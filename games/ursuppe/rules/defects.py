"""Phase 2: a new environment card, and a debt for every player whose genes exceed its ozone."""

from msgspec.structs import replace

from games.ursuppe.effects import DebtPaid, DefectFound, EnvironmentRevealed, GeneReturned
from games.ursuppe.moves import PayRest, ReturnGene
from games.ursuppe.rules import abilities
from games.ursuppe.rules.table import Table
from games.ursuppe.rules.tasks import Decision, Tasks
from games.ursuppe.soup import Soup


def begin(table: Table) -> Tasks:
    deck = list(table.soup.deck)
    card = deck.pop(table.chance.below(len(deck)))
    soup = table.soup = replace(table.soup, card=card, deck=tuple(deck))
    table.tell(EnvironmentRevealed(soup.environment))
    if soup.sudden_end and not deck:
        return ()
    debts = []
    for seat in soup.descending():
        debt = abilities.mutation_points(soup.genes(seat)) - soup.environment.ozone
        if debt > 0:
            table.tell(DefectFound(seat, debt))
            debts.append(Repaying(seat, debt))
    return debts


class Repaying(Decision[ReturnGene | PayRest], frozen=True):
    """How to pay the `debt` that is left of a gene defect."""

    debt: int

    def options(self, soup: Soup) -> list[ReturnGene | PayRest]:
        player = soup.players[self.seat]
        options: list[ReturnGene | PayRest] = [ReturnGene(gene) for gene in player.genes]
        if player.bp >= self.debt:
            options.append(PayRest())
        return options

    def resolve(self, table: Table, move: ReturnGene | PayRest) -> Tasks:
        if isinstance(move, PayRest):
            table.pay(self.seat, self.debt)
            table.tell(DebtPaid(self.seat, self.debt))
            return ()
        # The debt was fixed when the card was turned, and what is overpaid is lost.
        debt = max(0, self.debt - abilities.worth_when_returned(move.gene))
        table.return_gene(self.seat, move.gene)
        table.tell(GeneReturned(self.seat, move.gene, debt))
        return (Repaying(self.seat, debt),) if debt else ()
