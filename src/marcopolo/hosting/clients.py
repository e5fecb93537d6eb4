"""Who asks: a client, which pays for requests and thinking, and perhaps a player."""

from dataclasses import dataclass, field, replace
from typing import Self

from marcopolo.hosting.costs import Cost
from marcopolo.hosting.limits import Allowances
from marcopolo.hosting.tokens import Mint


@dataclass(frozen=True)
class Player:
    id: str  # for rows to point at. A merge changes it, so it belongs in no answer
    key: str = field(repr=False)

    @property
    def mint(self) -> Mint:
        return Mint(self.key)


@dataclass(frozen=True)
class Client:
    """An address. Its play, its study and its bots each have allowances of their own."""

    address: str
    allowances: Allowances
    at_this_computer: bool = False

    @property
    def studying(self) -> Self:
        return replace(self, address=f"study of {self.address}")

    @property
    def unattended(self) -> Self:
        """Who pays for the tables that nobody plays at, and for reviews that nobody waits for."""
        return replace(self, address=f"bots of {self.address}")

    def count_request(self) -> None:
        self.allowances.requests.take(self.address)

    def pay(self, cost: Cost, units: int = 1) -> None:
        """Study is paid for beforehand, and may be refused. Any other debt refuses the next request."""
        payer = (self.studying if cost.is_study else self).address
        payer = f"bulk {payer}" if cost.is_bulk else payer
        if cost.is_study:
            self.allowances.requests.check(payer)
        self.allowances.requests.spend(payer, cost.requests * (units // cost.per))

    def check_new_tables(self, count: int) -> None:
        self.allowances.new_tables.check(self.address, count)

    def pay_new_tables(self, count: int) -> None:
        self.allowances.new_tables.spend(self.address, count)

    def count_new_table(self) -> None:
        """An event or an analysis counts as one too."""
        self.allowances.new_tables.take(self.address)

    def check_thinking(self) -> None:
        self.allowances.thinking.check(self.address)

    def pay_thinking(self, seconds: float) -> None:
        self.allowances.thinking.spend(self.address, seconds)
