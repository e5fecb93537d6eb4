"""The routes of saved analyses. Whoever has an id can read; only the player who made it can write."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Annotated, Literal, Self, TypeVar

from fastapi import Response
from pydantic import AfterValidator, Field, model_validator
from pydantic_core import to_json

from marcopolo import RecordError
from marcopolo.analyses import files, queries, trees
from marcopolo.analyses.amending import Amendment
from marcopolo.answers.analyses import (
    AmendedAnalysis,
    AnalysisSummary,
    AnalysisText,
    AnalysisVersion,
    SavedAnalysis,
)
from marcopolo.answers.coach import ReviewProgress
from marcopolo.game import from_deal
from marcopolo.hosting import costs
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.hosting.refusal import Refusal, refusing_faults
from marcopolo.record.deal import shuffle_deal
from marcopolo.record.variations import LONGEST_COMMENT, LONGEST_TITLE, clean_comment
from marcopolo.record.writing import as_read
from marcopolo.server.bodies import Body, Count, Moves, Name, Seat, SeatedBot, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.server.routes.records import Known
from marcopolo.tables.dealing import bad_record, paid_reading, read_upload
from marcopolo.tables.seats.seating import ladder_name

Result = TypeVar("Result")

router = new_router("/api/analyses")


FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}

Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(as_read)]
Header = Annotated[str, Field(max_length=5000)]
Fee = Literal["opponent", "bank"]


class TreeMove(Body):
    id: Count
    parent: Count
    move: Word
    deal: Header | None = None
    recorded: bool = False
    comment: Annotated[str, Field(max_length=LONGEST_COMMENT), AfterValidator(clean_comment)] = ""
    waiting: bool = False
    seat: Annotated[int, Field(ge=0, le=4)] = 0
    cards: Annotated[list[Word], Field(max_length=20)] = []


class NewAnalysis(Body):
    """Of a `record`, or of a fresh deal for so many `players`. `moves` take the place of the record's."""

    record: str | None = None
    players: Annotated[int, Field(ge=2, le=4)] | None = None
    draft: bool = False
    fee: Fee = "opponent"
    moves: list[TreeMove] | None = None
    title: Title = ""
    bots: Annotated[list[SeatedBot | None], Field(max_length=4)] = []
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


class WholeTree(Body):
    deal: Header
    moves: list[TreeMove]
    title: Title = ""


class PlayInstead(Body):
    after: Count
    moves: Annotated[Moves, Field(min_length=1)]


class LeaveOut(Body):
    leave_out: Count


class NameCards(Body):
    at: Count
    cards: Annotated[dict[Word, Word], Field(max_length=20)]


class NameTable(Body):
    names: Annotated[list[Name], Field(max_length=4)]
    goals: Annotated[list[Annotated[list[Word], Field(max_length=2)]], Field(max_length=4)]
    fee: Fee


class ReplaceCard(Body):
    wrong: Word
    right: Word


Change = PlayInstead | LeaveOut | NameCards | NameTable | ReplaceCard


class TreeCorrection(WholeTree):
    """With no `change`, the moves that wait are only tried again."""

    change: Change | None = None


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
        tree = _tree(tree.deal, body.moves)
    bots = [ladder_name(bot) for bot in [*body.bots, *[None] * game.players][: game.players]]
    checked, id = await _paid_for(caller, tree, trees.check), (await caller.mint()).id("analysis")
    _check_seat(body.seat, checked)
    caller.client.count_new_table()
    caller.client.pay_storage(queries.size_of(checked.tree))
    version = await queries.add(
        caller.features.transactions,
        id,
        player.id,
        body.title,
        checked,
        bots,
        uploaded=False,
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


@router.post("/text")
async def analysis_text(body: WholeTree, caller: Caller) -> Answer[AnalysisText]:
    """A tree as the text of a file. Nothing is stored."""
    text = await _paid_for(caller, _tree(body.deal, body.moves), lambda tree: files.text_of(tree, body.title))
    return Answer(AnalysisText(text=text))


@router.post("/correction")
async def correct_tree(body: TreeCorrection, caller: Caller) -> Answer[AmendedAnalysis]:
    """A tree with its past corrected, and the later moves carried over. Nothing is stored."""

    def correct(tree: trees.Tree) -> Encoded[AmendedAnalysis]:
        amendment = Amendment(tree)
        with refusing_faults():
            at = _amend(amendment, body.change)
        amended = amendment.carried_over()
        telling = trees.Telling(trees.check(amended.tree).tree)
        told = listed([*map(to_json, telling.branches(amended.changed))])
        return Encoded(
            joined({**telling.start(), "at": at, "has_new_start": 0 in amended.changed}, tree=told)
        )

    return Answer(await _paid_for(caller, _tree(body.deal, body.moves), correct, costs.EDITED_MOVE))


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
    }

    def tell(tree: trees.Tree) -> Encoded[SavedAnalysis]:
        telling = trees.Telling(tree)
        told = listed([*map(to_json, telling.branches())])
        return Encoded(joined({**about, **telling.start()}, tree=told))

    return Answer(await _paid_for(caller, stored.tree, tell, costs.OPENED_MOVE))


@router.put("/{id}")
async def change_analysis(
    id: str, body: ChangedAnalysis, caller: Caller, player: KnownPlayer
) -> Answer[AnalysisVersion]:
    """Replace its title and its tree."""
    stored = await _own(id, caller, player)
    checked = await _paid_for(caller, _tree(body.deal or stored.tree.deal, body.moves), trees.check)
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


def _tree(deal: str, moves: list[TreeMove]) -> trees.Tree:
    return trees.Tree(deal, [trees.Node(**dict(move)) for move in moves])


def _amend(amendment: Amendment, change: Change | None) -> int:
    try:
        match change:
            case PlayInstead():
                return amendment.play(change.after, change.moves)
            case LeaveOut():
                return amendment.leave_out(change.leave_out)
            case NameCards():
                return amendment.name_cards(change.at, change.cards)
            case NameTable():
                amendment.name_table(change.names, change.goals, change.fee)
            case ReplaceCard():
                amendment.replace_card(change.wrong, change.right)
    except RecordError as error:
        raise bad_record(error) from None
    return 0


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


async def _paid_for(
    caller: Caller,
    tree: trees.Tree,
    work: Callable[[trees.Tree], Result],
    each_move: costs.Cost = costs.CHECKED_MOVE,
) -> Result:
    caller.client.pay(costs.CHANGED_DEAL, sum(bool(node.deal) for node in tree.nodes))
    caller.client.pay(each_move, len(tree.nodes))
    return await asyncio.to_thread(work, tree)
