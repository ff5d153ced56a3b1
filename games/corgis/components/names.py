from msgspec import Struct


class Name(Struct, frozen=True):
    """What a component is called, in English and in French."""

    en: str
    fr: str
