"""A store, or all the services, in the test's own process."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from tia.server.host import services_on
from tia.server.threads import Threads
from tia.store.location import Location
from tia.store.log import Append, Entry, Listing
from tia.store.store import Store


def in_a_loop(test):
    """Run an async test."""

    @wraps(test)
    def run(*args, **named):
        asyncio.run(test(*args, **named))

    return run


@asynccontextmanager
async def store_at(db):
    store = Store(Location.parse(str(db)), Threads())
    try:
        yield store
    finally:
        await store.close()


def services_at(db):
    return services_on(Store(Location.parse(str(db)), Threads()))


def appended(table_id, *versions, at=0.0, data="{}", listing=None, **more):
    """Entries that mean nothing to a table, which is all the same to the store."""
    listing = listing or (Listing("waiting", False, None) if versions[0] == 1 else None)
    return Append(table_id, [Entry(version, at, "test", data) for version in versions], listing, **more)


async def soon(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
