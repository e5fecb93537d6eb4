"""The routes of saved analyses. Whoever has an id can read; only the player who made it can write."""

from itertools import count
from typing import Annotated, Literal, Self

from fastapi import Response
from pydantic import Field, model_validator
from pydantic_core import to_json

from marcopolo.analyses import files, queries, trees
from marcopolo.answers.analyses import (
    AnalysisSummary,
    AnalysisVersion,
    SavedAnalysis,
)
from marcopolo.answers.coach import ReviewProgress
from marcopolo.answers.tables import Stint
from marcopolo.game import from_deal
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.hosting.refusal import Refusal
from marcopolo.record.deal import shuffle_deal
from marcopolo.server.bodies import Body, Fee, Seat, SeatedBot
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.server.routes.records import Known
from marcopolo.server.routes.trees import Header, Title, TreeMove, paid_for, sent_tree
from marcopolo.tables.dealing import paid_reading, read_upload
from marcopolo.tables.seats.seating import ladder_name

router = new_router("/api/analyses")


_MOST_STINTS = 2000
FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


class PlayedStint(Body):
    """As a table's replay gives it."""

    moves: Annotated[int, Field(ge=0, lt=2**31)]
    seat: Seat
    by: Literal["record", "bot", "person"]
    bot: SeatedBot | None
    person: Annotated[int, Field(ge=1, le=_MOST_STINTS)] | None


class NewAnalysis(Body):
    """Of a `record`, or of a fresh deal for so many `players`. `moves` take the place of the record's."""

    record: str | None = None
    players: Annotated[int, Field(ge=2, le=4)] | None = None
    draft: bool = False
    fee: Fee = "opponent"
    moves: list[TreeMove] | None = None
    title: Title = ""
    bots: Annotated[list[SeatedBot | None], Field(max_length=4)] = []
    stints: Annotated[list[PlayedStint], Field(max_length=_MOST_STINTS)] = []
    recording: bool = False
    seat: Seat | None = None

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if (self.record is None) == (self.players is None):
            raise ValueError("give either 'record' or 'players'")
        return self


class ChangedAnalysis(Body):
    """Without a `deal`, it keeps the one that it has."""

    version: Annotated[int, Field(ge=1, lt=2**31 - 1)]
    title: Title = ""
    deal: Header | None = None
    moves: list[TreeMove]
    recording: bool = False
    seat: Seat | None = None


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
        deal = shuffle_deal(body.players, below, characters=characters, fee=body.fee, goal_choice=body.draft)
        game = from_deal(deal, auto_roll=False)
    else:
        game = await read_upload(caller.client, body.record or "")
    tree = trees.tree_of(game)
    if body.moves is not None:
        tree = sent_tree(tree.deal, body.moves)
    bots = [ladder_name(bot) for bot in [*body.bots, *[None] * game.players][: game.players]]
    stints = [
        Stint(moves=it.moves, seat=it.seat, by=it.by, bot=ladder_name(it.bot), person=it.person)
        for it in body.stints
    ]
    checked, id = await paid_for(caller, tree, trees.check), (await caller.mint()).id("analysis")
    _check_seat(body.seat, checked)
    caller.client.count_new_table()
    caller.client.pay_storage(queries.size_of(checked.tree) + len(to_json(stints)))
    version = await queries.add(
        caller.features.transactions,
        id,
        player.id,
        body.title,
        checked,
        bots,
        uploaded=False,
        stints=stints,
        recording=body.recording,
        seat=body.seat,
    )
    return Answer(AnalysisVersion(id=id, version=version), 201)


@router.post("/upload", status_code=201, openapi_extra=FILE)
async def upload_analysis(caller: Caller, player: CallingPlayer) -> Answer[AnalysisVersion]:
    """The same for the bytes of a file. The same file again gives its analysis, if that is unchanged."""
    checked, title = await paid_reading(caller.client, files.read_file, await caller.request.body())
    transactions, content = caller.features.transactions, repr((title, checked.tree))
    for copy in count():
        id = player.mint.id("upload", content, str(copy))
        if not (stored := await queries.find(transactions, id)):
            break
        if (stored.title, stored.tree) == (title, checked.tree):
            return Answer(AnalysisVersion(id=id, version=stored.version), 201)
    caller.client.count_new_table()
    caller.client.pay_storage(queries.size_of(checked.tree))
    bots = [None] * len(checked.about["names"])
    version = await queries.add(transactions, id, player.id, title, checked, bots, uploaded=True)
    return Answer(AnalysisVersion(id=id, version=version), 201)


@router.get("/{id}")
async def open_analysis(id: str, caller: Caller, player: KnownPlayer) -> Answer[SavedAnalysis]:
    """Every move of the tree, with its position."""
    stored = await queries.read(caller.features.transactions, id)
    about = {
        "id": id,
        "version": stored.version,
        "yours": _owns(player, stored),
        "title": stored.title,
        "recording": stored.recording,
        "seat": stored.seat,
        "bots": stored.bots,
        "stints": stored.stints,
    }

    def tell(tree: trees.Tree) -> Encoded[SavedAnalysis]:
        telling = trees.Telling(tree)
        told = listed([*map(to_json, telling.branches())])
        return Encoded(joined({**about, **telling.start()}, tree=told))

    return Answer(await paid_for(caller, stored.tree, tell, costs.OPENED_MOVE))


@router.put("/{id}")
async def change_analysis(
    id: str, body: ChangedAnalysis, caller: Caller, player: KnownPlayer
) -> Answer[AnalysisVersion]:
    """Replace its title and its tree."""
    stored = await _own(id, caller, player)
    checked = await paid_for(caller, sent_tree(body.deal or stored.tree.deal, body.moves), trees.check)
    if len(checked.about["names"]) != len(stored.bots):
        raise Refusal("bad_request", "an analysis keeps its number of players")
    _check_seat(body.seat, checked)
    caller.client.store(queries.size_of(checked.tree) - queries.size_of(stored.tree))
    version = await queries.change(
        caller.features.transactions, id, body.version, body.title, checked, body.recording, body.seat
    )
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


def _check_seat(seat: int | None, checked: trees.Checked) -> None:
    if seat and seat > len(checked.about["names"]):
        raise Refusal("bad_request", f"the game has no seat {seat}")


def _owns(player: Keyholder | None, stored: queries.StoredAnalysis) -> bool:
    return player is not None and player.id == stored.owner


async def _own(id: str, caller: Caller, player: Keyholder | None) -> queries.StoredAnalysis:
    stored = await queries.read(caller.features.transactions, id)
    if not _owns(player, stored):
        raise Refusal("not_allowed", "only the player who made an analysis can change it")
    return stored
