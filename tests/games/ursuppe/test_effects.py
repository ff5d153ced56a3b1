"""A client that applies only the effects keeps the same table as the server."""

from collections import Counter

from games.ursuppe import effects
from games.ursuppe.board import SPACES
from games.ursuppe.soup import AmoebaId
from tests.games.ursuppe.playouts import playouts


class Client:
    def __init__(self, soup):
        self.environment = soup.environment
        self.cubes = dict(zip(SPACES, soup.cubes, strict=True))
        self.bp = [player.bp for player in soup.players]
        self.ladder = [player.ladder for player in soup.players]
        self.genes = [Counter(player.genes) for player in soup.players]
        self.at, self.damage = {}, {}
        for seat, player in enumerate(soup.players):
            for amoeba in player.amoebas:
                which = AmoebaId(seat, amoeba.number)
                self.at[which], self.damage[which] = amoeba.at, amoeba.damage

    def apply(self, effect):
        match effect:
            case effects.EnvironmentRevealed(environment):
                self.environment = environment
            case effects.LadderPicked(seat, space) | effects.Scored(seat, to=space):
                self.ladder[seat] = space
            case effects.AmoebaPlaced(amoeba, at, damage, cost):
                self.at[amoeba], self.damage[amoeba] = at, damage
                self.bp[amoeba.seat] -= cost
            case (
                effects.SetOff(amoeba, cost=cost)
                | effects.Attacked(amoeba, cost=cost)
                | effects.Defended(amoeba, cost)
            ):
                self.bp[amoeba.seat] -= cost
            case effects.Stepped(amoeba, origin, to, cubes, followers):
                self.at |= dict.fromkeys([amoeba, *followers], to)
                self.cubes[origin] -= cubes
                self.cubes[to] += cubes
            case effects.Fed(_, at, eaten, excreted, host):
                self.cubes[at] += excreted - eaten
                if host is not None:
                    self.bp[host] -= 1
            case effects.Damaged(amoeba, damage=damage):
                self.damage[amoeba] = damage
            case effects.Died(amoeba, at, cubes=cubes):
                del self.at[amoeba], self.damage[amoeba]
                self.cubes[at] += cubes
            case effects.GeneReturned(seat, gene):
                self.genes[seat][gene] -= 1
            case effects.GeneBought(seat, gene, cost, handed_in):
                self.genes[seat][gene] += 1
                self.bp[seat] -= cost
                if handed_in:
                    self.genes[seat][handed_in] -= 1
            case effects.DebtPaid(seat, bp):
                self.bp[seat] -= bp
            case effects.IncomeTaken(seat, bp):
                self.bp[seat] += bp


def test_effects_account_for_every_change_on_the_table():
    for playout in playouts():
        client = Client(playout.setup.state.soup)
        for turn in playout.turns:
            for told in turn.step.effects:
                client.apply(told.effect)
            assert vars(client) == vars(Client(turn.step.state.soup))
