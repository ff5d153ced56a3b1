"""Real matches for generated requests to meet, so that they get past 401 and 404."""

from dataclasses import dataclass
from uuid import uuid4

from games.kit import registry
from tests.support.client import ok, play

STATUSES = ("playing", "finished", "waiting")
PASSWORD = "gliders leap at dusk"


@dataclass
class Scene:
    """A private match. Its `caller` is to act, if anyone is."""

    match: dict
    caller: object
    stranger: object

    @classmethod
    def set(cls, api, slug, status):
        seats, stranger = registry.newest(slug).players[0], api.guest("Stranger")
        terms = {"visibility": "private", "undo": True, "clock": {"per_move": 3600}}
        if status == "waiting":
            caller = api.guest()
            return cls(caller.create(slug, seats, **terms), caller, stranger)
        match, players = api.start(slug, seats, **terms)
        caller = players[play(match, players, moves=3)["to_act"][0]]
        if status == "finished":
            for player in players:
                if player is not caller:
                    ok(player.post(match["url"] + "resign/"))
        match = ok(caller.get(match["url"]))
        assert match["status"] == status
        return cls(match, caller, stranger)

    def aim(self, case):
        """Point a generated request at this match, this caller and events that exist."""
        match = self.match
        real = {
            "game": match["game"],
            "id": match["id"],
            "code": match["invite"],
            "player": self.stranger.id,
        }
        case.path_parameters = {
            each.name: real[each.name] for each in case.operation.path_parameters
        }
        case.headers["Authorization"] = f"Bearer {self.caller.token}"
        if case.meta and case.meta.generation.mode.is_negative:
            return
        for fields in (case.query, case.body):
            for name, value in fields.items() if isinstance(fields, dict) else ():
                if name == "seq":  # a move that is not stale gets as far as the rules
                    fields[name] = match["seq"]
                elif name in ("at", "after") and isinstance(value, int):
                    fields[name] = value % (match["seq"] + 1)

    def sound_body(self, route, example):
        """A body that makes sense here, for the last part of a path."""
        match route:
            case "moves":
                moves = self.caller.state(self.match)["legal_moves"]
                return example | {"move": moves[0]} if moves else example
            case "fork":
                return {"at": self.match["seq"] - 2}
            case "reports":
                return example | {"kind": "player", "id": self.stranger.id}
            case "register":
                return {"username": uuid4().hex[:20], "password": PASSWORD}
            case "login" | "password":
                account = {"username": self.caller.id[:20], "password": PASSWORD}
                self.caller.post("auth/register/", account)
                return account if route == "login" else example | {"old_password": PASSWORD}
        return example
