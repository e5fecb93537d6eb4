"""JSON answers, and refusals as HTTP."""

import json
from typing import Generic

from pydantic_core import to_json
from starlette.responses import Response

from marcopolo.answers.refusals import RefusalCode
from marcopolo.hosting.encoding import Content, Encoded
from marcopolo.hosting.refusal import Refusal

STATUS: dict[RefusalCode, int] = {
    "no_token": 401,
    "bad_token": 403,
    "not_your_turn": 403,
    "not_allowed": 403,
    "game_running": 403,
    "round_running": 403,
    "hints_off": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "stale": 409,
    "not_started": 409,
    "table_full": 409,
    "too_many_messages": 409,
    "cannot_undo": 409,
    "event_closed": 409,
    "event_full": 409,
    "club_full": 409,
    "round_begun": 409,
    "name_taken": 409,
    "already_member": 409,
    "no_cookie": 409,
    "too_few_members": 409,
    "too_large": 413,
    "bad_request": 422,
    "illegal_move": 422,
    "bad_record": 422,
    "too_many_requests": 429,
    "too_many_tables": 429,
    "too_many_connections": 429,
    "too_much_thinking": 429,
    "too_much_stored": 429,
    "damaged_table": 500,
    "server_error": 500,
    "coach_failed": 503,
    "storage_failed": 503,
}


class Answer(Response, Generic[Content]):
    """What a route returns. mypy checks the content, which spares FastAPI's slow walk through it."""

    media_type = "application/json"

    def __init__(self, content: Content | Encoded[Content], status_code: int = 200) -> None:
        super().__init__(content, status_code)

    def render(self, content: object) -> bytes:
        return content if isinstance(content, bytes) else to_json(content)


def csv_file(content: bytes) -> Response:
    return Response(content, media_type="text/csv", headers={"Content-Disposition": "attachment"})


def refused(refusal: Refusal, status: int | None = None) -> Response:
    headers = {}
    if "retry_after" in refusal.body:
        headers["Retry-After"] = str(refusal.body["retry_after"])
    if refusal.code == "no_token":
        headers["WWW-Authenticate"] = "Bearer"
    # Escaped to ASCII, since a message may quote text that is not valid Unicode.
    return Response(json.dumps(refusal.body), status or STATUS[refusal.code], headers, "application/json")
