"""Templates into answers."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tia.locale import Language
from tia.rules import TiaError
from tia.web.pages import assets
from tia.web.pages.preferences import pace_of, remember_preferences
from tia.web.visitor import reader_of

_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


def render(
    request: Request, template: str, *, status: int = 200, data: object = None, **values: Any
) -> Response:
    """A page in the reader's language. `data` goes to its scripts as JSON, and `values` to the template."""
    environment = _environment(reader_of(request))
    page = environment.get_template(template).render(pace=pace_of(request), data=data, **values).encode()
    if "gzip" in request.headers.get("accept-encoding", ""):
        response = HTMLResponse(gzip.compress(page, 6), status, _HEADERS | {"Content-Encoding": "gzip"})
    else:
        response = HTMLResponse(page, status, _HEADERS)
    remember_preferences(request, response)
    return response


def error_page(request: Request, status: int, error: TiaError) -> Response:
    return render(request, "shared/error.html", status=status, error=error)


@cache
def _environment(reader: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        base="",
        reader=reader,
        _=reader.gettext,
        ngettext=reader.ngettext,
        static=assets.address,
        styles=_styles,
        module=_module,
    )
    return environment


def _styles(*names: str) -> Markup:
    link = Markup('<link rel="stylesheet" href="{}">')
    return Markup().join(link.format(assets.address(name)) for name in names)


def _module(name: str) -> Markup:
    """A script, with its imports fetched alongside it."""
    script, *others = (assets.address(each) for each in assets.with_imports([name]))
    links = Markup().join(Markup('<link rel="modulepreload" href="{}">').format(other) for other in others)
    return Markup('<script type="module" src="{}"></script>').format(script) + links
