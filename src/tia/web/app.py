"""The application: every route, and what each request passes on its way to one."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp

from tia.services.wiring import Services
from tia.web.api import description, events, tables
from tia.web.http import assets
from tia.web.http.address import Address
from tia.web.http.checks import RequestChecks
from tia.web.http.errors import ERROR_HANDLERS
from tia.web.routes import (
    book,
    challenge,
    daily,
    friends,
    hint,
    home,
    lesson,
    replay,
    review,
    rules,
    scorepad,
    table,
)

FEATURES = (home, table, friends, rules, scorepad, book, daily, challenge, lesson, hint, replay, review)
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
    gzip = Middleware(GZipMiddleware, 0, 6, thread_minimum_size=2**31, exclude_content_types=uncompressed)
    app = Starlette(routes=ROUTES, middleware=[gzip], exception_handlers=ERROR_HANDLERS)
    app.router.redirect_slashes = False
    return RequestChecks(app, services, address)
