"""The members' strength, by OpenSkill's Plackett-Luce model with its default parameters."""

from functools import lru_cache
from typing import NamedTuple

from marcopolo.clubs.history import PlayedTable

# A newcomer's cautious estimate is 0, and a game moves it by a few. This makes whole numbers of that.
NEWCOMER = 1000
SCALE = 40


class Strength(NamedTuple):
    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        """Three deviations below the estimate, so that one lucky game does not top the list."""
        return round(NEWCOMER + SCALE * (self.mu - 3 * self.sigma))


@lru_cache(maxsize=32)
def strengths(outcomes: tuple[PlayedTable, ...]) -> dict[int, Strength]:
    """By member. Games are rated in the order in which they ended, among the members for whom they count."""
    from openskill.models import PlackettLuce  # only a server with a club needs it

    model, found = PlackettLuce(), dict[int, Strength]()
    for _, finishes in sorted(outcomes):
        if len(finishes) > 1:
            teams = [[model.rating(*found.get(each.member, (None, None)))] for each in finishes]
            rated = model.rate(teams, ranks=[each.place for each in finishes])
            for each, (after,) in zip(finishes, rated, strict=True):
                found[each.member] = Strength(after.mu, after.sigma)
    return found
