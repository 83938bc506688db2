"""What a computer gives the application: threads, worker processes and all four levels of bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tia.server.bots import WorkerBots
from tia.server.workers import LOWEST_PRIORITY, Workers
from tia.services.host import Host
from tia.services.wiring import Services
from tia.store.store import Store
from tia.tables.live.tasks import BackgroundTasks


@asynccontextmanager
async def services_on(store: Store, rate_limited: bool = True) -> AsyncIterator[Services]:
    """The services, running until the block ends. The store is closed with them."""
    tasks, background = BackgroundTasks(), Workers(processes=1, niceness=LOWEST_PRIORITY, most_jobs=256)
    bots = WorkerBots(tasks)
    host = Host(
        store=store,
        tasks=tasks,
        bots=bots,
        aside=asyncio.to_thread,
        background=background.run,
        coach=bots.workers.run,
        daily_secret=lambda day: store.derive("daily", day.isoformat()),
        rate_limited=rate_limited,
    )
    services = Services(host)
    services.start()
    try:
        yield services
    finally:
        await services.stop()
        bots.workers.stop()
        background.stop()
