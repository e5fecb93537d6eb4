"""An event: a club evening, a tournament or a league."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Seat
from marcopolo.answers.seats import Bot, SitterView
from marcopolo.answers.tables import TableOptions

NoticeKind = TypeAliasType("NoticeKind", Literal["relinked", "substituted", "taken_back", "corrected"])
# With those met least, with neighbours in the standings, or so with the leaders at a final table.
RoundSeating = Literal["mixed", "standings", "final"]


class EventResult(TypedDict):
    """A member's finished game."""

    round: int
    table: int
    seat: Seat
    place: int
    vp: int
    points: float
    counts: bool
    """False if a bot made more than half of the seat's moves, or the organiser says so."""
    corrected: bool


class RankedMember(TypedDict):
    number: int
    name: str
    resting: bool
    """They sit out an event's next rounds, or a club's next events."""
    removable: bool
    """They have never had a seat."""
    rank: int
    points: float
    vp: int


class EventMember(RankedMember):
    results: list[EventResult]


class EventSeat(SitterView):
    member: int | None
    """Null for a bot that fills in."""
    connected: bool
    character: str | None
    score: int | None
    """The track, or the final total. Null, like `character`, while the round is sealed."""
    played_score: int | None
    """The same before any correction."""
    counts: bool


class EventTable(TypedDict):
    id: str
    number: int
    round: int
    """Of the game: 1 to 5, or 0 before."""
    seat: Seat | None
    """Who acts."""
    paused: bool
    """Everybody has let a bot play, and the bots wait for one of them."""
    over: bool
    winners: list[Seat]
    correction: str | None
    """Why the organiser has corrected the result."""
    seats: list[EventSeat]


class EventRound(TypedDict):
    duplicate: bool
    seating: RoundSeating
    begun: bool
    """Somebody has moved."""
    sealed: bool
    """It is a duplicate round of which some table has not finished."""
    replaced: list[int]
    """The members whose seat went to another."""
    tables: list[EventTable]


class EventNotice(TypedDict):
    """Something that the organiser has brought about."""

    what: NoticeKind
    round: int
    table: int
    """0, like `round`, where it is about none."""
    names: list[str]
    """Of the member, and then of their substitute."""
    reason: str


class RoundChoices(TypedDict):
    size: int
    bot: Bot | None
    duplicate: bool
    seating: RoundSeating
    count: int


class ClubNamed(TypedDict):
    id: str
    name: str


class EventView(TypedDict):
    id: str
    name: str
    settings: TableOptions
    closed: bool
    playing: bool
    """Some table has not finished."""
    organiser: bool
    """The asker is."""
    you: int | None
    """The asker's number as a member."""
    members: list[EventMember]
    """Best first."""
    rounds: list[EventRound]
    notices: list[EventNotice]
    choices: RoundChoices
    """Those with which rounds were last started."""
    club: ClubNamed | None


class EventListed(TypedDict):
    id: str
    name: str
    organiser: bool
    closed: bool
    members: int
    rounds: int
    in_club: bool


class EventMessage(TypedDict):
    """What an event's WebSocket sends, at once and after each change."""

    type: Literal["update"]
    event: EventView
    """As for somebody who is neither its organiser nor a member."""
