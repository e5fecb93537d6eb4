"""Finds a puzzle, a player's own or one that ships, and keeps what they make of it."""

import asyncio
import re
import time
from collections.abc import Collection
from typing import NamedTuple, get_args

from marcopolo import View
from marcopolo.answers.puzzles import JudgedAttempt, Puzzle, Shelves, Solution, Theme
from marcopolo.improving import positions
from marcopolo.improving.collection import shipped
from marcopolo.improving.schedule import fitting_difficulty, shelf
from marcopolo.story.trials import Trial
from marcopolo.tables.limits import Client
from marcopolo.tables.players import Player
from marcopolo.tables.practice import jobs
from marcopolo.tables.practice.games import own_seat, reviewed_games
from marcopolo.tables.refusal import Refusal, no_such
from marcopolo.tables.seats.seating import ladder_name
from marcopolo.tables.service import TableService
from marcopolo.tables.storage.attempts import note_attempt, standings_of
from marcopolo.tables.storage.reports import reports_of

REQUESTS_A_REPLAY = 10


class Found(NamedTuple):
    puzzle: Puzzle
    view: View
    best: list[str]


async def shelves(
    service: TableService, client: Client, player: Player | None, skip: Collection[str]
) -> Shelves:
    """Mistakes start with the latest game's costliest, and the collection at the player's difficulty."""
    games, backlog = await reviewed_games(service, client, player)
    standings = await standings_of(service.store, player.id) if player else {}
    mistakes = [f"{game.table}-{each.moves}" for game in reversed(games) for each in game.report.mistakes]
    mined, now = shipped(), time.time()
    fitting = fitting_difficulty(standings[each] for each in mined if each in standings)
    ids = sorted(mined, key=lambda each: abs(mined[each].difficulty - fitting))
    by_theme = (
        shelf(theme, [each for each in ids if mined[each].theme == theme], standings, skip, now)
        for theme in get_args(Theme.__value__)
    )
    whole = shelf("all", ids, standings, skip, now)
    return {**backlog, "shelves": [shelf("mistakes", mistakes, standings, skip, now), whole, *by_theme]}


async def find(service: TableService, client: Client, player: Player | None, puzzle_id: str) -> Found:
    """Anybody can have one of the collection, and only its player a mistake."""
    if puzzle_id in shipped():
        found = _of_collection(puzzle_id)
    elif player and (parts := re.fullmatch(r"([0-9a-f]+)-(0|[1-9][0-9]{0,5})", puzzle_id)):
        service.requests.spend(client, REQUESTS_A_REPLAY)
        found = await _mistake(service, player, parts[1], int(parts[2]))
    else:
        raise no_such("puzzle")
    standings = await standings_of(service.store, player.id, puzzle_id) if player else {}
    found.puzzle["is_due"] = any(standing.is_due(time.time()) for standing in standings.values())
    return found


async def attempt(
    service: TableService, client: Client, player: Player | None, found: Found, moves: list[str]
) -> JudgedAttempt:
    judged = await service.coaching.answer(
        client, jobs.judge_attempt, found.view, found.best, _whole_turn(found.view, moves)
    )
    if judged["verdict"] in ("right", "wrong"):
        judged["returns"] = await _note(service, player, found.puzzle, solved=judged["verdict"] == "right")
    return judged


async def solution(
    service: TableService, client: Client, player: Player | None, found: Found, moves: list[str]
) -> Solution:
    """To ask before having solved it is to miss it."""
    origin, tried = found.puzzle["origin"], _whole_turn(found.view, moves) if moves else []
    answer = await service.coaching.answer(
        client, jobs.solution, found.view, found.best, origin["played"] if origin else [], tried
    )
    answer["returns"] = await _note(service, player, found.puzzle, solved=False)
    return answer


def _of_collection(puzzle_id: str) -> Found:
    mined = shipped()[puzzle_id]
    view = positions.view_of(mined.record)
    puzzle = _bare(puzzle_id, mined.record, view)
    puzzle.update({"theme": mined.theme, "difficulty": mined.difficulty})
    return Found(puzzle, view, mined.best)


async def _mistake(service: TableService, player: Player, table_id: str, moves: int) -> Found:
    summaries = await service.store.summaries([table_id])
    seat = own_seat(summaries[0], player) if summaries else None
    stored = (await reports_of(service.store, [table_id])).get((table_id, seat)) if seat else None
    mistake = next((each for each in stored.report.mistakes if each.moves == moves), None) if stored else None
    if not mistake:
        raise no_such("puzzle")
    table = await service.store.read(table_id)
    record = await asyncio.to_thread(lambda: positions.as_seen(table.game_after(moves)))
    view = positions.view_of(record)
    puzzle = _bare(f"{table_id}-{moves}", record, view)
    puzzle["names"] = [sitter.name for sitter in table.seating.sitters]
    puzzle["bots"] = [ladder_name(each.bot) if each.kind == "bot" else None for each in table.seating.sitters]
    puzzle["origin"] = {
        "table": table_id,
        "moves": moves,
        "ended": summaries[0].updated,
        "played": mistake.played,
        "events": Trial(view).then(mistake.played).events,
    }
    return Found(puzzle, view, mistake.best)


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
    }


def _whole_turn(view: View, moves: list[str]) -> list[str]:
    """Up to its end, or to its first roll or draw."""
    trial = Trial(view)
    for move in moves:
        try:
            trial = trial.then([move])
        except ValueError as error:
            raise Refusal("illegal_move", str(error)) from None
        if trial.reveals or trial.moves[-1] == "end" or not view.round:
            return trial.moves
    raise Refusal("bad_request", "the turn is not over: its last move must be 'end', or roll or draw")


async def _note(
    service: TableService, player: Player | None, puzzle: Puzzle, *, solved: bool
) -> float | None:
    """When it comes back. Without a player, nothing is kept."""
    if player is None:
        return None
    table_id = puzzle["origin"]["table"] if puzzle["origin"] else None
    return (await note_attempt(service.store, player.id, puzzle["id"], table_id, solved, time.time())).due
