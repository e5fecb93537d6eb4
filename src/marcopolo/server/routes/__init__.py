"""The routes, in a file for each area. Each has a `router`, which the application finds by itself."""

from collections.abc import Container
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from fastapi import APIRouter
from fastapi.routing import APIRoute


class _Route(APIRoute):
    """FastAPI would build a validator from the return type at every start. Only `openapi.py` reads it."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options["response_model"] = None
        super().__init__(*arguments, **options)


def new_router(prefix: str = "/api") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=_Route)


def all_routers(without: Container[str] = ()) -> list[APIRouter]:
    areas = (module.name for module in iter_modules(__path__) if module.name not in without)
    return [import_module(f"{__name__}.{area}").router for area in areas]
