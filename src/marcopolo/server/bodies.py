"""What requests and WebSocket messages may hold."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from marcopolo.tables.seating import LADDER

_BOT = "|".join([*LADDER, "master:[0-9]"])

Bot = Annotated[str, Field(pattern=f"^({_BOT})$")]
SeatKind = Annotated[str, Field(pattern=f"^(human|open|{_BOT})$")]
Seat = Annotated[int, Field(ge=1, le=4)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Word = Annotated[str, Field(max_length=100)]  # a move, an id or a token
Moves = Annotated[list[Word], Field(max_length=100)]
Tokens = Annotated[list[Word], Field(max_length=4)]
Name = Annotated[str, Field(max_length=1000)]


class Body(BaseModel):
    # A misspelt option must not pass for a default.
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Body):
    seats: Annotated[list[SeatKind], Field(min_length=2, max_length=4)]
    names: Annotated[list[Name], Field(max_length=4)] = []
    characters: Word | Annotated[list[Word], Field(max_length=4)] = "random"
    fee: Literal["opponent", "bank"] = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False
    hints: bool | None = None
    record: str | None = None
    at: Count | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.names) > len(self.seats):
            raise ValueError("there are more names than seats")
        if self.at is not None and self.record is None:
            raise ValueError("'at' needs a 'record'")
        return self


class Join(Body):
    name: Name = ""
    seat: Seat | None = None


class Handover(Body):
    seat: Seat
    bot: Bot | None


class Play(Body):
    version: int
    move: Word | None = None
    moves: Moves = []
    forced: bool = False

    @model_validator(mode="after")
    def _has_moves(self) -> Self:
        if (self.move is None) == (not self.moves):
            raise ValueError("give either 'move' or 'moves'")
        return self


class Undo(Body):
    version: int
    to: Literal["choice", "turn"] = "choice"


class Question(Body):
    version: int | None = None


class Preview(Question):
    moves: Moves


class Held(Body):
    id: Word
    tokens: Tokens


class Wallet(Body):
    tables: Annotated[list[Held], Field(max_length=200)]


class Recovery(Body):
    known: list[Word] = []


class Hello(Body):
    type: Literal["hello"]
    tokens: Tokens = []
    since: Count | None = None


class Ping(Body):
    type: Literal["ping"]
