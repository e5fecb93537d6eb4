"""What the other answers are made of."""

from typing import Annotated, Any, Literal

from typing_extensions import TypeAliasType, TypedDict

Seat = TypeAliasType("Seat", int)  # from 1
Die = TypeAliasType("Die", str)  # as in the notation: "3", "w3", "b3". Raschid's are "?" and "b?"
# "coins", "camel", "pepper", "silk", "gold", "khan", "contracts", "travel", or a card such as "K12"
Space = TypeAliasType("Space", str)
Payee = TypeAliasType("Payee", Seat | Literal["bank"])
FeeRule = TypeAliasType("FeeRule", Literal["opponent", "bank"])
# In the order of the kernel's `terms.kinds`, and then the roll, which has no number.
MoveKind = Literal[
    "coins", "bazaar", "khan", "contracts", "travel", "card", "complete", "purse", "reroll", "adjust",
    "buy_black", "end", "take", "pick", "discard", "step", "relocate", "income", "trade", "stop", "choose",
    "keep", "roll",
]  # fmt: skip
# What comes to light, and so cannot be undone.
Reveal = TypeAliasType("Reveal", Literal["roll", "draw", "round", "goals"])


class PlainItems(TypedDict, total=False):
    coin: int
    camel: int
    pepper: int
    silk: int
    gold: int
    vp: int


class Items(PlainItems, total=False):
    """Amounts above 0. Those that are not plain are owed: later moves settle them."""

    good: int
    two_goods: int
    income: int
    any_income: int
    contract: int
    black_die: int
    move: int


class _DeclaredAsItems:
    """Python does sums on a bag, so to it any string is a key. The schema lists the items."""

    def __get_pydantic_core_schema__(self, _: object, handler: Any) -> Any:
        return handler.generate_schema(Items)


Bag = Annotated[dict[str, int], _DeclaredAsItems()]


class NamedSource(TypedDict):
    kind: Literal["space", "card", "contract", "town", "tile", "character", "post"]
    """
    space: never a card; "contracts" is the bonus of places 5 and 6. town: its income. tile: a city's bonus
    tile. character: an income, or Mercator's share in another's turn. post: the points of the "8"th, "9"th
    or "11"th.
    """
    id: str


class PlainSource(TypedDict):
    kind: Literal["arrival", "round", "compensation", "purse", "reroll", "black_die"]


# Where a gain or a question comes from.
Source = TypeAliasType("Source", NamedSource | PlainSource)

# One step of a figure, or a post's move. "from" is a keyword, so no class can spell it.
FromTo = TypedDict("FromTo", {"from": str, "to": str})
