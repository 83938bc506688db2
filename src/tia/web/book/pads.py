"""Scorepads by their id, and as pages get them."""

from collections.abc import Callable
from typing import Any

from starlette.requests import Request

from tia.book.days import day_of
from tia.book.keeping import Kept
from tia.book.pad_json import pad_to_json, plan_of
from tia.rules import Text, TiaError
from tia.store import pads
from tia.web.book.ids import is_id
from tia.web.site import Site
from tia.web.visitor import profile_of, reader_of

_MOST_UNFINISHED = 20


async def find_pad(site: Site, pad_id: str) -> Kept:
    return _found(await site.store.read(pads.find, pad_id) if is_id(pad_id) else None)


async def change_pad(site: Site, pad_id: str, edit: Callable[[Kept], Kept]) -> Kept:
    """The pad after `edit`, once that is on disk."""
    return _found(await site.store.write(pads.change, pad_id, edit) if is_id(pad_id) else None)


def pad_state(request: Request, kept: Kept) -> dict[str, Any]:
    profile = profile_of(request)
    return {
        "id": kept.id,
        "version": kept.version,
        "pen": kept.pen,
        "serial": kept.serial,
        "date": reader_of(request).date(day_of(kept.played_at)),
        "held": profile in kept.holders,
        **kept.holder(profile)._asdict(),
        **pad_to_json(kept.pad),
        **plan_of(kept.pad),
    }


async def pads_in_progress(site: Site, profile: str) -> list[dict[str, Any]]:
    """The profile's unfinished scorepads in brief, newest first. `round` counts from 0."""
    return [
        {
            "pad": kept.id,
            "names": kept.pad.names,
            "round": len(kept.pad.sheet.rows),
            "rounds": len(kept.pad.sizes),
        }
        for kept in await site.store.read(pads.unfinished, profile, _MOST_UNFINISHED)
    ]


def _found(kept: Kept | None) -> Kept:
    if kept is None:
        raise TiaError("not-found", Text("There is no such scorepad here. It may have been deleted."))
    return kept
