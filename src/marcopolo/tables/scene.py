"""A table as its pages see it. All that is said of the game is made from views, which hold no secret."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from marcopolo import Game, View, story
from marcopolo.game import deal_of
from marcopolo.tables.refusal import Json
from marcopolo.tables.seating import Note, Seating, rung
from marcopolo.tables.table import Table

# Only so many of the steps that a page has missed come with positions, to be shown one by one.
SHOWN_STEPS = 150


class Scene:
    """One version of a table. What it works out for one page is kept for the next."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._views: dict[int | None, Json] = {}
        self._events: dict[int, Any] = {}

    def view(self, you: int | None) -> Json:
        if you not in self._views:
            self._views[you] = self._view(you)
        return self._views[you]

    async def update(self, you: int | None, since: int | None) -> Json:
        """What a page that has version `since` lacks; everything, if it has none of this table's."""
        table, viewer = self.table, self._viewer(you)
        whole = since is None or since > table.version
        keep = 0 if since is None or whole else table.moves_kept_since(since)
        steps: list[Json] = []
        update: Json = {"table": self.view(you), "keep": keep, "steps": steps}
        game, last = table.game_after(keep), len(table.moves)
        before = game.view(viewer)
        if whole:
            update["opening"] = story.opening(before)
        for number, (seat, move) in enumerate(table.moves[keep:], keep + 1):
            game.play(move)
            after = game.view(viewer)
            steps.append(self._step(number, seat, move, before, after, viewer))
            if not whole and number > last - SHOWN_STEPS:
                steps[-1]["position"] = story.position(after) if number < last else self.view(you)["position"]
            before = after
            if number < last:
                await asyncio.sleep(0)  # a long log must not hold up the other tables
        return update

    def _viewer(self, you: int | None) -> int | None:
        # Before the start a seat can still change hands, so its goals are not shown yet.
        return None if self.table.waiting else you

    def _view(self, you: int | None) -> Json:
        table, seating = self.table, self.table.seating
        view, acts = table.game.view(self._viewer(you)), table.is_turn_of(you)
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
            "position": story.position(view),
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

    def _step(self, number: int, seat: int, move: str, before: View, after: View, viewer: int | None) -> Json:
        if number not in self._events:
            self._events[number] = story.events(before, move, after)
        secret = move.startswith("keep") and seat != viewer and not self.table.game.is_over
        step = {"number": number, "seat": seat, "move": "keep" if secret else move}
        return step | {"events": self._events[number]} | ({"forced": True} if number in self._forced else {})

    @cached_property
    def _forced(self) -> set[int]:
        numbers: set[int] = set()
        count = 0
        for play in self.table.plays:
            count += len(play.moves)
            if play.forced:
                numbers.update(range(count - play.forced + 1, count + 1))
        return numbers


async def replay(game: Game, seating: Seating | None) -> Json:
    """A whole game with every secret, for the viewer. An uploaded one has no seating."""
    retelling, deal = story.Retelling(game), deal_of(game)
    start, steps = story.open_position(retelling.game), []
    for step in retelling:
        steps.append({**step, "position": story.open_position(retelling.game)})
        await asyncio.sleep(0)
    return {
        "record": game.record(),
        "names": deal.names,
        "bots": [rung(sitter.bot) for sitter in seating.sitters] if seating else [None] * deal.players,
        "notes": _shown_notes(seating.notes) if seating else [],
        "start": start,
        "opening": retelling.opening,
        "steps": steps,
    }


def _shown_notes(notes: Sequence[Note]) -> list[Json]:
    return [note.model_dump() | {"bot": rung(note.bot)} for note in notes]
