"""The list of lessons. Their positions are played through the routes of puzzles."""

from marcopolo.answers.lessons import Course
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router

router = new_router("/api/lessons")


@router.get("")
async def list_lessons(caller: Caller, player: KnownPlayer) -> Answer[Course]:
    """In their order, with those that the player has done, and the figures that they show."""
    return Answer(await caller.features.puzzles.course(player))
