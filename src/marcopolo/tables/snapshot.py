"""A table as its pages see it. All that is said of the game is made from views, which hold no secret."""

import asyncio
from functools import cached_property
from itertools import accumulate

from pydantic_core import to_json

from marcopolo import View, story
from marcopolo.answers.tables import Permissions, TableView, Update
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.tables.seals import sealed_happenings
from marcopolo.tables.sights import Sights
from marcopolo.tables.table import Table
from marcopolo.tables.take_backs import can_take_back

# Only so many of the steps that a page has missed come with positions, to be shown one by one.
SHOWN_STEPS = 150


class Snapshot:
    """One version of a table. What it works out for one page is kept for the next.

    Most is kept as finished JSON, which the garbage collector need not look through while every table waits.
    """

    def __init__(self, table: Table, earlier: "Snapshot | None" = None) -> None:
        self.table = table
        self._is_sealed = table.seating.duplicate is not None
        is_same = earlier and earlier.table.seating is table.seating
        self._seating: bytes = earlier._seating if earlier and is_same else _seating_of(table)
        self._allows_hints = table.settings.allow_hints(table.seating)
        sights = earlier._sights if earlier else None
        self._sights: Sights = Sights(table.public, sights, is_sealed=self._is_sealed)
        self._views: dict[int | None, Encoded[TableView]] = {}
        self._happenings: dict[int, bytes] = {}

    def view(self, you: int | None) -> Encoded[TableView]:
        if you not in self._views:
            view = self.table.game.view(self._viewer(you))
            own, position = to_json(self._shown(you, view)), self._sights.of(view)
            self._views[you] = Encoded(b'%s,%s,"position":%s}' % (own[:-1], self._seating[1:-1], position))
        return self._views[you]

    def view_for(self, token: str) -> Encoded[TableView]:
        return self.view(self.table.seating.seat_of(token))

    async def update(self, you: int | None, since: int | None, **more: object) -> Encoded[Update]:
        """What a page that has version `since` lacks; everything, if it has none of this table's."""
        table, viewer, latest = self.table, self._viewer(you), self.view(you)
        whole = since is None or since > table.version
        keep, last = table.moves_kept_since(since), len(table.moves)
        update = {**more, "keep": keep}
        if not whole and keep == last - 1 and last in self._happenings:  # another page has been told
            steps = [self._step(last, viewer, None)]
            return Encoded(joined(update, table=latest, steps=listed(steps)))
        game, steps = table.game_after(keep), []
        before = game.view(viewer)
        update |= {"opening": story.opening(before)} if whole else {}
        for number, (_, move) in enumerate(table.moves[keep:], keep + 1):
            game.play(move)
            after, position = game.view(viewer), None
            if number not in self._happenings:
                told = story.happenings(before, move, after)
                self._happenings[number] = to_json(sealed_happenings(told) if self._is_sealed else told)
            if not whole and last - SHOWN_STEPS < number < last:
                position = Sights(game.view(None), self._sights, is_sealed=self._is_sealed).of(after)
            steps.append(self._step(number, viewer, position))
            before = after
            if number < last:
                await asyncio.sleep(0)  # a long log must not hold up the other tables
        return Encoded(joined(update, table=latest, steps=listed(steps)))

    def _viewer(self, you: int | None) -> int | None:
        # Before the start a seat can still change hands, so its goals are not shown yet.
        return None if self.table.waiting else you

    def _shown(self, you: int | None, view: View) -> dict[str, object]:
        """The keys of a `TableView` that are neither its position nor about its seats."""
        table, acts = self.table, self.table.is_turn_of(you)
        hints = self._allows_hints
        options = story.options(view) if acts else None
        can: Permissions = {
            "undo": acts and table.undoable > 0,
            "hint": acts and hints,
            "take_back": can_take_back(table, you),
            "tutor": you is not None and hints and table.is_against_bots and not table.game.is_over,
            "study": table.can_study(you),
        }
        shown: dict[str, object] = {
            "version": table.version,
            "seat": table.seat,
            "legal": [option["move"] for option in options["moves"]] if options else [],
            "over": table.game.is_over,
            "you": you,
            "moves": len(table.moves),
            "options": options,
            "can": can,
            "event": table.seating.event if you else None,
        }
        return shown | {"early": early} if (early := table.early(you)) else shown

    def _step(self, number: int, viewer: int | None, position: bytes | None) -> bytes:
        seat, move = self.table.moves[number - 1]
        keeps_secret = seat != viewer and (self._is_sealed or not self.table.game.is_over)
        step = {"number": number, "seat": seat, **story.named(move, keeps_secret=keeps_secret)}
        step |= {"forced": True} if self._is_forced(number) else {}
        return joined(step, events=self._happenings[number], **({"position": position} if position else {}))

    def _is_forced(self, number: int) -> bool:
        latest, back = self.table.plays[-1], len(self.table.moves) - number
        return back < latest.forced if back < len(latest.moves) else number in self._forced

    @cached_property
    def _forced(self) -> set[int]:
        plays = self.table.plays
        ends = accumulate(len(play.moves) for play in plays)
        return {end - back for play, end in zip(plays, ends, strict=True) for back in range(play.forced)}


def _seating_of(table: Table) -> bytes:
    """The keys of a `TableView` that no move changes."""
    seating = table.seating
    return to_json(
        {
            "id": table.id,
            "waiting": table.waiting,
            "host": seating.host,
            "seats": [seating.shown(seat) for seat in seating.seats],
            "settings": table.settings.shown(seating),
            "from_record": table.settings.from_record,
            "notes": [note.shown() for note in seating.notes],
            "links": [note.shown() for note in seating.links],
            "said": sum(seating.said.values()),
            "paused": seating.paused,
            "sealed": seating.duplicate is not None,
            "rematch": seating.rematch,
        }
    )
