"""What a server says of itself."""

from typing_extensions import TypedDict

from marcopolo.answers.seats import Bot


class ServerInfo(TypedDict):
    address: str | None
    """What invitations should start with, such as "http://192.168.1.20:1271". Null: the page's own origin."""
    addresses: list[str]
    """Where its own networks reach it, the likeliest first. Empty on loopback or behind a proxy."""
    loopback: bool
    """Only this computer can open the links."""
    bots: list[Bot]
    """The ladder, weakest first."""
    compiled: bool
    """False when the engine runs as plain Python: slower, with weaker bots and a simpler coach."""
    guest: str | None
    """The name of the operator's own bot, which a seat asks for as "guest". Null without one."""


class Health(TypedDict):
    ok: bool
    tables_in_memory: int
    pages: int
