"""The gene cards as printed. What they do is in `rules/abilities.py`."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct


class Gene(StrEnum):
    """A kind of gene card. The last four are advanced."""

    INTELLIGENCE = "intelligence"
    MOVEMENT_1 = "movement_1"
    SPORES = "spores"
    SPEED = "speed"
    DEFENSE = "defense"
    ESCAPE = "escape"
    SUBSTITUTION = "substitution"
    RAY_PROTECTION = "ray_protection"
    STREAMLINING = "streamlining"
    TENTACLE = "tentacle"
    HOLDING = "holding"
    LONGEVITY = "longevity"
    FRUGALITY = "frugality"
    STRUGGLE_FOR_SURVIVAL = "struggle_for_survival"
    PARASITISM = "parasitism"
    DIVISION_RATE = "division_rate"
    PERSISTENCE = "persistence"
    MOVEMENT_2 = "movement_2"
    AGGRESSION = "aggression"
    ARMOR = "armor"


Genes: TypeAlias = tuple[Gene, ...]


class GeneCard(Struct, frozen=True):
    """A gene's price in BP, its mutation points, and its copies with three and four players.
    An advanced gene also costs one of its `predecessors`."""

    gene: Gene
    price: int
    mp: int
    copies_for_three: int
    copies_for_four: int
    predecessors: Genes

    def copies(self, players: int) -> int:
        return self.copies_for_three if players == 3 else self.copies_for_four


CARDS = {
    card.gene: card
    for card in (
        GeneCard(Gene.INTELLIGENCE, 2, 3, 1, 2, ()),
        GeneCard(Gene.MOVEMENT_1, 3, 2, 2, 2, ()),
        GeneCard(Gene.SPORES, 3, 3, 1, 1, ()),
        GeneCard(Gene.SPEED, 4, 3, 1, 2, ()),
        GeneCard(Gene.DEFENSE, 4, 4, 1, 1, ()),
        GeneCard(Gene.ESCAPE, 4, 4, 1, 2, ()),
        GeneCard(Gene.SUBSTITUTION, 4, 4, 1, 1, ()),
        GeneCard(Gene.RAY_PROTECTION, 5, -2, 1, 2, ()),
        GeneCard(Gene.STREAMLINING, 5, 4, 1, 1, ()),
        GeneCard(Gene.TENTACLE, 5, 4, 1, 2, ()),
        GeneCard(Gene.HOLDING, 5, 4, 1, 1, ()),
        GeneCard(Gene.LONGEVITY, 5, 5, 1, 2, ()),
        GeneCard(Gene.FRUGALITY, 6, 5, 0, 1, ()),
        GeneCard(Gene.STRUGGLE_FOR_SURVIVAL, 6, 4, 2, 2, ()),
        GeneCard(Gene.PARASITISM, 6, 5, 0, 1, ()),
        GeneCard(Gene.DIVISION_RATE, 6, 5, 1, 2, ()),
        GeneCard(Gene.PERSISTENCE, 4, 4, 1, 1, (Gene.SPEED,)),
        GeneCard(Gene.MOVEMENT_2, 5, 5, 1, 2, (Gene.MOVEMENT_1,)),
        GeneCard(Gene.AGGRESSION, 5, 5, 1, 1, (Gene.STRUGGLE_FOR_SURVIVAL,)),
        GeneCard(Gene.ARMOR, 6, 6, 1, 1, (Gene.DEFENSE, Gene.ESCAPE)),
    )
}


def full_pool(players: int) -> Genes:
    return tuple(sorted(gene for gene, card in CARDS.items() for _ in range(card.copies(players))))


def with_gene(genes: Genes, gene: Gene) -> Genes:
    return tuple(sorted((*genes, gene)))


def without_gene(genes: Genes, gene: Gene) -> Genes:
    """One copy fewer."""
    index = genes.index(gene)
    return genes[:index] + genes[index + 1 :]
