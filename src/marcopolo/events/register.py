"""Rosters in the database, with the players who are their organiser and their members."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.events.roster import Roster
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.hosting.tokens import is_id

MOST_LISTED = 100

State = TypeVar("State", bound=Roster)


@dataclass(frozen=True)
class Stored(Generic[State]):
    id: str
    state: State
    organiser: str
    players: dict[int, str]  # by member. Only this makes somebody a member: holding a seat does not

    def member_of(self, player: Keyholder | None) -> int | None:
        own = (member for member, whose in self.players.items() if player and whose == player.id)
        return min(own, default=None)

    def is_organiser(self, player: Keyholder | None) -> bool:
        return player is not None and player.id == self.organiser

    def check_organiser(self, player: Keyholder | None) -> None:
        if not self.is_organiser(player):
            raise Refusal("not_allowed", "only the organiser can do that")

    def check_speaks_for(self, player: Keyholder | None, member: int) -> None:
        if self.member_of(player) != member:
            self.check_organiser(player)

    def having(self, state: State) -> Self:
        return replace(self, state=state)

    def giving(self, member: int, player: str) -> Self:
        return replace(self, players=self.players | {member: player})

    def joined(self, name: str, player: Keyholder) -> Self:
        """A member who joins again stays as they are."""
        if self.member_of(player):
            return self
        state = self.state.joined(name)
        return self.having(state).giving(state.joins, player.id)

    def relinked(self, member: int, player: Keyholder) -> Self:
        """Somebody who has lost their key has often joined again meanwhile. That second name goes."""
        state, own = self.state, self.member_of(player)
        if own and own != member:
            try:
                state = state.without(own)
            except Refusal:
                raise already_member() from None
        return self.having(state.relinked(member)).giving(member, player.id)

    def link_owner(self, link: str, player: Keyholder) -> int | None:
        """The member whose link it is. None where the player has opened it already."""
        member, own = self.state.linked(link), self.member_of(player)
        if member is None and not (own and self.state.member(own).relinked):
            raise Refusal("bad_token", "that link has been opened, or is not a member's latest")
        return member


class Register(Generic[State]):
    """The queries of one kind of roster."""

    def __init__(self, kind: str, model: type[State], rosters: sa.Table, members: sa.Table) -> None:
        self._kind, self._model, self._rosters, self._members = kind, model, rosters, members
        self._owner = members.c[f"{kind}_id"]

    def add(self, db: sa.Connection, roster_id: str, organiser: str, state: State) -> bool:
        """False, with nothing changed, if one with that id is there."""
        row = {"id": roster_id, "player_id": organiser, "state": state.model_dump_json()}
        return insert_new(db, self._rosters, {**row, "created": time.time()})

    def read(self, db: sa.Connection, roster_id: str) -> Stored[State]:
        rosters, members = self._rosters, self._members
        # In one statement, so that nobody joins in between.
        query = (
            sa.select(rosters.c.state, rosters.c.player_id, members.c.member, members.c.player_id)
            .outerjoin_from(rosters, members, rosters.c.id == self._owner)
            .where(rosters.c.id == roster_id)
        )
        rows = db.execute(query).all() if is_id(roster_id) else []
        if not rows:
            raise no_such(self._kind)
        players = {member: player for _, _, member, player in rows if member}
        return Stored(roster_id, self._model.model_validate_json(rows[0][0]), rows[0][1], players)

    def lock(self, db: sa.Connection, roster_id: str) -> Stored[State]:
        """Nobody else changes it until the commit. Only a write takes SQLite's lock."""
        if is_id(roster_id):
            db.execute(
                sa.update(self._rosters).filter_by(id=roster_id).values(created=self._rosters.c.created)
            )
        return self.read(db, roster_id)

    def change(
        self, db: sa.Connection, roster_id: str, how: Callable[[Stored[State]], Stored[State]]
    ) -> Stored[State]:
        before = self.lock(db, roster_id)
        after = how(before)
        db.execute(
            sa.update(self._rosters).filter_by(id=roster_id).values(state=after.state.model_dump_json())
        )
        old = set(before.players.items())
        new = {(each.number, after.players[each.number]) for each in after.state.members}
        for member, _ in old - new:
            db.execute(sa.delete(self._members).where(self._owner == roster_id).filter_by(member=member))
        rows = [{self._owner.name: roster_id, "member": it, "player_id": player} for it, player in new - old]
        if rows:
            db.execute(sa.insert(self._members), rows)
        return after

    def change_state(self, db: sa.Connection, roster_id: str, how: Callable[[State], State]) -> Stored[State]:
        return self.change(db, roster_id, lambda stored: stored.having(how(stored.state)))

    def of_player(self, db: sa.Connection, player: str) -> Iterator[Stored[State]]:
        """Those that the player has a part in, latest first, and without their members' players."""
        rosters = self._rosters
        joined = sa.select(self._owner).where(self._members.c.player_id == player)
        query = sa.select(rosters).where((rosters.c.player_id == player) | rosters.c.id.in_(joined))
        for row in db.execute(query.order_by(rosters.c.created.desc()).limit(MOST_LISTED)).all():
            yield Stored(row.id, self._model.model_validate_json(row.state), row.player_id, {})


def already_member() -> Refusal:
    return Refusal("already_member", "this player has had a seat here as another member")
