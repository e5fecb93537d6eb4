"""Who sits at a table, and the tokens by which people come to one."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Seat

# Weakest first.
Bot = TypeAliasType("Bot", Literal["random", "novice", "merchant", "explorer", "navigator", "master"])


class Sitter(TypedDict):
    seat: Seat
    name: str
    """Empty for none."""
    kind: Literal["human", "open", "bot"]
    """A person's seat stays "human" while a bot plays it for them."""
    bot: Bot | None
    """Who plays it, if no person does."""


class Note(TypedDict):
    """For the log: a seat changed hands after so many `moves`."""

    moves: int
    seat: Seat
    bot: Bot | None
    """Null when the person took their seat back."""
    by: Seat
    """The seat itself, or the host."""


class Presence(TypedDict):
    seat: Seat
    connected: bool
    long_gone: bool
    """Gone so long that the host may hand the seat to a bot."""


class Identified(TypedDict):
    id: str


class TableTokens(Identified):
    tokens: list[str | None]
    """By seat; null for the seats that are not the asker's."""


class Created(TableTokens):
    invitation: str | None
    """Null without open seats."""


class Invited(TypedDict):
    invitation: str


class Joined(TypedDict):
    seat: Seat
    token: str
