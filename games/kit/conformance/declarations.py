"""Checks on what a game declares, which need no play: its types, options and variants."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from msgspec import inspect, structs

from games.kit.conformance.playout import Nonconformance, require
from games.kit.game import AnyGame, InvalidOptions
from games.kit.steps import Effect, Move
from games.kit.voice import LANGUAGES


def moves_and_effects_extend_the_kit(game: AnyGame) -> None:
    for union, base in ((game.move_type, Move), (game.effect_type, Effect)):
        for member in get_args(union) or (union,):
            require(issubclass(member, base), f"{member.__name__} must extend {base.__name__}")


def class_names_are_unique(game: AnyGame) -> None:
    """Each class on the wire becomes an OpenAPI component, named after it."""
    wire = game.options_type, game.view_type, game.move_type, game.effect_type, type(game.catalogue)
    named: dict[str, type] = {}
    for found in _classes(*wire):
        first = named.setdefault(found.cls.__name__, found.cls)
        require(first is found.cls, f"{first} and {found.cls} share a name")


def input_forbids_unknown_fields(game: AnyGame) -> None:
    """A misspelt field is an error, never a default silently taken."""
    for found in _classes(game.options_type, game.move_type):
        if isinstance(found, inspect.StructType):
            require(
                found.forbid_unknown_fields,
                f"{found.cls.__name__} must set forbid_unknown_fields=True",
            )


def default_options_suit_every_table(game: AnyGame) -> None:
    for option in structs.fields(game.options_type):
        require(not option.required, f"the option {option.name} has no default")
    for players in game.players:
        try:
            game.settle_options(game.options_type(), players)
        except InvalidOptions as error:
            raise Nonconformance(f"{players} players cannot take the defaults: {error}") from error


def settled_options_stay_settled(game: AnyGame) -> None:
    """A rematch is created with the options that its match ended up with."""
    for variant in game.variants:
        settled = game.settle_options(variant.options, variant.players)
        again = game.settle_options(settled, variant.players)
        require(again == settled, f"{settled} is settled again as {again}")


def variants_cover_every_player_count_and_option(game: AnyGame) -> None:
    counts = sorted({variant.players for variant in game.variants})
    require(
        counts == list(game.players),
        f"the variants seat {counts} players, but the game seats {list(game.players)}",
    )
    for name, default in structs.asdict(game.options_type()).items():
        require(
            any(getattr(variant.options, name) != default for variant in game.variants),
            f"no variant changes the option {name}",
        )


def options_have_captions(game: AnyGame) -> None:
    for language in LANGUAGES:
        for option in structs.fields(game.options_type):
            caption = game.words.option(option.name, game.voice(language, names=()))
            require(caption.strip(), f"the option {option.name} has no caption in {language}")


CHECKS: tuple[Callable[[AnyGame], None], ...] = (
    moves_and_effects_extend_the_kit,
    class_names_are_unique,
    input_forbids_unknown_fields,
    default_options_suit_every_table,
    settled_options_stay_settled,
    variants_cover_every_player_count_and_option,
    options_have_captions,
)


def _classes(*types: Any) -> Iterator[inspect.StructType | inspect.EnumType]:
    """Every struct and enum that these types hold, however deep."""
    waiting: list[object] = list(inspect.multi_type_info(types))
    visited: set[int] = set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting.extend(node)
        elif isinstance(node, inspect.Type | inspect.Field) and id(node) not in visited:
            visited.add(id(node))
            waiting.extend(structs.astuple(node))
            if isinstance(node, inspect.StructType | inspect.EnumType):
                yield node
