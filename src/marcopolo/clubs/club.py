"""A club as it is stored, as JSON, so fields may only be added. Results stay with its events."""

from typing import Self

from marcopolo.database.schema import club_members, clubs
from marcopolo.events.register import Register
from marcopolo.events.roster import MOST_MEMBERS, Roster
from marcopolo.hosting.refusal import Refusal

MOST_EVER_MEMBERS = 500
MOST_EVENTS = 500


class Club(Roster, frozen=True):
    """A member has the same number in all its events. One who rests is not entered in new ones."""

    seasons: tuple[tuple[str, ...], ...] = ((),)  # the ids of each one's events

    @property
    def event_ids(self) -> list[str]:
        return [event_id for season in self.seasons for event_id in season]

    def check_room(self) -> None:
        if len(self.members) >= MOST_EVER_MEMBERS:
            raise Refusal("club_full", f"a club has at most {MOST_EVER_MEMBERS} members, past and present")
        self._check_present()

    def _check_present(self) -> None:
        if sum(not member.resting for member in self.members) >= MOST_MEMBERS:
            raise Refusal("club_full", f"a club has at most {MOST_MEMBERS} members at a time")

    # The next state

    def resting(self, number: int, resting: bool) -> Self:
        if self.member(number).resting and not resting:
            self._check_present()
        return super().resting(number, resting)

    def with_event(self, event_id: str) -> Self:
        if len(self.event_ids) >= MOST_EVENTS:
            raise Refusal("club_full", f"a club has at most {MOST_EVENTS} events")
        return self.but(seasons=(*self.seasons[:-1], (*self.seasons[-1], event_id)))

    def in_season(self, number: int) -> Self:
        """A season that has been started stays as it is."""
        if number <= len(self.seasons):
            return self
        if number > len(self.seasons) + 1 or not self.seasons[-1]:
            raise Refusal("bad_request", f"season {len(self.seasons)} needs an event before the next starts")
        return self.but(seasons=(*self.seasons, ()))


CLUBS = Register("club", Club, clubs, club_members)
