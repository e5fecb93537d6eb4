"""Who asks: a client, which pays for requests and thinking, and perhaps a player."""

from dataclasses import dataclass, field, replace
from typing import Self

from marcopolo.hosting.costs import TABLE_BYTES, Cost
from marcopolo.hosting.limits import Allowances, Payer
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint


@dataclass(frozen=True)
class Keyholder:
    id: str  # for rows to point at. A merge changes it, so it belongs in no answer
    key: str = field(repr=False)

    @property
    def mint(self) -> Mint:
        return Mint(self.key)


@dataclass(frozen=True)
class Client:
    """An address, and the player there if their key is known. Its play, its study and its bots pay apart."""

    address: str
    allowances: Allowances
    at_this_computer: bool = False
    player: str = ""

    @property
    def payer(self) -> Payer:
        return Payer(self.address, self.player)

    @property
    def studying(self) -> Self:
        return replace(self, address=f"study of {self.address}")

    @property
    def unattended(self) -> Self:
        """Who pays for the tables that nobody plays at, and for reviews that nobody waits for."""
        return replace(self, address=f"bots of {self.address}")

    def count_request(self) -> None:
        self.allowances.requests.take(self.payer)

    def pay(self, cost: Cost, units: int = 1) -> None:
        """Study is paid for beforehand, and may be refused. Any other debt refuses the next request."""
        payer = (self.studying if cost.is_study else self).payer
        payer = payer._replace(address=f"bulk {payer.address}") if cost.is_bulk else payer
        if cost.is_study:
            self.allowances.requests.check(payer)
        self.allowances.requests.spend(payer, cost.requests * (units // cost.per))

    def check_new_tables(self, count: int) -> None:
        self.allowances.new_tables.check(self.payer, count)
        self.check_storage()

    def pay_new_tables(self, count: int) -> None:
        self.allowances.new_tables.spend(self.payer, count)
        self.pay_storage(count * TABLE_BYTES)

    def count_new_table(self) -> None:
        """An event or an analysis counts as one too."""
        self.check_new_tables(1)
        self.pay_new_tables(1)

    def count_new_key(self) -> None:
        """Each key has a share of its own, so an address cannot have many."""
        if not self.at_this_computer:
            self.allowances.new_keys.take(Payer(self.address))

    def check_storage(self) -> None:
        """Before anything new is stored. A move never asks, and the disk's owner is not limited."""
        if self.at_this_computer:
            return
        if self.allowances.is_disk_low:
            raise Refusal("storage_failed", "the server's disk is nearly full: only games under way go on")
        self.allowances.storage.check(self.payer)

    def pay_storage(self, size: int) -> None:
        self.allowances.storage.spend(self.payer, size)

    def store(self, size: int) -> None:
        """Before so many more bytes are stored. Making something smaller is never refused."""
        if size > 0:
            self.check_storage()
            self.pay_storage(size)

    def check_thinking(self) -> None:
        self.allowances.thinking.check(self.payer)

    def pay_thinking(self, seconds: float) -> None:
        self.allowances.thinking.spend(self.payer, seconds)
