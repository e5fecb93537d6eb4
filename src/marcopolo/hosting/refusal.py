"""How anything is refused: a code that a page can put into its own words, and a sentence for programmers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from marcopolo.answers.refusals import RefusalBody, RefusalCode, RefusalDetails
from marcopolo.record.errors import IllegalMove


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, code: RefusalCode, message: str, **details: Unpack[RefusalDetails]) -> None:
        super().__init__(message)
        self.code = code
        self.body: RefusalBody = {"code": code, "message": message, **details}


def no_such(thing: str) -> Refusal:
    return Refusal("not_found", f"there is no such {thing}")


@contextmanager
def refusing_faults() -> Iterator[None]:
    """Around what the engine is given from a request. Its ValueError says what is wrong with that."""
    try:
        yield
    except ValueError as error:
        code: RefusalCode = "illegal_move" if isinstance(error, IllegalMove) else "bad_request"
        raise Refusal(code, str(error)) from None
