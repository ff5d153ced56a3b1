"""msgspec types as OpenAPI components.

A game's components all begin with its name, so that a new game renames nothing. So do those of
our own shapes that hold something of a game's: `State` becomes `CorgisState`, `UrsuppeState`...
"""

import re
from typing import Any, TypeAlias

from drf_spectacular.plumbing import ComponentIdentity, ComponentRegistry, ResolvedComponent
from msgspec import json

from games.kit.game import AnyGame

Schema: TypeAlias = dict[str, Any]

_REF = "#/components/schemas/"
_GAME = "{Game}"


class Components:
    def __init__(self, registry: ComponentRegistry) -> None:
        self._registry = registry

    def schema_of(self, declared: Any, game: AnyGame | None = None) -> Schema:
        """A reference to the type, with all that it needs registered."""
        [schema], named = _msgspec_schemas([declared])
        prefix = prefix_of(game) if game else ""
        per_game = _holding_game_types(named)
        names = {name: prefix * (name in per_game) + _readable(name) for name in named}
        if per_game:
            assert game, f"{declared} holds a game's types: put {{game}} in its operation's id"
            self._add_game(game)
        for name, component in named.items():
            self.add(names[name], _tidied(component, names, prefix))
        tidied: Schema = _tidied(schema, names, prefix)
        return tidied

    def add(self, name: str, schema: Schema) -> None:
        component = _component(name, schema)
        self._registry.register_on_missing(component)
        if self._registry[component].schema != schema:
            raise ValueError(f"Two different types are both named {name}. Rename one of them.")

    def _add_game(self, game: AnyGame) -> None:
        prefix = prefix_of(game)
        if _component(f"{prefix}Move") in self._registry:
            return
        parts = {
            "Options": game.options_type,
            "Catalogue": type(game.catalogue),
            "View": game.view_type,
            "Effect": game.effect_type,
            "Move": game.move_type,
        }
        schemas, named = _msgspec_schemas(list(parts.values()))
        names = {name: prefix + _readable(name) for name in named}
        for name, component in named.items():
            self.add(names[name], _tidied(component, names, prefix))
        for part, schema in zip(parts, schemas, strict=True):
            tidied = _tidied(schema, names, prefix)
            if tidied != {"$ref": f"{_REF}{prefix}{part}"}:
                self.add(prefix + part, {"oneOf": [tidied]} if "$ref" in tidied else tidied)


def prefix_of(game: AnyGame) -> str:
    return game.slug.title().replace("-", "")


def parameters_of(declared: type) -> Schema:
    """The schema of each field of a query. An absent parameter is its null."""
    fields = _msgspec_schemas([declared])[1][declared.__name__]["properties"]
    parameters = {}
    for name, field in fields.items():
        schema = field["anyOf"][0] if "anyOf" in field else field
        parameters[name] = _tidied(schema, {}, "")
    return parameters


def _component(name: str, schema: Schema | None = None) -> ResolvedComponent:
    return ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, ComponentIdentity(name))


def _msgspec_schemas(types: list[Any]) -> tuple[tuple[Schema, ...], dict[str, Schema]]:
    return json.schema_components(types, ref_template=_REF + "{name}")


def _readable(name: str) -> str:
    """msgspec calls `Page[Match]` `Page_Match_`."""
    return re.sub(r"^(\w+?)_(\w+)_$", r"\2\1", name)


def _holding_game_types(named: dict[str, Schema]) -> set[str]:
    written = {name: json.encode(schema).decode() for name, schema in named.items()}
    holding = {name for name, text in written.items() if _GAME in text}
    while more := {
        name
        for name, text in written.items()
        if name not in holding and any(f'"{_REF}{held}"' in text for held in holding)
    }:
        holding |= more
    return holding


def _tidied(node: Any, names: dict[str, str], prefix: str) -> Any:
    """Rename references, and say things the way that SDK generators need them said."""
    if isinstance(node, list):
        return [_tidied(item, names, prefix) for item in node]
    if isinstance(node, str) and node.startswith(_REF):
        name = node.removeprefix(_REF)
        return _REF + names.get(name, name.replace(_GAME, prefix))
    if not isinstance(node, dict):
        return node

    schema = {key: _tidied(value, names, prefix) for key, value in node.items()}
    if isinstance(schema.get("title"), str):  # generators would name classes after it
        del schema["title"]
    if schema.get("items") is False:
        del schema["items"]
    if isinstance(values := schema.get("enum"), list) and "type" not in schema:
        schema["type"] = "string" if isinstance(values[0], str) else "integer"
    if "discriminator" in schema:
        schema["oneOf"] = schema.pop("anyOf")
    if isinstance(ref := schema.get("$ref"), str):
        schema.pop("default", None)
        if ref.endswith("?"):
            return {"anyOf": [{"$ref": ref.removesuffix("?")}, {"type": "null"}]}
    return schema
