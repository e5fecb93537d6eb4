"""What one address may ask for, how its players share that, and how long things are waited for."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from marcopolo.answers.refusals import RefusalCode
from marcopolo.hosting.refusal import Refusal

BURST_S = 10
HOUR_S = 3600
DAY_S = 24 * HOUR_S
NEW_KEYS_PER_HOUR = 200
# Of an address's allowance, one player may have this much at most.
LARGEST_SHARE = 1 / 2
# Whoever uses no more than this is still served, from a reserve, once others at the address have used it up.
MODEST_SHARE = 1 / 40


@dataclass(frozen=True)
class Limits:
    """Each can be set with `--limit`. The first five are for one address, which a whole club may share."""

    requests_per_second: float = 400
    connections: float = 1000
    tables_per_hour: float = 1000
    thinking_seconds_per_hour: float = 3600
    megabytes_per_day: float = 50
    bot_seconds: float = 15
    database_seconds: float = 5
    long_gone_seconds: float = 600
    idle_seconds: float = 120


class Payer(NamedTuple):
    """All at an address who show no known key are one payer, apart from its players."""

    address: str
    player: str = ""


class _Buckets:
    """Each holds `amount`, fills in `seconds`, and may be overdrawn."""

    def __init__(self, amount: float, seconds: float) -> None:
        self._seconds = seconds
        self._seconds_each = seconds / amount
        self._full_at: dict[object, float] = {}

    def wait(self, whose: object, amount: float) -> float:
        now = time.monotonic()
        return self._after(whose, amount, now) - now - self._seconds

    def spend(self, whose: object, amount: float, longest_debt_s: float = math.inf) -> None:
        now = time.monotonic()
        self._full_at[whose] = min(self._after(whose, amount, now), now + self._seconds + longest_debt_s)

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {whose: at for whose, at in self._full_at.items() if at > now}

    def _after(self, whose: object, amount: float, now: float) -> float:
        return max(self._full_at.get(whose, 0), now) + amount * self._seconds_each


class Allowance:
    """So much in so many seconds for an address. With the reserve, it can have `reserves` times more."""

    def __init__(
        self, amount: float, seconds: float, code: RefusalCode, what: str, reserves: int = 1
    ) -> None:
        self._seconds, self._code, self._what = seconds, code, what
        self._whole, self._share, self._modest, self._reserve = self._all = [
            _Buckets(amount * part, seconds) for part in (1, LARGEST_SHARE, MODEST_SHARE, reserves)
        ]

    def check(self, payer: Payer, amount: float = 0) -> None:
        wait = self._usual_wait(payer, amount)
        if payer.player and wait > 0:
            wait = min(wait, max(self._modest.wait(payer, amount), self._reserve.wait(payer.address, amount)))
        if wait > 1e-6:
            seconds = math.ceil(wait)
            raise Refusal(self._code, f"{self._what}: try again in {seconds} s", retry_after=seconds)

    def spend(self, payer: Payer, amount: float) -> None:
        if not payer.player:
            return self._whole.spend(payer, amount)
        is_from_reserve = self._modest.wait(payer, 0) <= 0 and self._whole.wait(payer.address, amount) > 0
        (self._reserve if is_from_reserve else self._whole).spend(payer.address, amount)
        self._share.spend(payer, amount)
        self._modest.spend(payer, amount, longest_debt_s=self._seconds)

    def take(self, payer: Payer) -> None:
        self.check(payer, 1)
        self.spend(payer, 1)

    def forget_full(self) -> None:
        for buckets in self._all:
            buckets.forget_full()

    def _usual_wait(self, payer: Payer, amount: float) -> float:
        if not payer.player:
            return self._whole.wait(payer, amount)
        return max(self._whole.wait(payer.address, amount), self._share.wait(payer, 0))


class Connections:
    """The open WebSockets, which are shared as an allowance is."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._open: Counter[Payer | str] = Counter()

    @contextmanager
    def held(self, payer: Payer) -> Iterator[None]:
        own, together = self._open[payer], self._open[payer.address]
        if payer.player:
            is_modest = own + 1 <= self._most * MODEST_SHARE
            fits = own < self._most * LARGEST_SHARE and together + 1 <= self._most * (2 if is_modest else 1)
        else:
            fits = own + 1 <= self._most
        if not fits:
            raise Refusal("too_many_connections", "too many connections", retry_after=10)
        counted: list[Payer | str] = [payer, payer.address] if payer.player else [payer]
        self._open.update(counted)
        try:
            yield
        finally:
            self._open.subtract(counted)
            for each in counted:
                if not self._open[each]:
                    del self._open[each]


class Allowances:
    def __init__(self, limits: Limits) -> None:
        burst, stored = limits.requests_per_second * BURST_S, limits.megabytes_per_day * 1e6
        self.requests = Allowance(burst, BURST_S, "too_many_requests", "too many requests", reserves=5)
        self.new_tables = Allowance(limits.tables_per_hour, HOUR_S, "too_many_tables", "too many new tables")
        self.new_keys = Allowance(NEW_KEYS_PER_HOUR, HOUR_S, "too_many_requests", "too many new keys")
        self.storage = Allowance(stored, DAY_S, "too_much_stored", "too much has been stored today")
        self.thinking = Allowance(
            limits.thinking_seconds_per_hour, HOUR_S, "too_much_thinking", "too much work for bots and coach"
        )
        self.connections = Connections(limits.connections)
        self.is_disk_low = False  # what is left is then kept for the games under way

    def forget_full(self) -> None:
        for allowance in (self.requests, self.new_tables, self.new_keys, self.storage, self.thinking):
            allowance.forget_full()
