"""What one client may ask for, and how long things are waited for."""

import math
import time
from dataclasses import dataclass

from marcopolo.answers.refusals import RefusalCode
from marcopolo.hosting.refusal import Refusal

BURST_S = 10
HOUR_S = 3600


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


class Allowance:
    """A bucket for each payer, which holds `amount` and fills in `seconds`. It may be overdrawn once."""

    def __init__(self, amount: float, seconds: float, code: RefusalCode, what: str) -> None:
        self._seconds = seconds
        self._seconds_each = seconds / amount
        self._code = code
        self._what = what
        self._full_at: dict[str, float] = {}

    def check(self, payer: str, amount: float = 0) -> None:
        wait = self._after(payer, amount) - time.monotonic() - self._seconds
        if wait > 1e-6:
            seconds = math.ceil(wait)
            raise Refusal(self._code, f"{self._what}: try again in {seconds} s", retry_after=seconds)

    def spend(self, payer: str, amount: float) -> None:
        self._full_at[payer] = self._after(payer, amount)

    def take(self, payer: str) -> None:
        self.check(payer, 1)
        self.spend(payer, 1)

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {address: at for address, at in self._full_at.items() if at > now}

    def _after(self, payer: str, amount: float) -> float:
        return max(self._full_at.get(payer, 0), time.monotonic()) + amount * self._seconds_each


class Allowances:
    def __init__(self, limits: Limits) -> None:
        burst = limits.requests_per_second * BURST_S
        self.requests = Allowance(burst, BURST_S, "too_many_requests", "too many requests")
        self.new_tables = Allowance(limits.tables_per_hour, HOUR_S, "too_many_tables", "too many new tables")
        self.thinking = Allowance(
            limits.thinking_seconds_per_hour, HOUR_S, "too_much_thinking", "too much work for bots and coach"
        )

    def forget_full(self) -> None:
        for allowance in (self.requests, self.new_tables, self.thinking):
            allowance.forget_full()
