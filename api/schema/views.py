from functools import cache
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer2
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request
from rest_framework.response import Response


@cache
def _document() -> dict[str, Any]:
    document: dict[str, Any] = SchemaGenerator().get_schema(public=True)
    return document


class Schema(SpectacularAPIView):
    """JSON, or YAML with `?format=yaml`. It is made once: games do not change while we run."""

    authentication_classes = ()
    renderer_classes = [OpenApiJsonRenderer2, *SpectacularAPIView.renderer_classes]

    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return Response(_document())
