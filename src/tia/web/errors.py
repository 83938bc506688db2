"""Every refusal in one shape, with the status that its code has."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from tia.rules import Text, TiaError
from tia.rules.text import quoted
from tia.web.pages import error_page
from tia.web.visitor import reader_of

STATUSES = {
    "no-token": 401,
    "wrong-token": 403,
    "not-allowed": 403,
    "not-found": 404,
    "table-full": 409,
    "stale": 409,
    "id-reused": 409,
    "too-soon": 409,
    "too-large": 413,
    "too-many-requests": 429,
    "unavailable": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "1"}}


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """`value` may be JSON already."""
    return Response(
        value if isinstance(value, bytes) else msgspec.json.encode(value), status, headers, "application/json"
    )


def refusal(
    connection: HTTPConnection,
    error: TiaError,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    status = status or STATUSES.get(error.code, 422)
    return json_response(reader_of(connection).error(error), status, headers or _HEADERS.get(status))


def invalid(faults: Sequence[Mapping[str, Any]]) -> TiaError:
    """Pydantic's first complaint, in words that can be translated."""
    fault = faults[0]
    place = next((part for part in fault["loc"] if part not in ("body", "query", "path")), None)
    if not isinstance(place, str):
        return TiaError("bad-request", Text("The request must be a JSON object."))
    if fault["type"] == "missing":
        return TiaError("bad-request", Text("{name} is missing.", name=place))
    return TiaError("bad-request", Text("{value} is not allowed here.", value=quoted(fault["input"]))).at(
        place
    )


def answer_errors(app: FastAPI) -> None:
    for kind in (TiaError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer_error)


async def answer_error(request: Request, raised: Exception) -> Response:
    error, status, headers = _as_refusal(raised)
    for_a_person = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith(
        "/api/"
    )
    if for_a_person:
        return error_page(request, status, error)
    return refusal(request, error, status, headers)


def _as_refusal(raised: Exception) -> tuple[TiaError, int, Mapping[str, str] | None]:
    # FastAPI wraps whatever goes wrong while it reads a body.
    if isinstance(raised, HTTPException) and isinstance(raised.__cause__, TiaError):
        raised = raised.__cause__
    if isinstance(raised, RequestValidationError):
        raised = invalid(raised.errors())
    if isinstance(raised, TiaError):
        return raised, STATUSES.get(raised.code, 422), None
    if isinstance(raised, HTTPException) and raised.status_code == 404:
        return TiaError("not-found", Text("There is nothing at this address.")), 404, None
    if isinstance(raised, HTTPException) and raised.status_code == 405:
        return TiaError("bad-request", Text("This address does not take that method.")), 405, raised.headers
    if isinstance(raised, HTTPException | ClientDisconnect):
        return TiaError("bad-request", Text("The request could not be read.")), 422, None
    return TiaError("unavailable", Text("Something went wrong in the server.")), 500, None
