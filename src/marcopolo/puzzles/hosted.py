"""Finds a puzzle, a player's own, a lesson's or one of the collection, and keeps what they make of it."""

import asyncio
import re
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple, get_args

from marcopolo import Game, View
from marcopolo.answers.lessons import Course
from marcopolo.answers.puzzles import GameKind, JudgedAttempt, Puzzle, Shelves, Solution, Theme
from marcopolo.answers.seats import Bot
from marcopolo.coaching import work
from marcopolo.coaching.advice import Advice
from marcopolo.database.transactions import Transactions
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.improving import positions
from marcopolo.improving.collection import shipped
from marcopolo.improving.reports import Report
from marcopolo.lessons import figures
from marcopolo.lessons.course import COURSE
from marcopolo.progress.games import OwnGames
from marcopolo.puzzles.queries import note_attempt, repetitions_of
from marcopolo.puzzles.schedule import fitting_difficulty, shelf
from marcopolo.story.narrator import first_names
from marcopolo.story.trials import Trial
from marcopolo.tables.seats.seating import ladder_name
from marcopolo.tables.storage.store import TableStore

_MINED_ID = re.compile(r"[0-9a-f]+")
_LESSONS = {f"lesson-{name}": name for name in COURSE}


class Found(NamedTuple):
    puzzle: Puzzle
    view: View
    best: list[str]
    mistake: list[str]


class _OwnGame(NamedTuple):
    kind: GameKind
    report: Report
    ended: float
    names: list[str]
    bots: list[Bot | None]
    after: Callable[[int], Game]  # so many moves


