"""For load balancers and supervisors."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.store import settings
from tia.web.api import shapes
from tia.web.api.description import described
from tia.web.errors import json_response
from tia.web.site import site_of

router = APIRouter()


@router.get("/healthz", operation_id="health", **described(shapes.Health))
async def health(request: Request) -> Response:
    """200 once the store answers."""
    await site_of(request).store.read(settings.read, "key")
    return json_response({"status": "ok"})
