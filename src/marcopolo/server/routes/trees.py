"""The routes that work on a tree of moves that is sent along. They store nothing."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field
from pydantic_core import to_json

from marcopolo import RecordError
from marcopolo.analyses import files, trees
from marcopolo.analyses.amending import Amendment
from marcopolo.answers.analyses import (
    AmendedAnalysis,
    AnalysisText,
)
from marcopolo.hosting import costs
from marcopolo.hosting.encoding import Encoded, joined, listed
from marcopolo.hosting.refusal import refusing_faults
from marcopolo.record.variations import LONGEST_COMMENT, LONGEST_TITLE, clean_comment
from marcopolo.record.writing import as_read
from marcopolo.server.bodies import Body, Count, Fee, Moves, Name, Word
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.dealing import bad_record

Result = TypeVar("Result")

router = new_router("/api/analyses")

Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(as_read)]
Header = Annotated[str, Field(max_length=5000)]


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


@router.post("/text")
async def analysis_text(body: WholeTree, caller: Caller) -> Answer[AnalysisText]:
    """A tree as the text of a file. Nothing is stored."""
    text = await paid_for(
        caller, sent_tree(body.deal, body.moves), lambda tree: files.text_of(tree, body.title)
    )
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

    return Answer(await paid_for(caller, sent_tree(body.deal, body.moves), correct, costs.EDITED_MOVE))


def sent_tree(deal: str, moves: list[TreeMove]) -> trees.Tree:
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


async def paid_for(
    caller: Caller,
    tree: trees.Tree,
    work: Callable[[trees.Tree], Result],
    each_move: costs.Cost = costs.CHECKED_MOVE,
) -> Result:
    caller.client.pay(costs.CHANGED_DEAL, sum(bool(node.deal) for node in tree.nodes))
    caller.client.pay(each_move, len(tree.nodes))
    return await asyncio.to_thread(work, tree)
