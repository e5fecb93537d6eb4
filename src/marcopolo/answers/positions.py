"""A view as the page shows it."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, FeeRule, Payee, Seat, Source, Space

Phase = TypeAliasType("Phase", Literal["choose", "keep", "income", "roll", "compensation", "turn", "over"])
TaskKind = TypeAliasType(
    "TaskKind",
    Literal[
        "good",
        "two_goods",
        "income",
        "any_income",
        "contract",
        "black_die",
        "roll",
        "discard",
        "pick",
        "place_bonus",
        "compensation",
        "trade",
        "paid_journey",
        "free_journey",
        "posts",  # when asked: relocate a post
    ],
)


class Score(TypedDict):
    track: int
    goals: int
    coins: int
    beijing: int
    goods: int
    contracts: int
    total: int


class Goal(TypedDict):
    id: str
    reached: list[str]
    """Those of its two places that have the player's post."""


class HeldContract(TypedDict):
    id: str
    lacks: Bag
    """Empty once the contract can be paid for."""


class PlayerMat(TypedDict):
    seat: Seat
    character: str | None
    """Null until chosen."""
    coin: int
    camel: int
    pepper: int
    silk: int
    gold: int
    vp: int
    dice: list[Die]
    """Unplaced."""
    contracts: list[HeldContract]
    completed: int
    """How many contracts."""
    drawer: list[str]
    """The completed contracts, but for those that a set-up position left unnamed."""
    figures: list[str]
    posts: list[str]
    posts_left: int
    goals: list[Goal]
    """The viewer's own (4 before `keep`), and everybody's at the end. Otherwise empty."""
    score: Score
    """If the game ended now. Its `goals` part is 0 while they are secret."""


class PlacedDice(TypedDict):
    seat: Seat | None
    """Null for a neutral die."""
    dice: list[Die]


class SpaceState(TypedDict):
    placed: list[PlacedDice]
    """In order; at the Khan, one a slot."""
    takes: int
    """How many dice the action takes."""
    payee: NotRequired[Payee]
    """Who would get the viewer's fee here. Left out when the viewer would pay none."""


class PendingTask(TypedDict):
    kind: TaskKind
    left: int
    """How many remain: goods, steps, trades, coins or camels..."""
    source: Source


class Position(TypedDict):
    viewer: Seat | None
    """Null for a spectator."""
    to_move: Seat | None
    """Null at the end."""
    round: int
    """0 during choose and keep."""
    phase: Phase
    fee: FeeRule
    start_player: Seat
    next_start_player: Seat
    main_action_done: bool
    black_die_bought: bool
    black_dice: int
    """Left in the supply."""
    players: list[PlayerMat]
    draft: list[str]
    """Characters still on offer."""
    offer: list[str | None]
    """The row, place 1 first; null is a gap during a contracts action."""
    special_unseen: int
    """The special pile has so many unseen contracts, then the known ones."""
    special_known: list[str]
    """Top first."""
    incomes: dict[str, str]
    """By town, its income tile."""
    tiles: dict[str, str]
    """By city, the bonus tile still there."""
    cards: dict[str, list[str]]
    """By city."""
    beijing: list[Seat]
    """By slot, best first."""
    spaces: dict[Space, SpaceState]
    """Every action space and every card on the map."""
    pending: list[PendingTask]
    """What is being asked, then what waits behind it. Empty between actions."""
    journey: list[str]
    """Places entered so far on the journey under way."""
    offer_lacks: dict[str, Bag]
    """What the viewer lacks for each contract of the row. Empty for a spectator."""
    winners: list[Seat]
    """Empty until the end."""
