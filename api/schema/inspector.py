"""Teaches drf-spectacular to read `@operation`."""

import inspect
from http import HTTPStatus
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse
from msgspec.structs import fields

from api.http import problems
from api.http.idempotency import KEY_PATTERN
from api.schema.components import Components, parameters_of
from api.schema.operations import operation
from games.kit import registry
from games.kit.game import AnyGame

_REFUSED_ANYWHERE = (400, 401, 403, 404, 413, 429, 503)
_JSON = "application/json"


class Inspector(AutoSchema):
    def get_operation_id(self) -> str:
        slug = self._game.slug.replace("-", "_") if self._game else ""
        return self._operation.id.format(game=slug)

    def get_summary(self) -> str:
        return self._docstring[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return self._docstring[2].strip()

    def get_tags(self) -> list[str]:
        return [self._game.slug if self._game else type(self.view).__module__.split(".")[1]]

    def get_auth(self) -> list[dict[str, Any]]:
        needed = self._operation.needs_token
        if needed is None:
            needed = self.method != "GET"
        return [{"token": []}] if needed else [{"token": []}, {}]

    def get_override_parameters(self) -> list[Any]:
        query = self._operation.query
        parameters = [
            OpenApiParameter(name, schema, description=schema.pop("description", ""))
            for name, schema in (parameters_of(query) if query else {}).items()
        ]
        if hasattr(self._handler, "takes_idempotency_key"):
            parameters.append(
                OpenApiParameter(
                    "Idempotency-Key",
                    {"type": "string", "pattern": KEY_PATTERN},
                    OpenApiParameter.HEADER,
                    description="For 24 hours, a repeat with this key gets the first reply.",
                )
            )
        return parameters

    def get_request_serializer(self) -> Any:
        body = self._operation.body
        return body and {_JSON: self._schema_of(body)}

    def get_response_serializers(self) -> Any:
        replies: dict[Any, OpenApiResponse] = {}
        for status, content in self._operation.replies.items():
            phrase = HTTPStatus(status).phrase
            if content is None:
                replies[status] = OpenApiResponse(description=phrase)
            elif isinstance(content, str):
                replies[status, content] = OpenApiResponse({"type": "string"}, phrase)
            else:
                replies[status, _JSON] = OpenApiResponse(self._schema_of(content), phrase)
        if self.method == "GET":
            replies[304] = OpenApiResponse(description="The ETag in If-None-Match still holds.")

        refusals = {*_REFUSED_ANYWHERE, *self._operation.refusals}
        if hasattr(self._handler, "takes_idempotency_key"):
            refusals.add(409)
        problem = self._schema_of(problems.Problem)
        for status in sorted(refusals):
            phrase = HTTPStatus(status).phrase
            replies[status, problems.MEDIA_TYPE] = OpenApiResponse(problem, phrase)
        return replies

    def get_examples(self) -> list[OpenApiExample]:
        example = self._operation.example
        if callable(example):
            assert self._game
            example = example(self._game)
        return [OpenApiExample("Example", example, request_only=True)] if example else []

    def _get_request_body(self, direction: Any = "request") -> Any:
        described = super()._get_request_body(direction)  # type: ignore[no-untyped-call]
        if described and (body := self._operation.body):
            # drf-spectacular cannot see whether a ready-made schema has required fields.
            described["required"] = any(field.required for field in fields(body))
        return described

    def _schema_of(self, declared: Any) -> dict[str, Any]:
        return Components(self.registry).schema_of(declared, self._game)

    @property
    def _handler(self) -> Any:
        return getattr(self.view, self.method.lower())

    @property
    def _operation(self) -> operation:
        described: operation = self._handler.operation
        return described

    @property
    def _docstring(self) -> tuple[str, str, str]:
        return (inspect.getdoc(self._handler) or "").partition("\n")

    @property
    def _game(self) -> AnyGame | None:
        if not self._operation.per_game:
            return None
        return registry.newest(self.path.removeprefix("/api/v1/games/").split("/")[0])
