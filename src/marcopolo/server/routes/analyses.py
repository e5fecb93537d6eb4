"""The routes of saved analyses. Whoever has an id can read; only the player who made it can write."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Self, TypeVar

from fastapi import Response
from pydantic import AfterValidator, Field, model_validator
from pydantic_core import to_json

from marcopolo import story
from marcopolo.analyses import queries, trees
from marcopolo.answers.analyses import AnalysisSummary, AnalysisVersion, SavedAnalysis
from marcopolo.answers.coach import ReviewProgress
from marcopolo.game import deal_of, from_deal
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Player
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.hosting.refusal import Refusal
from marcopolo.record.deal import shuffle_deal
from marcopolo.record.writing import one_line
from marcopolo.server.bodies import Body, Count, SeatedBot, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.server.routes.records import Known
from marcopolo.tables.dealing import read_game, read_upload
from marcopolo.tables.seats.seating import ladder_name

Result = TypeVar("Result")

router = new_router("/api/analyses")


FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}

Title = Annotated[str, Field(max_length=80), AfterValidator(one_line)]


class TreeMove(Body):
    id: Count
    parent: Count
    move: Word
    deal: Annotated[str, Field(max_length=5000)] | None = None
    recorded: bool = False


class NewAnalysis(Body):
    """Of a `record`, or of a fresh deal for so many `players`. `moves` take the place of the record's."""

    record: str | None = None
    players: Annotated[int, Field(ge=2, le=4)] | None = None
    draft: bool = False
    moves: list[TreeMove] | None = None
    title: Title = ""
    bots: Annotated[list[SeatedBot | None], Field(max_length=4)] = []

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if (self.record is None) == (self.players is None):
            raise ValueError("give either 'record' or 'players'")
        return self


class ChangedAnalysis(Body):
    version: Annotated[int, Field(ge=1, lt=2**31 - 1)]
    title: Title = ""
    moves: list[TreeMove]


@router.get("")
async def my_analyses(caller: Caller, player: KnownPlayer) -> Answer[list[AnalysisSummary]]:
    """The player's own, latest first."""
    return Answer(await queries.summaries(caller.features.transactions, player.id) if player else [])


@router.post("", status_code=201)
async def create_analysis(
    body: NewAnalysis, caller: Caller, player: CallingPlayer
) -> Answer[AnalysisVersion]:
    """Keep a record, or a fresh deal, to add variations to."""
    if body.players:
        below, characters = chance("analysis", body.players).randrange, "draft" if body.draft else "random"
        game = from_deal(
            shuffle_deal(body.players, below, characters=characters, goal_choice=body.draft), auto_roll=False
        )
    else:
        game = await read_upload(caller.client, body.record or "")
    tree = trees.tree_of(game)
    if body.moves is not None:
        tree = tree._replace(nodes=_nodes(body.moves))
    bots = [ladder_name(bot) for bot in [*body.bots, *[None] * game.players][: game.players]]
    checked, id = await _paid_for(caller, tree, trees.check), (await caller.mint()).id("analysis")
    caller.client.count_new_table()
    version = await queries.add(
        caller.features.transactions, id, player.id, body.title, checked, bots, uploaded=False
    )
    return Answer(AnalysisVersion(id=id, version=version), 201)


@router.post("/upload", status_code=201, openapi_extra=FILE)
async def upload_analysis(caller: Caller, player: CallingPlayer) -> Answer[AnalysisVersion]:
    """The same for the bytes of a file. The same game again gives the analysis that it has."""
    game = await read_upload(caller.client, await caller.request.body())
    checked, id = (
        await _paid_for(caller, trees.tree_of(game), trees.check),
        player.mint.id("upload", game.record()),
    )
    caller.client.count_new_table()
    version = await queries.add(
        caller.features.transactions, id, player.id, "", checked, [None] * game.players, uploaded=True
    )
    return Answer(AnalysisVersion(id=id, version=version), 201)


@router.get("/{id}")
async def open_analysis(id: str, caller: Caller, player: KnownPlayer) -> Answer[SavedAnalysis]:
    """Every move of the tree, with its position."""
    stored = await queries.read(caller.features.transactions, id)
    start = read_game(stored.tree.deal)
    about = {
        "id": id,
        "version": stored.version,
        "yours": _owns(player, stored),
        "title": stored.title,
        "deal": stored.tree.deal,
        "names": deal_of(start).names,
        "bots": stored.bots,
        "start": story.open_position(start),
        "opening": story.opening(start.view(None)),
    }
    tree = await _paid_for(
        caller, stored.tree, lambda tree: listed(map(to_json, trees.branches(tree))), costs.TOLD_MOVE
    )
    return Answer(Encoded[SavedAnalysis](joined(about, tree=tree)))


@router.put("/{id}")
async def change_analysis(
    id: str, body: ChangedAnalysis, caller: Caller, player: KnownPlayer
) -> Answer[AnalysisVersion]:
    """Replace its title and its tree."""
    stored = await _own(id, caller, player)
    checked = await _paid_for(caller, stored.tree._replace(nodes=_nodes(body.moves)), trees.check)
    version = await queries.change(caller.features.transactions, id, body.version, body.title, checked)
    return Answer(AnalysisVersion(id=id, version=version))


@router.delete("/{id}", status_code=204)
async def delete_analysis(id: str, caller: Caller, player: KnownPlayer) -> Response:
    """For good."""
    await _own(id, caller, player)
    await queries.delete(caller.features.transactions, id)
    return Response(status_code=204)


@router.post("/{id}/review")
async def analysis_review(id: str, caller: Caller, known: Known = 0) -> Answer[ReviewProgress]:
    """Of its main line, as for a table."""
    stored = await queries.read(caller.features.transactions, id)
    return Answer(await caller.features.reviews.progress(stored.main_line, caller.client, known))


def _nodes(moves: list[TreeMove]) -> list[trees.Node]:
    return [trees.Node(move.id, move.parent, move.move, move.deal, move.recorded) for move in moves]


def _owns(player: Player | None, stored: queries.StoredAnalysis) -> bool:
    return player is not None and player.id == stored.owner


async def _own(id: str, caller: Caller, player: Player | None) -> queries.StoredAnalysis:
    stored = await queries.read(caller.features.transactions, id)
    if not _owns(player, stored):
        raise Refusal("not_allowed", "only the player who made an analysis can change it")
    return stored


async def _paid_for(
    caller: Caller,
    tree: trees.Tree,
    work: Callable[[trees.Tree], Result],
    each_move: costs.Cost = costs.CHECKED_MOVE,
) -> Result:
    caller.client.pay(costs.CHANGED_DEAL, sum(bool(node.deal) for node in tree.nodes))
    caller.client.pay(each_move, len(tree.nodes))
    return await asyncio.to_thread(work, tree)
