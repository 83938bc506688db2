"""Language and pace: any page takes them in its address, and a cookie remembers them."""

from starlette.responses import Response

from tia.locale import LANGUAGES
from tia.web.http.routing import Request
from tia.web.http.visitors import COOKIE_SECONDS

PACES = ("slow", "normal", "fast", "instant")


def pace_of(request: Request) -> str:
    asked = (request.query_params.get("pace"), request.cookies.get("tia_pace"))
    return next((pace for pace in asked if pace in PACES), "normal")


def remember_preferences(request: Request, response: Response) -> None:
    for name, values in (("lang", LANGUAGES), ("pace", PACES)):
        if (value := request.query_params.get(name, "")) in values:
            response.set_cookie(
                f"tia_{name}", value, COOKIE_SECONDS, path=request.address.base or "/", samesite="lax"
            )
