"""docs/archive.schema.json, made from the types that write and read archives."""

import json
from functools import cache

import msgspec
from jsonschema import Draft202012Validator

from events.archive.shapes import Archive
from tests.support.processes import ROOT

FILE = ROOT / "docs" / "archive.schema.json"

_OF_THE_GAME = {
    "description": "A move or an effect. The OpenAPI document has each game's exact types.",
    "type": "object",
    "properties": {"type": {"type": "string"}},
    "required": ["type"],
}


def generated():
    schema = msgspec.json.schema(Archive)
    schema["$defs"]["OfTheGame"] = _OF_THE_GAME
    schema = json.loads(json.dumps(schema), object_hook=_for_any_game)
    return {"$schema": Draft202012Validator.META_SCHEMA["$id"], **schema}


def write():
    FILE.write_text(json.dumps(generated(), indent=2) + "\n")


@cache
def validator():
    return Draft202012Validator(json.loads(FILE.read_text()))


def _for_any_game(node):
    if "{Game}" not in node.get("$ref", ""):
        return node
    any_game = {"$ref": "#/$defs/OfTheGame"}
    return {"anyOf": [any_game, {"type": "null"}]} if node["$ref"].endswith("?") else any_game
