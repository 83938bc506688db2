"""A table's page. All that happens on it comes over the API."""

from fastapi import APIRouter, Request, Response

from tia.web.pages.rendering import render
from tia.web.site import SiteOf
from tia.web.visitor import caller_of

router = APIRouter()


@router.get("/t/{table}")
async def table_page(request: Request, table: str, site: SiteOf) -> Response:
    room = await site.rooms.get(table)
    room.table.viewer(caller_of(request))  # Refuses a stranger at a table with no spectators.
    return render(request, "table/page.html", data={"table": room.id})
