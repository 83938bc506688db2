"""Most requests are moves, and FastAPI's layers would be a third of their cost. So they go round them."""

import re

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tia.rules import TiaError
from tia.web.api.tables import move
from tia.web.errors import answer_error

_MOVES = re.compile("/api/tables/(?P<table>[^/]+)/moves")


def with_shortcut(app: ASGIApp) -> ASGIApp:
    """The route and its errors are the same either way."""

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (match := _MOVES.fullmatch(scope["path"])):
            return await app(scope, receive, send)
        scope["path_params"] = match.groupdict()
        request = Request(scope, receive)
        try:
            response = await move(request)
        except Exception as error:
            await (await answer_error(request, error))(scope, receive, send)
            if not isinstance(error, TiaError | ClientDisconnect):
                raise
        else:
            await response(scope, receive, send)

    return dispatch
