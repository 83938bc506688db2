"""Links to other devices, for a page that can also offer to start sharing."""

from starlette.requests import Request

from tia.web.links import link_to
from tia.web.site import site_of


def shareable_link(request: Request, path: str) -> dict[str, object]:
    link = link_to(request, path)
    return {
        **link,
        "path": path,
        "can_share": not link["url"] and site_of(request).address.can_share(request),
    }
