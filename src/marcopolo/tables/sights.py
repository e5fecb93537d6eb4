"""One position as JSON for each viewer. What they see alike, or what a move left alone, is made once."""

from functools import lru_cache

from pydantic_core import to_json

from marcopolo import View
from marcopolo.story import positions
from marcopolo.tables.seals import sealed_position
from marcopolo.view_parts import Placement


class Sights:
    def __init__(self, public: View, earlier: "Sights | None", *, is_sealed: bool) -> None:
        self._public, self._is_sealed = public, is_sealed
        # By the mat's seat and its viewer: all that it was made from, and its JSON.
        self._mats: dict[tuple[int, int | None], tuple[object, bytes]] = earlier._mats if earlier else {}
        self._spaces = public.spaces
        self._common = to_json(positions.common(public))[:-1]
        self._rivals = [self._mat(public, *mat) for mat in enumerate(public.scores(), 1)]

    def of(self, view: View) -> bytes:
        """`story.position(view)` to the letter, since the page compares it with a preview's as text."""
        if view.is_over:
            position = positions.position(view)
            return to_json(sealed_position(position) if self._is_sealed else position)
        mats, spaces = self._rivals.copy(), self._spaces
        if seat := view.seat:
            mats[seat - 1] = self._mat(view, seat, view.scores()[seat - 1])
        payees = positions.payees(view)
        return b'%s,"players":[%s],"spaces":{%s},%s' % (
            self._common,
            b",".join(mats),
            b",".join(map(_space, spaces, spaces.values(), map(payees.get, spaces))),
            to_json({"viewer": seat, "offer_lacks": positions.offer_lacks(view)})[1:],
        )

    def _mat(self, view: View, seat: int, score: dict[str, int]) -> bytes:
        parts, whose = (self._public.players[seat - 1], view.goals, score), (seat, view.seat)
        kept = self._mats.get(whose)
        if kept is None or kept[0] != parts:
            kept = self._mats[whose] = parts, to_json(positions.mat(view, *parts))
        return kept[1]


@lru_cache(8192)
def _space(space: str, placements: tuple[Placement, ...], payee: positions.Payee | None) -> bytes:
    return to_json({space: positions.space_state(space, placements, payee)})[1:-1]
