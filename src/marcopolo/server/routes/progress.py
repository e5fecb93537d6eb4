"""The route of a player's progress."""

from marcopolo import COMPILED
from marcopolo.answers.progress import Progress
from marcopolo.improving import levels
from marcopolo.progress.trends import progress
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router

router = new_router()


@router.get("/progress")
async def my_progress(caller: Caller, player: KnownPlayer) -> Answer[Progress]:
    """From the player's games that are reviewed. It starts the review of the others."""
    games, backlog = await caller.features.own_games.reviewed(caller.client, player)
    return Answer(progress(games, levels.measured() if COMPILED else None, backlog))
