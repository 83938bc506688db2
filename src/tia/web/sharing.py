"""Sharing that a page started, and that must outlast a restart while friends are playing."""

from tia.rules import TiaError
from tia.store import listings, settings
from tia.tables import timing
from tia.web.site import Site


async def start_sharing(site: Site) -> str:
    if not site.store.shared:
        await site.store.write(settings.write, "sharing", "on")
    return await site.address.share()


async def resume_sharing(site: Site) -> str | None:
    """Share again if the last run did and a game with friends is unfinished. Otherwise forget it."""
    store = site.store
    try:
        if store.shared or not await store.read(settings.read, "sharing"):
            return None
        if await store.read(listings.any_with_friends, store.clock.now() - timing.ABANDONED):
            return await site.address.share()
        await store.write(settings.write, "sharing", "")
    except TiaError:
        # A computer that has left its network, or has a full disk, still serves its own player.
        pass
    return None
