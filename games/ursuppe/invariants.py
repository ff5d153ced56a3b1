"""What is true of every state that the rules can reach."""

from games.ursuppe.board import INDEX
from games.ursuppe.components import AMOEBA_NUMBERS, CUBES_PER_COLOUR, ENVIRONMENTS, LADDER_LENGTH
from games.ursuppe.cubes import NO_CUBES, of_each_colour
from games.ursuppe.genes import CARDS, full_pool
from games.ursuppe.rules.tasks import Decision
from games.ursuppe.soup import Phase, Player
from games.ursuppe.state import State


def check_invariants(state: State) -> None:
    soup = state.soup
    players = len(soup.players)

    all_cubes = of_each_colour(CUBES_PER_COLOUR, players)
    assert sum(soup.cubes, soup.supply) == all_cubes, "cubes are conserved"
    assert all(pile.covers(NO_CUBES) for pile in (*soup.cubes, soup.supply)), "no pile is negative"

    owned = [gene for player in soup.players for gene in player.genes]
    assert tuple(sorted((*soup.pool, *owned))) == full_pool(players), "genes are conserved"

    markers = [player.ladder for player in soup.players if player.ladder]
    assert len(set(markers)) == len(markers), "markers are on distinct spaces"
    assert soup.phase is Phase.SETUP or len(markers) == players, "every marker is on the ladder"

    turned = len(ENVIRONMENTS) - len(soup.deck)
    assert turned == soup.round + (soup.phase is not Phase.MOVE_AND_FEED), "a card turns each round"
    assert list(soup.deck) == sorted(set(soup.deck) - {soup.card}), "the deck has no order"

    assert (soup.phase is Phase.OVER) == (not state.agenda), "the agenda lasts as long as the game"
    if state.agenda:
        task = state.agenda[0]
        assert isinstance(task, Decision), "play rests at a decision"
        assert len(task.options(soup)) > 1, "nobody is asked without a choice"

    for player in soup.players:
        _check_player(player)


def _check_player(player: Player) -> None:
    assert player.bp >= 0, "BP are never negative"
    assert 0 <= player.ladder <= LADDER_LENGTH, "no marker leaves the ladder"

    kinds = player.genes + player.handed_in
    assert len(set(kinds)) == len(kinds), "no gene is held twice, or held after being handed in"
    advanced = [gene for gene in player.genes if CARDS[gene].predecessors]
    assert len(advanced) == len(player.handed_in), "each advanced gene has cost a predecessor"

    numbers = [amoeba.number for amoeba in player.amoebas]
    assert numbers == [n for n in AMOEBA_NUMBERS if n in numbers], "amoebas are in number order"
    assert all(amoeba.at in INDEX for amoeba in player.amoebas), "amoebas are in the soup"
