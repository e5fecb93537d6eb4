"""The application: the routes, and what stands around them."""

import asyncio
from collections.abc import Container

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from marcopolo.hosting.refusal import Refusal
from marcopolo.record.errors import shortened
from marcopolo.server.features import Features
from marcopolo.server.middleware import Guard
from marcopolo.server.moves_first import MovesFirst
from marcopolo.server.openapi import description
from marcopolo.server.page import add_page
from marcopolo.server.responses import Answer, refused
from marcopolo.server.routes import all_routers
from marcopolo.server.site import Site


def create_app(
    features: Features, site: Site, *, with_page: bool = False, without: Container[str] = ()
) -> FastAPI:
    """Every route is `async`, so without the page's files the application needs no thread of its own.

    `without` names areas of routes to leave out.
    """
    app = FastAPI(
        lifespan=lambda _: features.running(),
        openapi_url=None,  # we serve our own, without the viewers that load scripts from other hosts
        redirect_slashes=False,
        # Or each request looks for a collector.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        exception_handlers={RequestValidationError: _invalid, HTTPException: _unroutable},
    )
    app.state.features, app.state.site = features, site
    app.router.routes += (route for router in all_routers(without) for route in router.routes)
    app.add_route("/api/openapi.json", _openapi)
    if with_page:
        add_page(app)
        app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(MovesFirst)  # before the compression, which a move's few kilobytes do not repay
    app.add_middleware(Guard, site=site, features=features)
    return app


async def _openapi(_: Request) -> Response:
    return Answer(await asyncio.to_thread(description))  # the first takes a while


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
