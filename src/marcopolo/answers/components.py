"""The board, cards, tiles and contracts: rules/components.json."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from marcopolo.answers.basics import Bag


class MapPlace(TypedDict):
    kind: Literal["start", "city", "town", "beijing", "oasis"]
    at: list[int]
    """Roughly where it lies, as x and y."""
    cards: NotRequired[int]


class MapRoad(TypedDict):
    between: list[str]
    toll: Bag


class BazaarStall(TypedDict):
    dice: int
    levels: list[Bag]


class FinalScoring(TypedDict):
    coins_per_vp: int
    goods_per_vp: int
    most_contracts_vp: int


class CharacterPowers(TypedDict, total=False):
    figures: list[str]
    """Where each starts, if not as the other characters' do."""
    starting_posts: list[str]
    income: Bag
    extra_posts: int
    sets_dice: bool
    white_die: bool
    pays_no_fees: bool
    shares: bool
    posts_on_the_way: bool
    hops: bool


class MercatorShare(TypedDict):
    most_players: int
    reward: Bag


class IncomeTile(TypedDict):
    home: str
    reward: Bag


class CardTrade(TypedDict):
    pay: Bag
    get: Bag


class CityCard(TypedDict, total=False):
    """A card has `by_die`, or `per` and `get`, or `trades`."""

    by_die: list[Bag]
    per: Literal["post", "completed"]
    get: Bag
    trades: list[CardTrade]
    one_trade_only: bool


class ContractTile(TypedDict):
    cost: Bag
    reward: Bag


class GoalCard(TypedDict):
    places: list[str]
    vp: int


class Components(TypedDict):
    places: dict[str, MapPlace]
    routes: list[MapRoad]
    bazaar: dict[str, BazaarStall]
    space_rewards: dict[str, Bag]
    prices: dict[str, Bag]
    row_bonus: list[int]
    compensation_below: int
    final_scoring: FinalScoring
    own_dice: int
    travel_dice: int
    contracts_held: int
    posts: int
    figures: list[str]
    characters: dict[str, CharacterPowers]
    mercator_shares: dict[str, MercatorShare]
    travel_fare: list[int]
    beijing_vp: list[int]
    goal_places_vp: list[int]
    post_vp: dict[str, int]
    incomes: dict[str, IncomeTile]
    tiles: dict[str, Bag]
    cards: dict[str, CityCard]
    starting_contracts: dict[str, ContractTile]
    contracts: dict[str, ContractTile]
    goals: dict[str, GoalCard]
