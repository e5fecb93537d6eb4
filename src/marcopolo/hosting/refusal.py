"""How anything is refused: a code that a page can put into its own words, and a sentence for programmers."""

from typing import Unpack

from marcopolo.answers.refusals import RefusalBody, RefusalCode, RefusalDetails


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, code: RefusalCode, message: str, **details: Unpack[RefusalDetails]) -> None:
        super().__init__(message)
        self.code = code
        self.body: RefusalBody = {"code": code, "message": message, **details}


def no_such(thing: str) -> Refusal:
    return Refusal("not_found", f"there is no such {thing}")
