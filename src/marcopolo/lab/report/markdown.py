"""The main findings as Markdown tables."""

import re
from collections.abc import Sequence

from marcopolo.lab.report.charts import Section
from marcopolo.lab.report.means import BalanceTally
from marcopolo.lab.summary import counted


def as_markdown(tally: BalanceTally, sections: Sequence[Section]) -> str:
    bots = ", ".join(f"`{_plain(bot)}`" for bot in sorted(tally.bots))
    blocks = [f"{counted(tally.games.total(), 'game')} of {bots}. After ± comes half the 95% interval."]
    for chart in (chart for section in sections for chart in section.charts if chart.digest):
        header, *body = chart.table(chart.digest)
        lines = [f"| {' | '.join(map(_plain, cells))} |" for cells in (header, *body)]
        lines.insert(1, "|---" + "|--:" * (len(header) - 1) + "|")
        part = f" ({len(body)} rows of {len(chart.rows)})" if len(body) < len(chart.rows) else ""
        blocks += [f"**{chart.title}**{part}", "\n".join(lines)]
    return "\n\n".join(blocks)


def _plain(text: str) -> str:
    """Arrows that every console's code page has, and nothing from a file that could steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f`|]", "?", text).replace("→", "for").replace("↔", "to or from")
