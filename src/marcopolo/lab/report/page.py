"""The report as one HTML page that needs no other file."""

import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib import resources

from marcopolo.lab.report.charts import Chart, Panel, Section
from marcopolo.lab.report.means import BalanceTally
from marcopolo.lab.report.plots import draw
from marcopolo.lab.report.sections import ranked_characters
from marcopolo.lab.summary import counted


def as_page(tally: BalanceTally, sections: Sequence[Section]) -> str:
    bots = ", ".join(f"<code>{escape(bot)}</code>" for bot in sorted(tally.bots))
    games = counted(tally.games.total(), "game")
    links = "".join(f'<a href="#{_anchor(section)}">{escape(section.title)}</a>' for section in sections)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance report: The Voyages of Marco Polo</title>
<style>{_style()}</style>
</head>
<body>
<header>
<p class="game">The Voyages of Marco Polo</p>
<h1>Balance report</h1>
<p>From {games} played by {bots}. It describes that play: people may fare otherwise.</p>
<dl>{_headlines(tally)}</dl>
</header>
<nav>{links}</nav>
<main>
{"".join(map(_section, sections))}
{_method(tally)}
</main>
</body>
</html>
"""


def _style() -> str:
    """With the game's own fonts inside it."""
    package = resources.files("marcopolo")

    def embedded(font: re.Match[str]) -> str:
        return f"url(data:font/woff2;base64,{b64encode(package.joinpath(font[1]).read_bytes()).decode()})"

    return re.sub(r"url\((.*?)\)", embedded, package.joinpath("lab/report/page.css").read_text("utf-8"))


def _anchor(section: Section) -> str:
    return section.title.lower().replace(" ", "-")


def _headlines(tally: BalanceTally) -> str:
    score = tally.means["score",].estimate()
    tiles = [("Mean score", f"{score.value:.1f}", f"over {tally.means['score',].count:,} seats")]
    characters, edge = list(ranked_characters(tally).items()), Panel("", {}, ".2f", "×")
    for title, chosen in (("Won most", characters[:1]), ("Won least", characters[-1:])):
        for label, name in chosen:
            tiles.append((title, label, f"{edge.cell(tally.means['edge', name].estimate())} of a fair share"))
    return "".join(
        f"<div><dt>{title}</dt><dd>{escape(figure)}<small>{note}</small></dd></div>"
        for title, figure, note in tiles
    )


def _section(section: Section) -> str:
    figures = "".join(map(_figure, section.charts))
    heading = f"<h2>{escape(section.title)}</h2><p>{escape(section.text)}</p>"
    return f'<section id="{_anchor(section)}">{heading}{figures}</section>\n'


def _figure(chart: Chart) -> str:
    title = escape(chart.title)
    return (
        f"<figure><figcaption>{title}</figcaption>"
        f'<div class="wide" tabindex="0" role="img" aria-label="{title}">{draw(chart)}</div>'
        f"<details><summary>The numbers</summary>{_table(chart.table(chart.rows))}</details></figure>\n"
    )


def _table(cells: Sequence[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in cells[0])
    body = "".join(
        f'<tr><th scope="row">{escape(label)}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in row)}</tr>'
        for label, *row in cells[1:]
    )
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="wide" tabindex="0">{table}</div>'


def _method(tally: BalanceTally) -> str:
    games = [
        [f"{players} players", fee, f"{count:,}"] for (players, fee), count in sorted(tally.games.items())
    ]
    left_out = f" Games left out because a bot forfeited: {tally.forfeits:,}." if tally.forfeits else ""
    return f"""<section><h2>Method</h2>
<p>A dot is a mean, and the bar through it is its 95% interval; in the tables, ± gives half that interval.
Games on the same deal resemble each other, so intervals are worked out over whole deals. A shared win counts
in part. Among this many intervals, about one in twenty misses by chance.</p>
<p>Set-up: {escape(", ".join(sorted(tally.options)))}.{left_out}</p>
<figure><figcaption>The games</figcaption>{_table([["Table", "Fee", "Games"], *games])}</figure>
</section>"""
