"""Sharing that a page started, and that must outlast a restart while friends are playing."""

from tia.rules import TiaError
from tia.server.address import ServerAddress
from tia.store import listings, settings
from tia.store.store import Store
from tia.tables import timing


async def note_sharing(store: Store) -> None:
    if not store.shared:
        await store.write(settings.write, "sharing", "on")


async def resume_sharing(store: Store, address: ServerAddress) -> str | None:
    """Share again if the last run did and a game with friends is unfinished. Otherwise forget it."""
    try:
        if store.shared or not await store.read(settings.read, "sharing"):
            return None
        if await store.read(listings.any_with_friends, store.clock.now() - timing.ABANDONED):
            return await address.share()
        await store.write(settings.write, "sharing", "")
    except TiaError:
        # A computer that has left its network, or has a full disk, still serves its own player.
        pass
    return None
