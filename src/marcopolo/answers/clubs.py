"""A club."""

from typing_extensions import TypedDict

from marcopolo.answers.events import EventListed, RankedMember
from marcopolo.answers.tables import Fixture


class ClubMember(RankedMember):
    """All but the rating is of one season, and of the games that count."""

    games: int
    wins: int
    rating: int | None
    """Of all seasons. Null until they have finished a game against another member."""


class ClubTable(TypedDict):
    id: str
    event: Fixture


class ClubView(TypedDict):
    id: str
    name: str
    organiser: bool
    """The asker is."""
    you: int | None
    """The asker's number as a member, which is the same in the club's events."""
    season: int
    """The one that is shown."""
    seasons: int
    can_end_season: bool
    members: list[ClubMember]
    """Best first."""
    events: list[EventListed]
    """Those of the season, and any other that is still going on. Latest first."""
    tables: list[ClubTable]
    """The asker's running games."""


class ClubListed(TypedDict):
    id: str
    name: str
    members: int
