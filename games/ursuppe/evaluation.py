"""Where each marker may end on the ladder, for the bots: its space now, and what its owner's
BP, genes and amoebas should add in the rounds that are left."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil, inf
from statistics import fmean

from games.kit import Seat
from games.ursuppe.board import NEIGHBOURS, Space
from games.ursuppe.components import AMOEBA_POINTS, ENVIRONMENTS, FINISH_ZONE, GENE_POINTS, INCOME
from games.ursuppe.cubes import Cubes
from games.ursuppe.genes import Gene, Genes
from games.ursuppe.rules import abilities
from games.ursuppe.rules.defects import Repaying
from games.ursuppe.rules.division import TakeIncome
from games.ursuppe.rules.move_and_feed import Acting, Feeding, NextAmoeba
from games.ursuppe.soup import Phase, Soup
from games.ursuppe.state import State

# In ladder spaces.
LEADERS_PACE = 6
BP = 0.4
AMOEBA_AT_A_SCORING = 1.2
USE_IN_A_ROUND = dict.fromkeys(Gene, 0.2) | {
    Gene.AGGRESSION: 1.6,
    Gene.DIVISION_RATE: 1.2,
    Gene.FRUGALITY: 1.0,
    Gene.STRUGGLE_FOR_SURVIVAL: 1.0,
    Gene.SUBSTITUTION: 0.8,
    Gene.LONGEVITY: 0.7,
    Gene.MOVEMENT_2: 0.7,
    Gene.PARASITISM: 0.6,
    Gene.STREAMLINING: 0.6,
    Gene.TENTACLE: 0.4,
    Gene.INTELLIGENCE: 0,
}

# Chances of a meal.
FOOD_DOWNSTREAM = 0.9
CURRENT_UNKNOWN = 0.5


def evaluate(state: State) -> list[float]:
    soup = state.soup
    to_finish = FINISH_ZONE - max(player.ladder for player in soup.players)
    rounds = max(1, min(len(ENVIRONMENTS) - soup.round, ceil(to_finish / LEADERS_PACE)))
    points = [0.0] * len(soup.players)
    diners: list[Space] = []
    for seat in soup.ascending():  # the order in which they will feed
        points[seat] = (
            soup.players[seat].ladder
            + _bp(state, seat, rounds)
            + _genes(soup.genes(seat), rounds)
            + _amoebas(state, seat, rounds, diners)
        )
    return points


def _bp(state: State, seat: Seat, rounds: int) -> float:
    """Income and debt count as soon as they are due. Near the end, BP buy less and less."""
    bp = state.soup.players[seat].bp
    for task in state.agenda:
        if isinstance(task, TakeIncome) and task.seat == seat:
            bp += INCOME
        elif isinstance(task, Repaying) and task.seat == seat:
            bp -= task.debt
    return BP * bp * min(1, rounds / 4)


@lru_cache(maxsize=4096)
def _genes(genes: Genes, rounds: int) -> float:
    scoring = GENE_POINTS[min(abilities.gene_count(genes), len(GENE_POINTS) - 1)]
    use = sum(USE_IN_A_ROUND[gene] for gene in genes)
    debt = fmean(max(0, abilities.mutation_points(genes) - card.ozone) for card in ENVIRONMENTS)
    return scoring * rounds + (use - BP * debt) * (rounds - 1)


def _amoebas(state: State, seat: Seat, rounds: int, diners: list[Space]) -> float:
    lives = list(_lives(state, seat, rounds, diners))
    return AMOEBA_POINTS[len(lives)] + AMOEBA_AT_A_SCORING * (sum(lives) - len(lives))


def _lives(state: State, seat: Seat, rounds: int, diners: list[Space]) -> Iterator[float]:
    """How many scorings each amoeba should see, leaving out those that are about to die."""
    soup, pending = state.soup, state.pending
    lethal = abilities.lethal_damage(soup.genes(seat))
    first_unfed, under_way = _feeding_progress(state, seat)
    for amoeba in soup.players[seat].amoebas:
        health, at = lethal - amoeba.damage, amoeba.at
        if health <= 0:
            continue
        if soup.phase is not Phase.MOVE_AND_FEED:
            yield 1 + _scorings(health, rounds - 1, _by_drifting(soup, seat, at, diners))
        elif amoeba.number < first_unfed:
            yield 1 + _scorings(health, rounds - 1, CURRENT_UNKNOWN)
        elif amoeba.number == under_way and not isinstance(pending, Acting):
            meal = _has_meal(soup, seat, at, []) or _by_moving(soup, seat, at, [])
            yield _scorings(health, rounds, meal)
        else:
            yield _scorings(health, rounds, _by_drifting(soup, seat, at, diners))


def _feeding_progress(state: State, seat: Seat) -> tuple[float, int | None]:
    """The number from which amoebas have yet to feed, and that of the one whose turn it is."""
    for task in state.agenda:
        if isinstance(task, Feeding) and task.seat == seat:
            return task.amoeba.number, task.amoeba.number
        if isinstance(task, NextAmoeba) and task.seat == seat:
            return task.after + 1, None
    return inf, None


@cache
def _scorings(health: int, rounds: int, next_meal: float) -> float:
    if rounds == 0:
        return 0
    fed = 1 + _scorings(health, rounds - 1, CURRENT_UNKNOWN)
    starved = 1 + _scorings(health - 1, rounds - 1, CURRENT_UNKNOWN) if health > 1 else 0
    return next_meal * fed + (1 - next_meal) * starved


def _by_drifting(soup: Soup, seat: Seat, at: Space, diners: list[Space]) -> float:
    """The chance of a meal downstream, which is then booked; failing that, of one by a move."""
    drift = soup.environment.drift
    to = NEIGHBOURS[at].get(drift, at) if drift else at
    if _has_meal(soup, seat, to, diners):
        diners.append(to)
        return FOOD_DOWNSTREAM
    return 0.7 * _by_moving(soup, seat, at, diners)  # less, for the BP that a move costs


def _by_moving(soup: Soup, seat: Seat, at: Space, diners: list[Space]) -> float:
    """Five faces of the die fix the step, and those that lead nowhere leave the amoeba here."""
    ways = NEIGHBOURS[at].values()
    meals = sum([_has_meal(soup, seat, to, diners) for to in ways])
    return (meals + (5 - len(ways)) * _has_meal(soup, seat, at, diners)) / 5


def _has_meal(soup: Soup, seat: Seat, at: Space, diners: list[Space]) -> bool:
    portions = _portions(soup.cubes_at(at), seat, soup.genes(seat), len(soup.players))
    return portions > diners.count(at)


@lru_cache(maxsize=16384)
def _portions(cubes: Cubes, seat: Seat, genes: Genes, players: int) -> int:
    """Roughly how many meals these cubes make."""
    food = sorted(count for colour, count in enumerate(cubes.by_seat()[:players]) if colour != seat)
    substitutes, frugal = abilities.substitutes(genes), abilities.is_frugal(genes)
    basic = min(food[0], sum(food) // 3)
    with_genes = min(food[substitutes + frugal], sum(food) // (3 + substitutes - frugal))
    return max(basic, with_genes)
