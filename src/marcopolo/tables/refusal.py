"""How anything is refused: a code that a page can put into its own words, and a sentence for programmers."""

from typing import Any, Literal

Json = dict[str, Any]

Code = Literal[
    "bad_request",
    "no_token",
    "bad_token",
    "not_your_turn",
    "not_allowed",
    "game_running",
    "hints_off",
    "wrong_origin",
    "not_found",
    "stale",
    "not_started",
    "table_full",
    "cannot_undo",
    "too_large",
    "illegal_move",
    "bad_record",
    "too_many_requests",
    "too_many_tables",
    "too_many_connections",
    "too_much_thinking",
    "damaged_table",
    "server_error",
    "coach_failed",
    "storage_failed",
]


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, code: Code, message: str, **more: object) -> None:
        super().__init__(message)
        self.code = code
        self.body: Json = {"code": code, "message": message, **more}


def no_such(thing: str) -> Refusal:
    return Refusal("not_found", f"there is no such {thing}")
