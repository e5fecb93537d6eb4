"""The application: the routes, the page, and what stands around them."""

import mimetypes
from collections import Counter
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from marcopolo.record.errors import shortened
from marcopolo.server.middleware import Guard
from marcopolo.server.responses import refused
from marcopolo.server.routes import all_routers
from marcopolo.server.site import Site
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.service import TableService

STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def create_app(service: TableService, site: Site) -> FastAPI:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(
        lifespan=lambda _: service.running(),
        openapi_url=None,  # we serve our own, without the viewers that load scripts from other hosts
        redirect_slashes=False,
        exception_handlers={RequestValidationError: _invalid, HTTPException: _unroutable},
    )
    app.state.service, app.state.site, app.state.connections = service, site, Counter()
    for router in all_routers():
        app.include_router(router)
    app.add_route("/", _page)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, site=site, requests=service.requests)
    return app


async def _page(_: Request) -> FileResponse:
    return FileResponse(STATIC / "index.html")


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    # Without the input, which may hold a token.
    faults = (
        f"{shortened('.'.join(map(str, fault['loc'])))}: {fault['msg']}" for fault in error.errors()[:3]
    )
    return refused(Refusal("bad_request", "; ".join(faults)))


async def _unroutable(_: Request, error: HTTPException) -> Response:
    response = refused(
        Refusal("not_found" if error.status_code == 404 else "bad_request", error.detail), error.status_code
    )
    response.headers.update(error.headers or {})
    return response
