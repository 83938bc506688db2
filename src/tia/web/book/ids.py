"""The ids in the book's links, which cannot be guessed."""

import base64

from tia.tables.live.rooms import TABLE_ID
from tia.web.site import Site


def derived_id(site: Site, *parts: str) -> str:
    """The same parts give the same id on every server, so a request that is sent again leaves no ghost."""
    return base64.b32encode(site.store.derive(*parts)).decode().lower()[:20]


def is_id(text: str) -> bool:
    return bool(TABLE_ID.fullmatch(text))
