"""The HTML pages and their static files. Every module here that has a `router` is served."""

import importlib
import pkgutil

from fastapi import APIRouter

from tia.web.pages.rendering import error_page, render

__all__ = ["error_page", "render", "router"]

router = APIRouter(include_in_schema=False)

for _found in pkgutil.iter_modules(__path__):
    if _routes := getattr(importlib.import_module(f"{__name__}.{_found.name}"), "router", None):
        router.include_router(_routes)
