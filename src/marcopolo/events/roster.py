"""A list of members, as an event or a club has. It is stored as JSON, so fields may only be added."""

from typing import Self

from pydantic import BaseModel, Field

from marcopolo.events.names import given_name, look_alike
from marcopolo.hosting.chance import chance
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.hosting.tokens import digest

MOST_MEMBERS = 64


class Member(BaseModel, frozen=True):
    number: int
    name: str
    lot: float  # their place in the draw, so that those who join together need not sit together
    resting: bool = False  # they sit out what comes next
    link: str | None = Field(default=None, repr=False)  # the digest of a new link that nobody has opened
    relinked: bool = False  # their key came by such a link


class Roster(BaseModel, frozen=True):
    name: str
    members: tuple[Member, ...] = ()
    joins: int = 0  # so that a number is never used again

    def member(self, number: int) -> Member:
        for member in self.members:
            if member.number == number:
                return member
        raise no_such("member")

    def linked(self, link: str) -> int | None:
        """The member for whom that link was issued last, until it is opened."""
        return next((member.number for member in self.members if member.link == digest(link)), None)

    def check_room(self) -> None:
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("event_full", f"there is room for {MOST_MEMBERS} members")

    # The next state

    def but(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def joined(self, name: str) -> Self:
        name = given_name(name)
        if any(look_alike(name, member.name) for member in self.members):
            raise Refusal("name_taken", "another member has that name")
        return self.entered(self.joins + 1, name)

    def entered(self, number: int, name: str, resting: bool = False) -> Self:
        self.check_room()
        member = Member(number=number, name=name, lot=chance("lot", name).random(), resting=resting)
        return self.but(members=(*self.members, member), joins=max(self.joins, number))

    def without(self, number: int) -> Self:
        return self.but(members=tuple(member for member in self.members if member.number != number))

    def with_member(self, number: int, **fields: object) -> Self:
        changed = self.member(number).model_copy(update=fields)
        return self.but(members=tuple(changed if each.number == number else each for each in self.members))

    def resting(self, number: int, resting: bool) -> Self:
        return self.with_member(number, resting=resting)

    def relinked(self, number: int) -> Self:
        return self.with_member(number, link=None, relinked=True)
