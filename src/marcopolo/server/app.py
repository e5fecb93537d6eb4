"""The application: the routes, the page, and what stands around them."""

import mimetypes
from collections import Counter
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from marcopolo.record.errors import shortened
from marcopolo.rules import data
from marcopolo.server import live, playing, seats, studying
from marcopolo.server.answers import Answer, refused
from marcopolo.server.asking import Asker
from marcopolo.server.gate import Gate
from marcopolo.server.site import Site
from marcopolo.tables.club import Club
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seating import LADDER

STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

router = APIRouter()


def create_app(club: Club, site: Site) -> FastAPI:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(
        title="Marco Polo",
        version=version("marcopolo"),
        lifespan=lambda _: club.running(),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both would load scripts from other hosts
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={RequestValidationError: _invalid, HTTPException: _unroutable},
    )
    app.state.club, app.state.site, app.state.connections = club, site, Counter()
    for routes in (playing.router, live.router, seats.router, studying.router, router):
        app.include_router(routes)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Gate, site=site, requests=club.requests)
    return app


@router.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(STATIC / "index.html")


@router.get("/api/server")
async def server(asker: Asker) -> Answer:
    """What invitations start with, and the bots, weakest first."""
    site = asker.site
    return Answer(
        {"address": site.shared_address, "loopback": site.on_loopback and not site.url, "bots": LADDER}
    )


@router.get("/api/components")
async def components() -> Answer:
    """The board, cards, tiles and contracts, by their ids."""
    return Answer(data.COMPONENTS)


@router.get("/api/health")
async def health(asker: Asker) -> Answer:
    """200 while the database answers."""
    await asker.club.store.ping()
    rooms = asker.club.hall.rooms.values()
    return Answer({"ok": True, "tables_in_memory": len(rooms), "pages": sum(len(r.watchers) for r in rooms)})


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
