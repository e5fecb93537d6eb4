"""Who sits with whom, and in which order."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, combinations, islice, permutations
from random import Random

from marcopolo.hosting.refusal import Refusal

Group = Sequence[int | None]  # a table's members by seat; None for a bot
Past = Sequence[Sequence[Group]]  # the earlier rounds

SWAPS = 40_000
# A swap that adds one repeat is taken this often, which gets the search out of dead ends.
UPHILL = 0.02
# Products in the field of four elements.
_TIMES = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def table_count(people: int, size: int, *, bots: bool) -> int:
    """Tables of `size` as far as can be. Without bots, the others have 3 people, or 4 among tables of 3."""
    count = people // size if size < 4 and not bots else math.ceil(people / size)
    fewest = min(size, 3)
    if not count or not (bots or fewest * count <= people <= (fewest + 1) * count):
        raise Refusal("too_few_members", f"{people} cannot sit at tables of {fewest} or {fewest + 1}")
    return count


def mixed(members: Sequence[int], size: int, bots: bool, past: Past, rng: Random) -> list[list[int]]:
    return seated(members, table_count(len(members), size, bots=bots), past, rng)


def by_rank(ranked: Sequence[int], size: int, bots: bool, past: Past, rng: Random) -> list[list[int]]:
    """Neighbours in the standings sit together. The short tables lie where people have had least of them."""
    count = table_count(len(ranked), size, bots=bots)
    short, full_count = divmod(len(ranked), count)
    shares = dict(zip(ranked, _short_shares(ranked, past), strict=True))

    def tables(full: Collection[int]) -> list[list[int]]:
        people = iter(ranked)
        return [list(islice(people, short + (at in full))) for at in range(count)]

    def unfairness(seating: list[list[int]]) -> Fraction | int:
        return sum(shares[member] for table in seating if len(table) == short for member in table)

    return _in_order(min(map(tables, combinations(range(count), full_count)), key=unfairness), past, rng)


def with_final(ranked: Sequence[int], size: int, bots: bool, past: Past, rng: Random) -> list[list[int]]:
    """The leaders at a full first table. The rest sit as they can; one who is left alone has no game."""
    leaders, rest = list(ranked[:size]), ranked[size:]
    if len(leaders) < 2 - bots:
        raise Refusal("too_few_members", f"{len(leaders)} cannot play a final")
    others: list[list[int]] = []
    for each in (size, 2):
        with suppress(Refusal):
            others = others or by_rank(rest, each, bots, past, rng)
    return _in_order([leaders], past, rng) + others


def seated(members: Sequence[int], count: int, past: Past, rng: Random) -> list[list[int]]:
    """At `count` tables, with those they have met least, as far as that lets the short tables go round."""
    met = Counter(pair for played in past for group in played for pair in permutations(group, 2))
    costs = [[met[one, other] for other in members] for one in members]
    shares = _short_shares(members, past)
    tables = _improved(_evened(_planned(len(members), count, len(past)), shares), costs, shares, rng)
    return _in_order([[members[at] for at in table] for table in tables], past, rng)


def _short_shares(members: Sequence[int], past: Past) -> list[Fraction]:
    """How much more than their share each has sat at a table with fewer people. A newcomer starts even."""
    shares = dict.fromkeys(members, Fraction(0))
    for played in past:
        groups = [list(filter(None, group)) for group in played]
        most = max(map(len, groups))
        is_short = {member: len(group) < most for group in groups for member in group}
        for member in shares.keys() & is_short.keys():
            shares[member] += is_short[member] - Fraction(sum(is_short.values()), len(is_short))
    return list(shares.values())


def _in_order(tables: list[list[int]], past: Past, rng: Random) -> list[list[int]]:
    """Who has had late seats sits first."""
    lateness: Counter[int | None] = Counter()
    for group in chain.from_iterable(past):
        for at, member in enumerate(group):
            lateness[member] += 2 * at + 1 - len(group)
    return [sorted(table, key=lambda member: (-lateness[member], rng.random())) for table in tables]


def _planned(people: int, count: int, turn: int) -> list[list[int]]:
    """Rows of people, each of which moves on by its own step.

    With 4 tables, or a prime number, nobody meets twice in as many rounds. A search that sees one round at a
    time would spoil that.
    """
    if people <= 2 * count:
        return _round_robin(people, count, turn)
    tables: list[list[int]] = [[] for _ in range(count)]
    for person in range(people):
        row, column = divmod(person, count)
        tables[column ^ _TIMES[row][turn % 4] if count == 4 else (column + row * turn) % count].append(person)
    return sorted(tables, key=len, reverse=True)


def _round_robin(people: int, count: int, turn: int) -> list[list[int]]:
    """Pairs, by the circle method: everybody meets everybody before anybody meets twice."""
    ring = 2 * count - 1
    pairs = [((turn + step) % ring, (turn - step) % ring) for step in range(1, count)]
    return [[person for person in pair if person < people] for pair in (*pairs, (turn % ring, ring))]


def _evened(tables: list[list[int]], shares: Sequence[Fraction]) -> list[list[int]]:
    """The short tables get those who have had the least of them."""
    seats = [(table, at) for table in tables for at in range(len(table))]
    seats.sort(key=lambda seat: shares[seat[0][seat[1]]])
    full = [seat for seat in seats if len(seat[0]) == len(tables[0])]
    short = [seat for seat in seats if len(seat[0]) < len(tables[0])]
    for (here, one), (there, other) in zip(full, reversed(short), strict=False):
        if shares[here[one]] < shares[there[other]]:
            here[one], there[other] = there[other], here[one]
    return tables


def _improved(
    tables: list[list[int]], costs: Sequence[Sequence[int]], shares: Sequence[Fraction], rng: Random
) -> list[list[int]]:
    """The best seating seen while people swap seats at random. No swap makes the short tables less fair."""

    def meetings(person: int, others: Iterable[int]) -> int:
        return sum(map(costs[person].__getitem__, others))

    cost = least = sum(costs[one][other] for table in tables for one, other in combinations(table, 2))
    best = [table.copy() for table in tables]
    for _ in range(SWAPS):
        if not least or len(tables) < 2:
            break
        here, there = rng.sample(tables, 2)
        one, other = here.pop(rng.randrange(len(here))), there.pop(rng.randrange(len(there)))
        change = meetings(one, there) + meetings(other, here) - meetings(one, here) - meetings(other, there)
        is_fair = len(here) == len(there) or shares[one] == shares[other]
        if is_fair and (change <= 0 or rng.random() < UPHILL**change):
            one, other, cost = other, one, cost + change
        here.append(one)
        there.append(other)
        if cost < least:
            least, best = cost, [table.copy() for table in tables]
    return best
