"""A hosted game, its log, and its line in a list of games."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from marcopolo.answers.basics import FeeRule, Seat
from marcopolo.answers.happenings import Happening, ToldMove
from marcopolo.answers.options import IncomeOption, KeepOption, Options, TakeOption
from marcopolo.answers.positions import PendingTask, Position
from marcopolo.answers.seats import Bot, Held, LinkNoteView, NoteView, Presence, SitterView


class TableOptions(TypedDict):
    characters: Literal["random", "first", "draft"] | list[str]
    fee: FeeRule
    goal_choice: bool
    random_incomes: bool
    hints: bool
    turn_seconds: NotRequired[int]
    """The limit on a turn, if there is one."""


class Times(TypedDict):
    """A table's clock, in seconds, at the moment of asking."""

    used: list[float]
    """By seat. A bot's thinking is not counted."""
    running: Seat | None
    """The person who is waited for."""
    left: float | None
    """Of this turn's limit, down to 0. Null without a limit, or while nobody's time runs."""


class Permissions(TypedDict):
    """What the viewer may do now."""

    undo: bool
    hint: bool
    take_back: bool
    """A whole turn, also while the bots play."""
    tutor: bool
    """In the viewer's turns."""
    study: bool
    """The record, the viewer, the review and playing on."""


class Early(TypedDict):
    """The viewer's choices that are still to come in this phase, and that wait for nobody."""

    given: list[KeepOption | TakeOption | IncomeOption]
    """The answers that are kept."""
    options: Options | None
    """Of the next question. Null once all are answered."""
    pending: list[PendingTask]
    """As the position will have it at that question."""


class TableView(TypedDict):
    """A table as the bearer of a token sees it, or a spectator without one."""

    id: str
    version: int
    """Grows with every change, undo included. Send it back with a move."""
    seat: Seat | None
    """Who acts. Null at the end, and while seats are open."""
    legal: list[str]
    """Empty unless the viewer acts."""
    over: bool
    you: Seat | None
    """The viewer. Null for a spectator."""
    waiting: bool
    """Seats are still open."""
    host: Seat | None
    seats: list[SitterView]
    settings: TableOptions
    from_record: bool
    """Whoever made it from a record may know the deal."""
    moves: int
    """The number of moves so far, rolls included."""
    options: Options | None
    """Null unless the viewer acts."""
    early: NotRequired[Early]
    """Only while another seat acts, and the viewer has such a choice to come."""
    can: Permissions
    notes: list[NoteView]
    links: list[LinkNoteView]
    said: int
    """How many messages the players have written to each other."""
    paused: bool
    """No person is playing, and the bots were asked to wait for one."""
    rematch: str | None
    """The table that somebody made to play again. The same tokens open it."""
    event: str | None
    """The event that the table is part of. Null for a spectator, since that id lets one join."""
    sealed: bool
    """Other tables play this deal. Until all have finished, the end shows no rival's goals and no winner."""
    position: Position


class Step(ToldMove):
    """A move in a table's log. `move` is just "keep" for goals that the viewer may not see."""

    forced: NotRequired[Literal[True]]
    """It was the only option, and was made for the player."""
    position: NotRequired[Position]
    """After the move: for the last 150 steps of a catch-up, but for the very last, which has the table's."""


class Update(TypedDict):
    """What has happened since a version: keep the first `keep` steps that you have, then add `steps`."""

    keep: int
    """Lower than what you have after an undo. 0 with the whole log."""
    opening: NotRequired[list[Happening]]
    """Only with the whole log, whose steps have no positions: what happened before move 1."""
    table: TableView
    steps: list[Step]
    held: NotRequired[Held]
    """For whoever follows the table by a key."""


class News(TypedDict):
    """What the WebSocket would have told."""

    update: Update | None
    """Null if the table is still at that version."""
    presence: list[Presence]


class SummarySeat(SitterView):
    character: str | None
    score: int | None
    """The track, or the final total. Null at the end while the table is sealed."""


class Fixture(TypedDict):
    """The event that a table is part of, and which of its rounds."""

    id: str
    name: str
    round: int


class Summary(TypedDict):
    id: str
    yours: list[Seat]
    """The seats of the tokens that were shown, or of the player."""
    seats: list[SummarySeat]
    settings: TableOptions
    waiting: bool
    paused: bool
    shared: bool
    """Somebody else keeps the table if these seats are given up."""
    over: bool
    round: int
    seat: Seat | None
    winners: list[Seat]
    rematch: str | None
    event: NotRequired[Fixture]
    created: float
    """Seconds since 1970."""
    updated: float
    """Of a finished game, when it ended."""


class SomeGames(TypedDict):
    games: list[Summary]
    """Those that wait for the player come first, and then the latest."""
    more: bool


class ReplayStep(ToldMove):
    position: Position
    """After the move."""


class Stint(TypedDict):
    """From so many `moves` on, and until the seat's next stint, its moves were made like this."""

    moves: int
    seat: Seat
    by: Literal["record", "bot", "person"]
    """With "record", they came with the record that the table went on from."""
    bot: Bot | None
    person: int | None
    """The seat's people are counted from 1, in the order in which they first moved."""


class Replay(TypedDict):
    """A whole game. Every position is a spectator's, but with everybody's goals and full scores."""

    record: str
    """As a writer spells it: to download, or to start a table from."""
    names: list[str]
    """By seat; empty for none."""
    bots: list[Bot | None]
    """By seat: the bot that made most of its moves, if any."""
    stints: list[Stint]
    """Who really played each move. Empty for an uploaded record."""
    notes: list[NoteView]
    links: list[LinkNoteView]
    start: Position
    """Before move 1."""
    opening: list[Happening]
    steps: list[ReplayStep]
