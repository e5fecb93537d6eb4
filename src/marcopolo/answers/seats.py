"""Who sits at a table, and the tokens by which people come to one."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Seat

# Weakest first, then the operator's own.
Bot = TypeAliasType(
    "Bot", Literal["random", "novice", "merchant", "explorer", "navigator", "master", "guest"]
)

# "tutor": it spoke up. "study": the running game's record, replay or review was opened.
Aid = TypeAliasType("Aid", Literal["hint", "tutor", "study", "take_back"])


class SitterView(TypedDict):
    seat: Seat
    name: str
    """Empty for none."""
    kind: Literal["human", "open", "bot"]
    """A person's seat stays "human" while a bot plays it for them."""
    bot: Bot | None
    """Who plays it, if no person does."""


class NoteView(TypedDict):
    """For the log: a seat changed hands after so many `moves`."""

    moves: int
    seat: Seat
    bot: Bot | None
    """Null when the person took their seat back."""
    by: Seat
    """The seat itself, another player's, or 0 for an organiser."""
    one_turn: NotRequired[Literal[True]]
    """The bot played only the rest of an overdue turn. The seat stayed the person's."""


class LinkNoteView(TypedDict):
    """For the log: what became of a new link to a seat, after so many `moves`."""

    moves: int
    seat: Seat
    what: Literal["issued", "opened", "kept", "substituted"]
    """Whoever has "opened" it sees the seat's goals. "kept": it comes from an earlier game.

    "substituted": an event's organiser has given the seat to another member.
    """
    by: Seat | None
    """Who issued it, or 0 for an organiser. Who opened it, if they are known to sit at this table."""


class Presence(TypedDict):
    seat: Seat
    connected: bool
    long_gone: bool
    """Gone so long that any player may hand the seat to a bot."""


class Held(TypedDict):
    """What the player's key holds at a table."""

    yours: list[Seat]
    """None for a spectator, and several on a shared screen."""
    was_replaced: NotRequired[bool]  # somebody has opened a new link to the key's seat
    is_maker: bool
    """Of a table of bots alone, who may delete it."""


class Identified(TypedDict):
    id: str


class TableTokens(Identified):
    tokens: list[str | None]
    """By seat; null for the seats that are not the asker's."""


class Created(TableTokens):
    invitation: str | None
    """Null without open seats."""
    stop_token: str | None
    """For a table of bots alone, which DELETE with this token ends. Null for any other."""


class Invited(TypedDict):
    invitation: str


class Reissued(TypedDict):
    link: str
    """The token for `/rejoin`."""


class Key(TypedDict):
    key: str


class Joined(TypedDict):
    seat: Seat
    token: str
