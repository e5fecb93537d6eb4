"""A deal: everything that is fixed before the first move, as in a record's header."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from marcopolo._switches import switch
from marcopolo.rules import data

if TYPE_CHECKING:
    from marcopolo.answers.setups import PositionSetup

PLAYER_COUNTS = (2, 3, 4)
UNKNOWN = "?"  # a face-down contract or goal that nobody has named
GUESS = "?"  # after a contract that the program drew at random, in place of an unknown one
TAKEN = "none"  # in place of a bonus tile


class Deal(NamedTuple):
    players: int
    fee: str
    characters: tuple[str, ...]  # by seat; empty with a draft
    draft: tuple[str, ...]  # empty without one
    incomes: tuple[str, ...]  # in the order of data.TOWNS
    tiles: tuple[str, ...]  # in the order of data.CITIES
    cards: tuple[tuple[str, ...], ...]  # likewise
    piles: tuple[tuple[str, ...], ...]
    special: tuple[str, ...]
    starting: tuple[str, ...]
    goals: tuple[tuple[str, ...], ...]
    extras: tuple[tuple[int, ...], ...]  # by seat, in the order of data.PLAIN_ITEMS
    names: tuple[str, ...]  # by seat; "" for none
    position: "PositionSetup | None" = None  # a start at a later turn, with no default left open
    guessed: frozenset[str] = frozenset()  # the contracts that nobody has seen

    @property
    def goal_choice(self) -> bool:
        return any(len(goals) > 2 for goals in self.goals)

    @property
    def has_unknown_contracts(self) -> bool:
        return UNKNOWN in self.special or any(UNKNOWN in pile for pile in self.piles)

    def written(self, contract: str) -> str:
        return contract + GUESS * (contract in self.guessed)


def shuffled(things: Sequence[str], below: Callable[[int], int]) -> tuple[str, ...]:
    """Fisher-Yates, written out so that a seed gives the same deal in every Python."""
    order = list(things)
    for last in range(len(order) - 1, 0, -1):
        other = below(last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def shuffle_deal(
    players: int,
    below: Callable[[int], int],
    *,
    characters: str | Sequence[str] = "random",
    fee: str = "opponent",
    goal_choice: bool = False,
    random_incomes: bool = False,
) -> Deal:
    """Deal a game with `below(n)`, which gives a random number from 0 to n - 1."""
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise ValueError(f"players must be 2, 3 or 4, not {players!r}")
    if fee not in data.FEES:
        raise ValueError(f"fee must be 'opponent' or 'bank', not {fee!r}")
    goal_choice = switch("goal_choice", goal_choice)
    random_incomes = switch("random_incomes", random_incomes)
    # Everything is shuffled whatever the options, so that options can be compared on the same deal.
    cast = shuffled(data.BASE_CHARACTERS, below)
    incomes = shuffled(data.INCOMES, below)
    tiles = shuffled(data.TILES, below)
    cards = iter(shuffled(data.CARDS, below))
    contracts = shuffled(data.PILE_CONTRACTS, below)
    starting = shuffled(data.STARTING_CONTRACTS, below)
    goals = shuffled(data.GOALS, below)
    homes = {tile["home"]: name for name, tile in data.COMPONENTS["incomes"].items()}
    places = data.COMPONENTS["places"]
    return Deal(
        players=players,
        fee=fee,
        characters=seated(characters, cast[:players]),
        draft=cast[: players + 1] if characters == "draft" else (),
        incomes=incomes if random_incomes else tuple(homes[town] for town in data.TOWNS),
        tiles=tiles[: len(data.CITIES)],
        cards=tuple(tuple(next(cards) for _ in range(places[city]["cards"])) for city in data.CITIES),
        piles=tuple(contracts[first : first + 6] for first in range(0, 30, 6)),
        special=contracts[30:],
        starting=starting[:players],
        goals=tuple(goals[4 * seat : 4 * seat + (4 if goal_choice else 2)] for seat in range(players)),
        extras=((0,) * len(data.PLAIN_ITEMS),) * players,
        names=("",) * players,
    )


def seated(characters: object, at_random: tuple[str, ...]) -> tuple[str, ...]:
    players = len(at_random)
    if not isinstance(characters, list | tuple):
        by_word = {"random": at_random, "first": data.CHARACTERS[:players], "draft": ()}
        if isinstance(characters, str) and characters in by_word:
            return by_word[characters]
        raise ValueError(f"characters must be a list, 'first', 'draft' or 'random', not {characters!r}")
    for name in characters:
        if name not in data.CHARACTERS:
            raise ValueError(f"unknown character {name!r}: choose among {', '.join(data.CHARACTERS)}")
    if len(characters) != players or len(set(characters)) != players:
        raise ValueError(f"{players} players need {players} different characters, not {list(characters)}")
    return tuple(characters)
