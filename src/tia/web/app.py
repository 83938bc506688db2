"""The application: every route, and what each request passes on its way to one."""

from collections.abc import Awaitable

from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from tia.services.wiring import Services
from tia.web.api import description, events, tables
from tia.web.http import assets
from tia.web.http.address import Address
from tia.web.http.checks import RequestChecks
from tia.web.http.errors import answering_errors
from tia.web.routes import (
    book,
    challenge,
    daily,
    friends,
    group,
    hint,
    home,
    lesson,
    practice,
    replay,
    review,
    rules,
    scorepad,
    table,
)

FEATURES = (
    home,
    table,
    friends,
    rules,
    scorepad,
    book,
    group,
    daily,
    challenge,
    lesson,
    hint,
    replay,
    review,
    practice,
)
ROUTES: list[Route | WebSocketRoute] = [
    # Most requests are moves, and routes are tried in order.
    *tables.routes,
    WebSocketRoute(events.PATH, events.events),
    *description.routes,
    *assets.routes,
    *(route for feature in FEATURES for route in feature.routes),
]


def make_app(services: Services, address: Address) -> ASGIApp:
    """The host starts and stops the services."""
    uncompressed = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/json")
    plain = answering_errors(Router(ROUTES, redirect_slashes=False))
    gzipped = GZipMiddleware(plain, 0, 6, thread_minimum_size=2**31, exclude_content_types=uncompressed)

    def app(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (plain if scope["path"].startswith("/api/") else gzipped)(scope, receive, send)

    return RequestChecks(app, services, address)
