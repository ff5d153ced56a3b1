"""Sentences in a reader's language, from gettext catalogues."""

from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import polib

from games.kit.seats import Seat

Language: TypeAlias = Literal["en", "fr", "it"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_AND = {"en": " and ", "fr": " et ", "it": " e "}


def phrase(message: str) -> str:
    """Marks words kept in data, such as a card's name, that a Voice translates later."""
    return message


@cache
def _catalogue(locale: Path, language: str) -> NullTranslations:
    # Compiled on first use, so that no build step and no msgfmt stands before a fresh checkout.
    source = locale / f"{language}.po"
    if not source.exists():
        return NullTranslations()
    return GNUTranslations(BytesIO(polib.pofile(str(source)).to_binary()))


class Voice:
    """Speaks one language about one table. By custom it is called `say`:

    say("{who} banks a {value}.", who=say.name(seat), value=3)
    """

    def __init__(self, locale: Path, language: str, names: Sequence[str]) -> None:
        self.language = language
        self._catalogue = _catalogue(locale, language)
        self._names = names

    def __call__(self, message: str, /, **fields: object) -> str:
        return self.plain(message).format(**fields)

    def plain(self, message: str) -> str:
        """Words that have no fields, so that a brace is a brace."""
        return self._catalogue.gettext(message)

    def count(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """The singular or the plural, with `{n}` filled in."""
        return self._catalogue.ngettext(one, many, n).format(n=n, **fields)

    def name(self, seat: Seat) -> str:
        return self._names[seat]

    def join(self, items: Sequence[str]) -> str:
        """A list in words: a, b and c."""
        if len(items) < 2:
            return "".join(items)
        return ", ".join(items[:-1]) + _AND[self.language] + items[-1]
