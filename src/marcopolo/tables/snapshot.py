"""A table as its pages see it. All that is said of the game is made from views, which hold no secret."""

import asyncio
from functools import cached_property
from itertools import accumulate

from pydantic_core import to_json

from marcopolo import View, story
from marcopolo.answers.tables import TableView, Update
from marcopolo.hosting.encoding import Encoded, encoded, joined, listed
from marcopolo.tables.table import Table
from marcopolo.tables.take_backs import can_take_back

# Only so many of the steps that a page has missed come with positions, to be shown one by one.
SHOWN_STEPS = 150


class Snapshot:
    """One version of a table. What it works out for one page is kept for the next.

    It is kept as finished JSON, which the garbage collector need not look through while every table waits.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self._views: dict[int | None, Encoded[TableView]] = {}
        self._positions: dict[int | None, bytes] = {}
        self._happenings: dict[int, bytes] = {}

    def view(self, you: int | None) -> Encoded[TableView]:
        if you not in self._views:
            shown = self._shown(you, self.table.game.view(self._viewer(you)))
            if early := self.table.early(you):
                shown["early"] = early
            self._positions[you] = to_json(shown["position"])
            self._views[you] = encoded(shown)
        return self._views[you]

    def view_for(self, token: str) -> Encoded[TableView]:
        return self.view(self.table.seating.seat_of(token))

    async def update(self, you: int | None, since: int | None, **more: object) -> Encoded[Update]:
        """What a page that has version `since` lacks; everything, if it has none of this table's."""
        table, viewer, latest = self.table, self._viewer(you), self.view(you)
        whole = since is None or since > table.version
        keep, last = table.moves_kept_since(since), len(table.moves)
        game, steps = table.game_after(keep), []
        before = game.view(viewer)
        update = {**more, "keep": keep} | ({"opening": story.opening(before)} if whole else {})
        for number, (seat, move) in enumerate(table.moves[keep:], keep + 1):
            game.play(move)
            after = game.view(viewer)
            if number not in self._happenings:
                self._happenings[number] = to_json(story.happenings(before, move, after))
            parts = {"events": self._happenings[number]}
            if not whole and number > last - SHOWN_STEPS:
                parts["position"] = to_json(story.position(after)) if number < last else self._positions[you]
            steps.append(joined(self._step(number, seat, move, viewer), **parts))
            before = after
            if number < last:
                await asyncio.sleep(0)  # a long log must not hold up the other tables
        return Encoded(joined(update, table=latest, steps=listed(steps)))

    def _viewer(self, you: int | None) -> int | None:
        # Before the start a seat can still change hands, so its goals are not shown yet.
        return None if self.table.waiting else you

    def _shown(self, you: int | None, view: View) -> TableView:
        table, seating = self.table, self.table.seating
        acts = table.is_turn_of(you)
        hints = table.settings.allow_hints(seating)
        return {
            "id": table.id,
            "version": table.version,
            "seat": table.seat,
            "legal": [str(move) for move in view.legal_moves()] if acts else [],
            "over": table.game.is_over,
            "you": you,
            "waiting": table.waiting,
            "host": seating.host,
            "seats": [seating.shown(seat) for seat in seating.seats],
            "settings": table.settings.shown(seating),
            "from_record": table.settings.from_record,
            "moves": len(table.moves),
            "options": story.options(view) if acts else None,
            "can": {
                "undo": acts and table.undoable > 0,
                "hint": acts and hints,
                "take_back": can_take_back(table, you),
                "tutor": you is not None and hints and table.is_against_bots and not table.game.is_over,
                "study": table.can_study(you),
            },
            "notes": [note.shown() for note in seating.notes],
            "links": [note.shown() for note in seating.links],
            "paused": seating.paused,
            "rematch": seating.rematch,
            "event": seating.event if you else None,
            "position": story.position(view),
        }

    def _step(self, number: int, seat: int, move: str, viewer: int | None) -> dict[str, object]:
        keeps_secret = seat != viewer and not self.table.game.is_over
        step = {"number": number, "seat": seat, **story.named(move, keeps_secret=keeps_secret)}
        return step | {"forced": True} if number in self._forced else step

    @cached_property
    def _forced(self) -> set[int]:
        plays = self.table.plays
        ends = accumulate(len(play.moves) for play in plays)
        return {end - back for play, end in zip(plays, ends, strict=True) for back in range(play.forced)}
