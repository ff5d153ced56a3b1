"""Lists, a page at a time."""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct
from rest_framework.request import Request

T = TypeVar("T")

DEFAULT_LIMIT = 50
MOST_PER_PAGE = 200

Limit: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_PER_PAGE, description="The size of a page.")]


class Page(Struct, Generic[T]):
    """`next` is the path of the following page, or null on the last."""

    results: list[T]
    next: str | None


def same_list(request: Request, **position: object) -> str:
    """This request's path and query, at another position."""
    parameters = request.query_params.copy()
    for name, value in position.items():
        parameters[name] = str(value)
    return f"{request.path_info}?{parameters.urlencode()}"
