"""The forms that make a table: against bots, or for friends."""

from fastapi import APIRouter, Request, Response

from tia.web.pages.rendering import render

router = APIRouter()


@router.get("/new")
async def against_bots(request: Request) -> Response:
    return render(request, "table/new.html", friends=False)


@router.get("/friends")
async def with_friends(request: Request) -> Response:
    return render(request, "table/new.html", friends=True)
