"""How a match of Corgis may be set up."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.corgis.components.places import BLUE_PLACES, CLASSIC_PLACES
from games.kit import InvalidOptions

ClassicPlace: TypeAlias = Annotated[
    str, Meta(extra_json_schema={"enum": sorted(map(str, CLASSIC_PLACES))})
]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """`replaced` names the three classic places that `cat_and_dog` takes out; null leaves that to
    chance. `combo` is for two players only, who get it unless it is false."""

    long_game: bool = False
    cat_and_dog: bool = False
    replaced: tuple[ClassicPlace, ...] | None = None
    combo: bool | None = None


def settle_options(options: Options, players: int) -> Options:
    if options.combo and players != 2:
        raise InvalidOptions("combo", "The combo is for two players only.")
    if (replaced := options.replaced) is not None:
        if not options.cat_and_dog:
            raise InvalidOptions("replaced", "Places are replaced only with cat_and_dog.")
        if not len(replaced) == len(set(replaced) & set(CLASSIC_PLACES)) == len(BLUE_PLACES):
            raise InvalidOptions(
                "replaced",
                f"Name {len(BLUE_PLACES)} different places among {', '.join(CLASSIC_PLACES)}.",
            )
    return replace(options, combo=players == 2) if options.combo is None else options
