"""What the bodies of requests are made of. A body that only one file needs stands beside its route."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from marcopolo.languages import LANGUAGES
from marcopolo.tables.bot_play import GUEST
from marcopolo.tables.seats.seating import LADDER

_BOT = "|".join([*LADDER, "master:[0-9]"])

Bot = Annotated[str, Field(pattern=f"^({_BOT})$")]
SeatedBot = Annotated[str, Field(pattern=f"^({GUEST}|{_BOT})$")]
SeatKind = Annotated[str, Field(pattern=f"^(human|open|{GUEST}|{_BOT})$")]
Seat = Annotated[int, Field(ge=1, le=4)]
Language = Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]
Fee = Literal["opponent", "bank"]
Count = Annotated[int, Field(ge=0, lt=2**31)]
TurnSeconds = Annotated[int, Field(ge=60, le=30 * 86_400)]
Word = Annotated[str, Field(max_length=100)]  # a move, an id or a token
Moves = Annotated[list[Word], Field(max_length=100)]
Tokens = Annotated[list[Word], Field(max_length=4)]
Name = Annotated[str, Field(max_length=1000)]


class Body(BaseModel):
    # A misspelt option must not pass for a default.
    model_config = ConfigDict(extra="forbid", strict=True)


class TableRules(Body):
    """What the maker of a table and the organiser of an event both choose."""

    fee: Fee = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False
    turn_seconds: TurnSeconds | None = None


class NewMember(Body):
    name: Name


class OneMember(Body):
    member: Count


class Rest(OneMember):
    resting: bool
