"""The tables that their hosts made public."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tia.rules.wording import PRESET_NAMES
from tia.web import listings
from tia.web.pages.rendering import render
from tia.web.site import Site, SiteOf

router = APIRouter()


async def public_tables(site: Site) -> list[dict[str, Any]]:
    """For `friends/lobby_list.html`. Those that can still be joined come first."""
    tables = sorted(await listings.lobby(site), key=lambda table: not table["open"])
    return [table | {"preset": PRESET_NAMES[table["preset"]]} for table in tables]


@router.get("/lobby")
async def lobby_page(request: Request, site: SiteOf) -> Response:
    return render(request, "friends/lobby.html", public_tables=await public_tables(site))
