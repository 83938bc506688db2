"""All that belongs to a guest profile: joining it to another, and deleting it.

Each step can be done twice, so a request that fails half way is simply sent again.
"""

from tia.store import Connection, challenges, dailies, pads, results, uploads
from tia.web.forgetting import forget_profile, move_profile
from tia.web.site import Site


async def merge(site: Site, old: str, new: str) -> None:
    await move_profile(site, old, new)
    for pad_id in await site.store.read(pads.every, old):
        await site.store.write(pads.change, pad_id, lambda kept: kept.moved(old, new))
    await site.store.write(_move_rows, old, new)


async def delete(site: Site, profile: str) -> None:
    """A table or a scorepad stays only if somebody else has it too."""
    await forget_profile(site, profile)
    for pad_id in await site.store.read(pads.every, profile):
        await site.store.write(pads.change, pad_id, lambda kept: kept.release(profile))
    await site.store.write(_delete_rows, profile)


def _move_rows(connection: Connection, old: str, new: str) -> None:
    for move in (results.move, dailies.move, challenges.move, uploads.move):
        move(connection, old, new)


def _delete_rows(connection: Connection, profile: str) -> None:
    for forget in (results.forget, dailies.forget, challenges.forget):
        forget(connection, profile)
    uploads.remove(connection, profile)
