"""A table as its pages see it. All that is said of the game is made from views, which hold no secret."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate

from pydantic_core import to_json

from marcopolo import Game, View, story
from marcopolo.game import deal_of
from marcopolo.tables.refusal import Json
from marcopolo.tables.seating import Note, Seating, rung
from marcopolo.tables.table import Table

# Only so many of the steps that a page has missed come with positions, to be shown one by one.
SHOWN_STEPS = 150


class Scene:
    """One version of a table. What it works out for one page is kept for the next.

    It is kept as finished JSON, which the garbage collector need not look through while every table waits.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self._views: dict[int | None, bytes] = {}
        self._positions: dict[int | None, bytes] = {}
        self._events: dict[int, bytes] = {}

    def view(self, you: int | None) -> bytes:
        if you not in self._views:
            view = self.table.game.view(self._viewer(you))
            self._positions[you] = to_json(story.position(view))
            self._views[you] = _joined(self._about(you, view), position=self._positions[you])
        return self._views[you]

    def view_for(self, token: str) -> bytes:
        return self.view(self.table.seating.seat_of(token))

    async def update(self, you: int | None, since: int | None, **more: object) -> bytes:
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
            if number not in self._events:
                self._events[number] = to_json(story.events(before, move, after))
            parts = {"events": self._events[number]}
            if not whole and number > last - SHOWN_STEPS:
                parts["position"] = to_json(story.position(after)) if number < last else self._positions[you]
            steps.append(_joined(self._step(number, seat, move, viewer), **parts))
            before = after
            if number < last:
                await asyncio.sleep(0)  # a long log must not hold up the other tables
        return _joined(update, table=latest, steps=_listed(steps))

    def _viewer(self, you: int | None) -> int | None:
        # Before the start a seat can still change hands, so its goals are not shown yet.
        return None if self.table.waiting else you

    def _about(self, you: int | None, view: View) -> Json:
        table, seating = self.table, self.table.seating
        acts = table.is_turn_of(you)
        undo = acts and table.undoable > 0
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
                "undo": undo,
                "restart": undo,
                "hint": acts and table.settings.allow_hints(seating),
                "study": table.can_study(you),
            },
            "notes": _shown_notes(seating.notes),
            "rematch": seating.rematch,
        }

    def _step(self, number: int, seat: int, move: str, viewer: int | None) -> Json:
        secret = move.startswith("keep") and seat != viewer and not self.table.game.is_over
        step = {"number": number, "seat": seat, "move": "keep" if secret else move}
        return step | {"forced": True} if number in self._forced else step

    @cached_property
    def _forced(self) -> set[int]:
        plays = self.table.plays
        ends = accumulate(len(play.moves) for play in plays)
        return {end - back for play, end in zip(plays, ends, strict=True) for back in range(play.forced)}


async def replay(game: Game, seating: Seating | None) -> bytes:
    """A whole game with every secret, for the viewer. An uploaded one has no seating."""
    retelling, deal = story.Retelling(game), deal_of(game)
    start, steps = story.open_position(retelling.game), []
    for step in retelling:
        steps.append(to_json({**step, "position": story.open_position(retelling.game)}))
        await asyncio.sleep(0)
    about = {
        "record": game.record(),
        "names": deal.names,
        "bots": [rung(sitter.bot) for sitter in seating.sitters] if seating else [None] * deal.players,
        "notes": _shown_notes(seating.notes) if seating else [],
        "start": start,
        "opening": retelling.opening,
    }
    return _joined(about, steps=_listed(steps))


def _shown_notes(notes: Sequence[Note]) -> list[Json]:
    return [note.model_dump() | {"bot": rung(note.bot)} for note in notes]


def _joined(fields: Json, **finished: bytes) -> bytes:
    """One JSON object, of some fields and some that are JSON already."""
    parts = (b'"%s":%s' % (key.encode(), value) for key, value in finished.items())
    return b",".join([to_json(fields)[:-1], *parts]) + b"}"


def _listed(finished: Iterable[bytes]) -> bytes:
    return b"[%s]" % b",".join(finished)
