"""The balance report: results are tallied, arranged as charts, then set as a page and as Markdown."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from marcopolo.lab.arena import Arena
from marcopolo.lab.report.markdown import as_markdown
from marcopolo.lab.report.means import BalanceTally
from marcopolo.lab.report.page import as_page
from marcopolo.lab.report.sections import sections
from marcopolo.lab.results import ResultsError
from marcopolo.lab.schedule import Schedule
from marcopolo.record.deal import PLAYER_COUNTS
from marcopolo.rules.data import FEES


def balance_arenas(bot: str, games: int, seed: int, folder: Path) -> Iterator[Arena]:
    """Share `games` of self-play evenly among the player counts and fee rules."""
    conditions = list(itertools.product(PLAYER_COUNTS, FEES))
    return (
        Arena(
            Schedule((bot,) * players, seed, fee=fee),
            len(range(index, games, len(conditions))),
            out=folder / f"{players}-players-fee-{fee}.csv",
        )
        for index, (players, fee) in enumerate(conditions)
    )


def check_destination(page: Path) -> None:
    """A slip of the hand must not replace hours of results."""
    if page.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"the report is a web page, so its name must end in .html, unlike {page}")


def write_report(results: Sequence[Path], page: Path) -> str:
    """Write the page, and return its main findings as Markdown."""
    files = [file for path in results for file in (sorted(path.glob("*.csv")) if path.is_dir() else [path])]
    tally = BalanceTally(list({file.resolve(): file for file in files}.values()))
    if not tally.games:
        raise ResultsError(f"there is no game without a forfeit in {', '.join(map(str, results))}")
    chapters = sections(tally)
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(as_page(tally, chapters), encoding="utf-8")
    return as_markdown(tally, chapters)