class Puzzles:
    def __init__(
        self, transactions: Transactions, tables: TableStore, games: OwnGames, advice: Advice
    ) -> None:
        self._transactions = transactions
        self._tables = tables
        self._games = games
        self._advice = advice

    async def shelves(self, client: Client, player: Keyholder | None, skip: Collection[str]) -> Shelves:
        """Mistakes start with the latest game's costliest, and the collection at the player's difficulty."""
        games, backlog = await self._games.reviewed(client, player)
        repetitions = await repetitions_of(self._transactions, player.id) if player else {}
        mistakes = [f"{game.table}-{each.moves}" for game in reversed(games) for each in game.report.mistakes]
        mined, now = shipped(), time.time()
        # Puzzles of an earlier collection are gone, but still tell how strong the player is.
        fitting = fitting_difficulty(
            tried for each, tried in repetitions.items() if _MINED_ID.fullmatch(each)
        )
        ids = sorted(mined, key=lambda each: abs(mined[each].difficulty - fitting))
        by_theme = (
            shelf(theme, [each for each in ids if mined[each].theme == theme], repetitions, skip, now)
            for theme in get_args(Theme.__value__)
        )
        whole = shelf("all", ids, repetitions, skip, now)
        return {**backlog, "shelves": [shelf("mistakes", mistakes, repetitions, skip, now), whole, *by_theme]}

    async def course(self, player: Keyholder | None) -> Course:
        done = await repetitions_of(self._transactions, player.id) if player else {}
        return {
            "lessons": [
                {"name": name, "puzzle": each, "is_done": each in done} for each, name in _LESSONS.items()
            ],
            "measured": figures.shipped(),
        }

    async def find(self, client: Client, player: Keyholder | None, puzzle_id: str) -> Found:
        """Anybody can have one of the collection, and only its player a mistake."""
        if puzzle_id in _LESSONS:
            return _of_lesson(puzzle_id)
        if puzzle_id in shipped():
            found = _of_collection(puzzle_id)
        elif player and (parts := re.fullmatch(r"([0-9a-f]+)-(0|[1-9][0-9]{0,5})", puzzle_id)):
            client.pay(costs.OWN_PUZZLE)
            found = await self._mistake(player, parts[1], int(parts[2]))
        else:
            raise no_such("puzzle")
        repetitions = await repetitions_of(self._transactions, player.id, puzzle_id) if player else {}
        for repetition in repetitions.values():
            found.puzzle["is_due"] = repetition.is_due(time.time())
            found.puzzle["is_solved"] = repetition.streak > 0 and not found.puzzle["is_due"]
        return found

    async def attempt(
        self, client: Client, player: Keyholder | None, found: Found, moves: list[str]
    ) -> JudgedAttempt:
        judged = await self._advice.answer(
            partial(work.judge_attempt, found.view, found.best, _whole_turn(found.view, moves)), client
        )
        if judged["verdict"] in ("right", "wrong") and found.puzzle["id"] not in _LESSONS:
            judged["returns"] = await self._note(player, found.puzzle, solved=judged["verdict"] == "right")
        return judged

    async def solution(
        self, client: Client, player: Keyholder | None, found: Found, moves: list[str]
    ) -> Solution:
        """To ask before having solved it is to miss it. A lesson is done once its answer is seen."""
        tried = _whole_turn(found.view, moves) if moves else []
        answer = await self._advice.answer(
            partial(work.solution, found.view, found.best, found.mistake, tried), client
        )
        answer["returns"] = await self._note(player, found.puzzle, solved=found.puzzle["id"] in _LESSONS)
        return answer

    async def _mistake(self, player: Keyholder, game_id: str, moves: int) -> Found:
        game = await self._at_a_table(player, game_id) or await self._entered(player, game_id)
        mistake = next((each for each in game.report.mistakes if each.moves == moves), None) if game else None
        if not game or not mistake:
            raise no_such("puzzle")
        position = await asyncio.to_thread(game.after, moves)
        # The coach judges the very view that the review did, so that both give the same figures.
        record, view = await asyncio.to_thread(positions.as_seen, position), position.view(position.seat)
        puzzle = _bare(f"{game_id}-{moves}", record, view)
        puzzle["names"], puzzle["bots"] = game.names, game.bots
        puzzle["origin"] = {
            "table": game_id,
            "kind": game.kind,
            "moves": moves,
            "ended": game.ended,
            "played": mistake.played,
            "names": first_names(mistake.played),
            "events": Trial(view).then(mistake.played).happenings,
        }
        return Found(puzzle, view, mistake.best, mistake.played)

    async def _at_a_table(self, player: Keyholder, table_id: str) -> _OwnGame | None:
        summaries = await self._tables.summaries([table_id])
        if not summaries or not (report := await self._games.report(player, summaries[0])):
            return None
        table = await self._tables.read(table_id)
        sitters = table.seating.sitters
        bots = [ladder_name(each.bot) if each.kind == "bot" else None for each in sitters]
        names = [sitter.name for sitter in sitters]
        return _OwnGame("tables", report, summaries[0].updated, names, bots, table.game_after)

    async def _entered(self, player: Keyholder, analysis_id: str) -> _OwnGame | None:
        game = await self._games.entered(player, analysis_id)
        if not game or not game.stored:
            return None
        return _OwnGame(
            "analyses", game.stored.report, game.created, game.about["names"], game.bots, game.after
        )

    async def _note(self, player: Keyholder | None, puzzle: Puzzle, *, solved: bool) -> float | None:
        """When it comes back. Without a player, nothing is kept."""
        if player is None:
            return None
        origin = puzzle["origin"]
        table_id = origin["table"] if origin and origin["kind"] == "tables" else None
        return (
            await note_attempt(self._transactions, player.id, puzzle["id"], table_id, solved, time.time())
        ).due


def _of_collection(puzzle_id: str) -> Found:
    mined = shipped()[puzzle_id]
    view = positions.view_of(mined.record)
    puzzle = _bare(puzzle_id, mined.record, view)
    puzzle.update({"theme": mined.theme, "difficulty": mined.difficulty})
    return Found(puzzle, view, mined.best, mined.tempting)


def _of_lesson(puzzle_id: str) -> Found:
    lesson = COURSE[_LESSONS[puzzle_id]]
    view = positions.view_of(lesson.record)
    return Found(_bare(puzzle_id, lesson.record, view), view, lesson.best, lesson.tempting)


def _bare(puzzle_id: str, record: str, view: View) -> Puzzle:
    assert view.seat
    return {
        "id": puzzle_id,
        "record": record,
        "seat": view.seat,
        "names": [""] * len(view.players),
        "bots": [None] * len(view.players),
        "theme": None,
        "difficulty": None,
        "origin": None,
        "is_due": False,
        "is_solved": False,
    }


def _whole_turn(view: View, moves: list[str]) -> list[str]:
    """Up to its end, or to its first roll or draw."""
    trial = Trial(view)
    for move in moves:
        try:
            trial = trial.then([move])
        except ValueError as error:
            raise Refusal("illegal_move", str(error)) from None
        if trial.is_choice_over:
            return trial.moves
    raise Refusal("bad_request", "the turn is not over: its last move must be 'end', or roll or draw")
