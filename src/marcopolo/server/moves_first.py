"""Most requests are moves, and FastAPI's way to a route costs as much as one. So they take a short cut."""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from marcopolo.server.caller import caller_of
from marcopolo.server.routes.play import NewMoves, play

_PATH = re.compile("/api/tables/([^/]+)/moves")
_JSON = (b"content-type", b"application/json")


class MovesFirst:
    """It calls the same route. Whatever is not a well-formed move is left to FastAPI."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _JSON in scope["headers"] and _PATH.fullmatch(scope["path"])
        if not found:
            return await self._app(scope, receive, send)
        whole = await receive()  # the guard has gathered the body

        async def receive_again() -> Message:
            return whole

        try:
            body = NewMoves.model_validate_json(whole["body"])
        except ValidationError:
            return await self._app(scope, receive_again, send)
        request = Request({**scope, "path_params": {"id": found[1]}})
        answer = await play(found[1], body, await caller_of(request))
        await answer(scope, receive, send)
