"""What one client may ask for, and how long things are waited for."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from marcopolo.answers.refusals import RefusalCode
from marcopolo.tables.refusal import Refusal


@dataclass(frozen=True)
class Limits:
    """Each can be set with `--limit`. A client is an address, and a whole club may share one."""

    requests_per_second: float = 400
    connections: float = 1000
    tables_per_hour: float = 1000
    thinking_seconds_per_hour: float = 3600
    bot_seconds: float = 15
    database_seconds: float = 5
    long_gone_seconds: float = 600
    idle_seconds: float = 120


class Client(NamedTuple):
    address: str
    at_this_computer: bool = False

    @property
    def bots(self) -> "Client":
        """Who pays for this client's tables that nobody plays at, so that they cost no person a hint."""
        return Client(f"bots of {self.address}")


class Allowance:
    """A bucket for each client, which holds `amount` and fills in `seconds`. It may be overdrawn once."""

    def __init__(self, amount: float, seconds: float, code: RefusalCode, what: str) -> None:
        self._seconds = seconds
        self._seconds_each = seconds / amount
        self._code = code
        self._what = what
        self._full_at: dict[str, float] = {}

    def check(self, client: Client, amount: float = 0) -> None:
        wait = self._after(client, amount) - time.monotonic() - self._seconds
        if wait > 1e-6:
            seconds = math.ceil(wait)
            raise Refusal(self._code, f"{self._what}: try again in {seconds} s", retry_after=seconds)

    def spend(self, client: Client, amount: float) -> None:
        self._full_at[client.address] = self._after(client, amount)

    def take(self, client: Client) -> None:
        self.check(client, 1)
        self.spend(client, 1)

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {address: at for address, at in self._full_at.items() if at > now}

    def _after(self, client: Client, amount: float) -> float:
        return max(self._full_at.get(client.address, 0), time.monotonic()) + amount * self._seconds_each
