"""What the document needs beyond one operation at a time."""

from typing import Any

from api.live import frames
from api.schema.components import Components
from games.kit import registry

Route = tuple[str, str, str, Any]


def one_route_per_game(endpoints: list[Route]) -> list[Route]:
    routes = []
    for path, pattern, method, view in endpoints:
        operation = getattr(getattr(view.cls, method.lower()), "operation", None)
        if operation and operation.per_game:
            paths = [path.replace("{game}", game.slug) for game in registry.newest_versions()]
            routes += [(each, pattern, method, view) for each in paths]
        elif operation:
            routes.append((path, pattern, method, view))
    return routes


def add_socket_frames(result: dict[str, Any], generator: Any, **context: Any) -> dict[str, Any]:
    components = Components(generator.registry)
    for frame in frames.every_frame():
        for game in registry.newest_versions():
            components.schema_of(frame, game)
    result["components"]["schemas"] = generator.registry.build({})["schemas"]
    return result
