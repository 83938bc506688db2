"""Templates into answers."""

from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from tia.locale import Language
from tia.web.http import assets
from tia.web.http.preferences import pace_of, remember_preferences
from tia.web.http.routing import Request


def render(
    request: Request, template: str, *, status: int = 200, data: object = None, **values: Any
) -> Response:
    """A page in the visitor's language. `data` goes to its scripts as JSON, and `values` to the template."""
    page = _environment(request.language, request.address.base).get_template(template)
    common = {"pace": pace_of(request), "offer": request.services.offer, "site_origin": _origin(request)}
    response = HTMLResponse(page.render(data=data, **common, **values), status)
    remember_preferences(request, response)
    return response


def _origin(request: Request) -> str:
    """A chat app takes a picture only by its whole address."""
    site = urlsplit(request.address.for_friends(request) or "")
    return f"{site.scheme}://{site.netloc}" if site.netloc else f"{request.url.scheme}://{request.url.netloc}"


@cache
def _environment(language: Language, base: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        base=base,
        language=language,
        _=language.gettext,
        ngettext=language.ngettext,
        static=partial(assets.address, base),
        styles=partial(_styles, base),
        module=partial(_module, base),
    )
    return environment


def _styles(base: str, *names: str) -> Markup:
    link = Markup('<link rel="stylesheet" href="{}">')
    return Markup().join(link.format(assets.address(base, name)) for name in names)


def _module(base: str, name: str) -> Markup:
    """A script, with its imports fetched alongside it."""
    script, *others = (assets.address(base, each) for each in assets.with_imports([name]))
    links = Markup().join(Markup('<link rel="modulepreload" href="{}">').format(other) for other in others)
    return Markup('<script type="module" src="{}"></script>').format(script) + links
