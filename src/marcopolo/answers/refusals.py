"""The body of every refusal."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.reasons import Misfit

RefusalCode = TypeAliasType(
    "RefusalCode",
    Literal[
        "bad_request",
        "no_token",
        "bad_token",  # the link is not one of this table's
        "not_your_turn",
        "not_allowed",  # not the host, or the player has not been gone for long
        "game_running",  # closed until the game is over
        "hints_off",
        "wrong_origin",  # the host name or the origin
        "not_found",  # no such table or record, or it was deleted
        "stale",  # the table has moved on
        "not_started",  # seats are open
        "table_full",  # no open seat, or not that one
        "cannot_undo",
        "round_running",  # closed until every table of an event's round has finished
        "event_closed",
        "event_full",  # it has the most members, or rounds
        "club_full",
        "round_begun",  # it can no longer be taken back
        "name_taken",
        "already_member",  # one key cannot be two members
        "no_cookie",  # the browser would forget the player's key
        "too_few_members",  # for tables of that size
        "too_large",
        "illegal_move",
        "bad_record",
        "too_many_requests",
        "too_many_tables",
        "too_many_connections",
        "too_much_thinking",
        "too_much_stored",
        "too_many_messages",  # bots, hints and reviews
        "damaged_table",
        "server_error",
        "coach_failed",
        "storage_failed",  # a full disk or a lost database
    ],
)


class RecordFault(TypedDict):
    """The reader's own `RecordError`."""

    line: int | None
    cause: str
    code: str
    detail: str
    fault: str
    """Names the sentence of `cause`, which `facts` fills."""
    facts: dict[str, int | str | list[str]]
    field: str | None
    """The part of the set-up that is at fault, such as `piles.1.0`."""
    misfit: NotRequired[Misfit]
    """What is wrong with an illegal move of an uploaded file."""


class RefusalDetails(TypedDict):
    record: NotRequired[RecordFault]
    """With "bad_record"."""
    retry_after: NotRequired[int]
    """With status 429: seconds to wait."""


class RefusalBody(RefusalDetails):
    """Nothing was changed."""

    code: RefusalCode
    message: str
    """In English, for programmers. A page puts `code` into its own words."""
