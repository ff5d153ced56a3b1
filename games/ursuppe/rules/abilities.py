"""What each gene does, as answers to the questions that the phases ask about a player's genes.

Intelligence does nothing but raise the gene count.
"""

from games.ursuppe.genes import CARDS, Gene, Genes

# Moving


def move_cost(genes: Genes) -> int:
    """For an escape too."""
    return 0 if Gene.STREAMLINING in genes else 1


def movement_dice(genes: Genes) -> int:
    """The mover uses any one of the dice. With none, the direction is a free choice."""
    if Gene.MOVEMENT_2 in genes:
        return 0
    return 2 if Gene.MOVEMENT_1 in genes else 1


def takes_second_step(genes: Genes) -> bool:
    return Gene.SPEED in genes or Gene.PERSISTENCE in genes


def cubes_carried(genes: Genes, players: int) -> int:
    if Gene.TENTACLE not in genes:
        return 0
    return 2 if players == 3 else 3


def holds_on(genes: Genes) -> bool:
    """To the ground instead of drifting, or to an opposing amoeba that leaves."""
    return Gene.HOLDING in genes


# Feeding


def substitutes(genes: Genes) -> bool:
    """A meal may have one colour fewer and one cube more."""
    return Gene.SUBSTITUTION in genes


def is_frugal(genes: Genes) -> bool:
    """A meal may leave out one cube."""
    return Gene.FRUGALITY in genes


def is_parasite(genes: Genes) -> bool:
    """A meal may leave out one cube, for which an opponent on the space pays 1 BP."""
    return Gene.PARASITISM in genes


# Attacking and being attacked


def attacks_when_starving(genes: Genes) -> bool:
    return Gene.STRUGGLE_FOR_SURVIVAL in genes or Gene.AGGRESSION in genes


def attacks_after_deaths(genes: Genes) -> bool:
    return Gene.AGGRESSION in genes


def escapes(genes: Genes) -> bool:
    return Gene.ESCAPE in genes


def defends(genes: Genes) -> bool:
    return Gene.DEFENSE in genes


def tries_again(genes: Genes) -> bool:
    """Once, after a failed attack or a lost defence."""
    return Gene.PERSISTENCE in genes


def is_armored(genes: Genes) -> bool:
    """Safe from starving attackers; Aggression only damages it."""
    return Gene.ARMOR in genes


# Dividing and dying


def division_cost(genes: Genes) -> int:
    return 4 if Gene.DIVISION_RATE in genes else 6


def divides_anywhere(genes: Genes) -> bool:
    return Gene.SPORES in genes


def lethal_damage(genes: Genes) -> int:
    return 3 if Gene.LONGEVITY in genes else 2


# Defects and scoring


def mutation_points(genes: Genes) -> int:
    """Ray Protection's are negative."""
    return sum(CARDS[gene].mp for gene in genes)


def worth_when_returned(gene: Gene) -> int:
    return 4 if gene is Gene.RAY_PROTECTION else CARDS[gene].mp


def gene_count(genes: Genes) -> int:
    """An advanced gene counts twice, and Ray Protection not at all."""
    return sum(
        2 if CARDS[gene].predecessors else 1 for gene in genes if gene is not Gene.RAY_PROTECTION
    )
