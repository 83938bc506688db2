"""Every refusal in one shape, with the status that its code has."""

from collections.abc import Mapping

from starlette import requests
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from tia.rules import Text, TiaError
from tia.web.http.rendering import render
from tia.web.http.routing import Request, json_response
from tia.web.http.visitors import language_of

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


def refusal(
    connection: HTTPConnection,
    error: TiaError,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    status = status or STATUSES.get(error.code, 422)
    return json_response(language_of(connection).error(error), status, headers or _HEADERS.get(status))


async def _answer_error(request: requests.Request, raised: Exception) -> Response:
    error, status, headers = _as_refusal(raised)
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        return render(Request(request.scope), "shared/error.html", status=status, error=error)
    return refusal(request, error, status, headers)


ERROR_HANDLERS = dict.fromkeys((TiaError, HTTPException, ClientDisconnect, Exception), _answer_error)


def _as_refusal(raised: Exception) -> tuple[TiaError, int, Mapping[str, str] | None]:
    if isinstance(raised, TiaError):
        return raised, STATUSES.get(raised.code, 422), None
    if isinstance(raised, HTTPException) and raised.status_code == 404:
        return TiaError("not-found", Text("There is nothing at this address.")), 404, None
    if isinstance(raised, HTTPException) and raised.status_code == 405:
        return TiaError("bad-request", Text("This address does not take that method.")), 405, raised.headers
    if isinstance(raised, HTTPException | ClientDisconnect):
        return TiaError("bad-request", Text("The request could not be read.")), 422, None
    return TiaError("unavailable", Text("Something went wrong in the server.")), 500, None
