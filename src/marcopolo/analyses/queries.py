"""Saved analyses."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.analyses.trees import Checked, Node, Tree
from marcopolo.answers.analyses import AnalysisSummary
from marcopolo.answers.seats import Bot
from marcopolo.answers.tables import Stint
from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import analyses
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.hosting.tokens import is_id

MOST_LISTED = 1000


class StoredAnalysis(NamedTuple):
    id: str
    owner: str
    version: int
    title: str
    bots: list[Bot | None]
    stints: list[Stint]
    tree: Tree
    main_line: str
    recording: bool
    seat: int | None


def size_of(tree: Tree) -> int:
    """About how many bytes it takes of the disk."""
    return len(json.dumps(tree))


async def add(
    transactions: Transactions,
    id: str,
    owner: str,
    title: str,
    checked: Checked,
    bots: Sequence[Bot | None],
    *,
    uploaded: bool,
    stints: Sequence[Stint] = (),
    recording: bool = False,
    seat: int | None = None,
) -> int:
    """Returns its version. One that is there already stays as it is."""
    row = {"id": id, "player_id": owner, "version": 1, "bots": json.dumps(bots), "stints": json.dumps(stints)}
    row |= {"uploaded": uploaded, "created": time.time(), **_content(title, checked, recording, seat)}

    def write(db: sa.Connection) -> int:
        insert_new(db, analyses, row)
        version: int = db.execute(sa.select(analyses.c.version).filter_by(id=id)).scalar_one()
        return version

    return await transactions.run(write)


async def read(transactions: Transactions, id: str) -> StoredAnalysis:
    if not (stored := await find(transactions, id)):
        raise no_such("analysis")
    return stored


async def find(transactions: Transactions, id: str) -> StoredAnalysis | None:
    query = sa.select(analyses).filter_by(id=id)
    row = await transactions.run(lambda db: db.execute(query).first()) if is_id(id) else None
    if row is None:
        return None
    nodes = [Node(*node) for node in json.loads(row.tree)]
    tree = Tree(row.deal, [node._replace(cards=tuple(node.cards)) for node in nodes])
    return StoredAnalysis(
        id,
        row.player_id,
        row.version,
        row.title,
        json.loads(row.bots),
        json.loads(row.stints),
        tree,
        row.main_line,
        row.recording,
        row.seat,
    )


async def change(
    transactions: Transactions,
    id: str,
    version: int,
    title: str,
    checked: Checked,
    recording: bool,
    seat: int | None,
) -> int:
    """Returns the new version. The same change again is answered as it was."""
    content = _content(title, checked, recording, seat)
    # A report holds for one seat of one line.
    is_same_game = (analyses.c.main_line == checked.main_line) & (analyses.c.seat == seat)
    report = sa.case((is_same_game, analyses.c.report))
    update = sa.update(analyses).filter_by(id=id, version=version)
    update = update.values(version=version + 1, report=report, **content)
    same = {key: content[key] for key in ("title", "deal", "tree", "recording", "seat")}
    made = sa.select(analyses.c.id).filter_by(id=id, version=version + 1, **same)
    if not await transactions.run(lambda db: db.execute(update).rowcount or db.scalar(made)):
        raise Refusal("stale", "this analysis has been changed elsewhere since that version")
    return version + 1


async def delete(transactions: Transactions, id: str) -> None:
    await transactions.run(lambda db: db.execute(sa.delete(analyses).filter_by(id=id)))


async def summaries(transactions: Transactions, owner: str) -> list[AnalysisSummary]:
    columns = analyses.c["id", "title", "uploaded", "recording", "updated", "about"]
    query = (
        sa.select(*columns).filter_by(player_id=owner).order_by(analyses.c.updated.desc()).limit(MOST_LISTED)
    )
    found = []
    for row in await transactions.run(lambda db: db.execute(query).all()):
        summary: AnalysisSummary = json.loads(row.about)
        summary.update({"id": row.id, "title": row.title, "uploaded": row.uploaded, "updated": row.updated})
        summary["recording"] = row.recording
        found.append(summary)
    return found


def _content(title: str, checked: Checked, recording: bool, seat: int | None) -> dict[str, object]:
    return {
        "title": title,
        "recording": recording,
        "seat": seat,
        "deal": checked.tree.deal,
        "tree": json.dumps(checked.tree.nodes, separators=(",", ":")),
        "main_line": checked.main_line,
        "about": json.dumps(checked.about),
        "updated": time.time(),
    }
