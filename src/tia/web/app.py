"""The application: its routes, and what runs for as long as it does."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from types import ModuleType

from fastapi import FastAPI

import tia
from tia.store.store import Store
from tia.tables.live.patrol import Patrol
from tia.tables.live.rooms import Rooms
from tia.tables.live.workers import LOWEST_PRIORITY, Workers
from tia.web import actions, pages
from tia.web.address import Address
from tia.web.api import events, health, tables
from tia.web.api.description import describe
from tia.web.api.shortcut import with_shortcut
from tia.web.errors import answer_errors
from tia.web.gate import Gate
from tia.web.rate_limits import RateLimits
from tia.web.site import Site


def make_site(store: Store, address: Address, rate_limited: bool = True) -> Site:
    endings = [module.on_game_over for module in _actions() if hasattr(module, "on_game_over")]
    background = Workers(processes=1, niceness=LOWEST_PRIORITY, most_jobs=256)
    return Site(store, Rooms(store, endings), address, RateLimits(rate_limited), background)


def make_app(site: Site) -> Gate:
    # FastAPI's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Tía",
        version=tia.__version__,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lambda _: _running(site),
    )
    app.openapi = partial(describe, app)  # type: ignore[method-assign]
    for router in (tables.router, events.router, health.router):
        app.include_router(router)
    for module in _actions():
        if hasattr(module, "router"):
            app.include_router(module.router, prefix="/page", include_in_schema=False)
    app.include_router(pages.router, include_in_schema=False)
    answer_errors(app)
    return Gate(with_shortcut(app), site)


def _actions() -> list[ModuleType]:
    names = [module.name for module in pkgutil.iter_modules(actions.__path__)]
    return [importlib.import_module(f"{actions.__name__}.{name}") for name in names]


@asynccontextmanager
async def _running(site: Site) -> AsyncIterator[None]:
    Patrol(site.rooms).start()
    try:
        yield
    finally:
        await site.rooms.chores.stop()
        site.rooms.thinker.workers.stop()
        site.background.stop()
        await site.store.close()
