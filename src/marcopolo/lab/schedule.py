"""Which deal, dice and seating each game of an arena gets: a function of the seed and its number."""

import hashlib
import itertools
from dataclasses import dataclass

from marcopolo import Game
from marcopolo.game import deal_of, from_deal


@dataclass(frozen=True)
class Schedule:
    bots: tuple[str, ...]  # the entrants, numbered from 1 in this order
    seed: int = 0
    characters: str = "random"  # or "first", "draft", or names by seat with commas between
    fee: str = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    def deal_number(self, number: int) -> int:
        """Games and deals count from 1. Each deal is played once for each seat."""
        return (number - 1) // self.players + 1

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. Deals also vary who follows whom, which rotation alone would not."""
        deal, shift = divmod(number - 1, self.players)
        followers = list(itertools.permutations(range(2, self.players + 1)))
        circle = (1, *followers[deal % len(followers)])
        return circle[shift:] + circle[:shift]

    def seated_bots(self, number: int) -> tuple[str, ...]:
        return tuple(self.bots[entrant - 1] for entrant in self.seating(number))

    def new_game(self, number: int) -> Game:
        deal = self.deal_number(number)
        by_word = self.characters in ("random", "first", "draft")
        dealt = Game(
            self.players,
            seed=self.derive("deal", deal),
            characters=self.characters if by_word else self.characters.split(","),
            fee=self.fee,
            goal_choice=self.goal_choice,
            random_incomes=self.random_incomes,
        )
        # A deal keeps its dice, unless the same bots are back in the same seats and would repeat a game.
        earlier = range((deal - 1) * self.players + 1, number)
        repeats = sum(self.seated_bots(other) == self.seated_bots(number) for other in earlier)
        return from_deal(deal_of(dealt), seed=self.derive("dice", deal, repeats), auto_roll=True)

    def derive(self, *purpose: str | int) -> int:
        """A seed of 63 bits, unrelated to that of any other purpose."""
        text = " ".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1
