"""How routes that read their own bodies and tokens are described in OpenAPI."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from tia.web.api import shapes

ABOUT = """\
Tables of the card game Oh Hell. A seat's token goes in `Authorization: Bearer …`.

OpenAPI cannot describe the WebSocket at `/api/tables/{table}/events?after=VERSION`. It takes the same \
token, and sends a `State` for each later version, in order, with `"event": {"type": …}`."""

_REFUSALS = {
    401: "`no-token`",
    403: "`wrong-token`: not a seat's token, not the host's, or sent from another site",
    404: "`not-found`",
    409: "`table-full`, `stale` or `id-reused`",
    413: "`too-large`: more than 64 KiB",
    422: "`bad-request`, `bad-rules`, or the rule that refuses a move",
    429: "`too-many-requests`",
    503: "`unavailable`: the database is failing. Send the same request again",
}
_SCHEMAS = "#/components/schemas/"
_models: set[type[BaseModel]] = {shapes.Refusal}


def described(
    answer: type[BaseModel], *refusals: int, body: type[BaseModel] | None = None, status: int = 200
) -> dict[str, Any]:
    """Arguments for a route's decorator. Schemas are only named here, and made when somebody asks."""
    _models.update(filter(None, [answer, body]))
    responses = {str(status): {"description": answer.__name__, "content": _content(answer)}}
    for refusal in sorted({*refusals, 503}):
        responses[str(refusal)] = {"description": _REFUSALS[refusal], "content": _content(shapes.Refusal)}
    extra: dict[str, Any] = {"responses": responses}
    if body:
        required = any(field.is_required() for field in body.model_fields.values())
        extra["requestBody"] = {"required": required, "content": _content(body)}
    if 401 in refusals:
        extra["security"] = [{"token": []}] if body else [{"token": []}, {}]
    return {"status_code": status, "openapi_extra": extra}


def describe(app: FastAPI) -> dict[str, Any]:
    if app.openapi_schema is None:
        schema = get_openapi(title=app.title, version=app.version, description=ABOUT, routes=app.routes)
        models = sorted(_models, key=lambda model: model.__name__)
        _, definitions = models_json_schema(
            [(each, "validation") for each in models], ref_template=_SCHEMAS + "{model}"
        )
        schema["paths"] = {
            path: item for path, item in schema["paths"].items() if path.startswith(("/api/", "/healthz"))
        }
        for path, item in schema["paths"].items():
            if "{table}" in path:
                item["parameters"] = [
                    {"name": "table", "in": "path", "required": True, "schema": {"type": "string"}}
                ]
        schema["components"] = {
            "schemas": definitions["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        }
        app.openapi_schema = schema
    return app.openapi_schema


def _content(model: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}
