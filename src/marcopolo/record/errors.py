"""The two ways in which moves and records are refused."""

LONGEST_QUOTE = 60

Facts = dict[str, int | str | list[str]]


class IllegalMove(ValueError):
    """The move cannot be made now. The game is unchanged."""


class RecordError(ValueError):
    """A record cannot be read. `line` counts from 1, and is None when no line is at fault.

    `cause` is in English. `fault` names that sentence and `facts` fills it, so that a page can say it in
    another language. `code` is the fault's broad kind, `detail` the words at fault, and `field` the part
    of the set-up, if any.
    """

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        code: str = "illegal_move",
        detail: str = "",
        *,
        fault: str | None = None,
        facts: Facts | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(cause, line, code, detail)
        self.cause = cause
        self.line = line
        self.code = code
        self.detail = shortened(detail)
        self.fault = fault or code
        self.facts = facts or {}
        self.field = field

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def quoted(text: str) -> str:
    """Somebody's text for a message: short, and with control characters escaped."""
    return repr(shortened(text))
