"""The routes of puzzles. They need no player, but only for one is anything kept."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from marcopolo.answers.puzzles import JudgedAttempt, Puzzle, Shelves, Solution
from marcopolo.server.bodies import Body, Moves
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router

router = new_router("/api/puzzles")

Skip = Annotated[str, Query(max_length=4000, description="Ids that are not to be `next`, joined by commas.")]


class PuzzleAttempt(Body):
    moves: Annotated[Moves, Field(min_length=1)]


class SolutionRequest(Body):
    moves: Moves = []


@router.get("")
async def puzzle_shelves(caller: Caller, player: KnownPlayer, skip: Skip = "") -> Answer[Shelves]:
    """How many there are of each kind, and which is next. It starts the review of the player's games."""
    return Answer(await caller.features.puzzles.shelves(caller.client, player, skip.split(",")))


@router.get("/{id}")
async def open_puzzle(id: str, caller: Caller, player: KnownPlayer) -> Answer[Puzzle]:
    """Its position, without the answer."""
    return Answer((await caller.features.puzzles.find(caller.client, player, id)).puzzle)


@router.post("/{id}/attempt")
async def attempt_puzzle(
    id: str, body: PuzzleAttempt, caller: Caller, player: KnownPlayer
) -> Answer[JudgedAttempt]:
    """Judge a turn, up to `end` or its first roll or draw. Only the first counts while the puzzle is due."""
    found = await caller.features.puzzles.find(caller.client, player, id)
    return Answer(await caller.features.puzzles.attempt(caller.client, player, found, body.moves))


@router.post("/{id}/solution")
async def puzzle_solution(
    id: str, body: SolutionRequest, caller: Caller, player: KnownPlayer
) -> Answer[Solution]:
    """The best turn with its reasons and plan, beside the `moves` that were tried. Unsolved, it is missed."""
    found = await caller.features.puzzles.find(caller.client, player, id)
    return Answer(await caller.features.puzzles.solution(caller.client, player, found, body.moves))
