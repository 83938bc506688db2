"""For load balancers and supervisors."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.web.api import shapes
from tia.web.api.description import described
from tia.web.errors import json_response
from tia.web.site import site_of

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", operation_id="health", **described(shapes.Health))
async def health(request: Request) -> Response:
    """200 once the store answers."""
    await site_of(request).store.check()
    return json_response({"status": "ok"})
