"""Draw a chart as SVG."""

import io
import math
import re
from typing import Any

from marcopolo._extras import needs_extra
from marcopolo.lab.report.charts import Chart, Panel

with needs_extra("lab", "A report"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, MaxNLocator

_INK, _RULE, _BAND, _PAPER = "#33200f", "#d9c7a0", "#f3e8cf", "#fffaf0"
# Shapes as well as colours tell the series apart.
_MARKS = {"": ("#25616b", "o"), "fee opponent": ("#21446e", "o"), "fee bank": ("#b8432c", "D")}
_PARTS = ("#21446e", "#4f7099", "#7b4a25", "#25616b", "#2d6b34", "#a8352a", "#8a6a14", "#6b4a86", "#6d655a")
_WIDTH_INCHES = 10
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_STYLE: Any = {
    "svg.fonttype": "none",  # text stays text, in the page's font
    "svg.hashsalt": "marcopolo",
    "font.size": 10,
    "text.color": _INK,
    "text.parse_math": False,
    "axes.labelcolor": _INK,
    "xtick.labelcolor": "#6b563c",
    "xtick.labelsize": 9,
    "ytick.labelcolor": _INK,
}


def draw(chart: Chart) -> str:
    names = list(dict.fromkeys(name for panel in chart.panels for name in panel.series))
    has_legend = chart.is_stacked or names != [""]
    row_inches = 0.36 if chart.is_stacked or len(names) > 1 else 0.26
    with matplotlib.rc_context(_STYLE):
        height = len(chart.rows) * row_inches + (1.0 if has_legend else 0.7)
        figure = Figure(figsize=(_WIDTH_INCHES, height), layout="constrained")
        columns = 1 if chart.is_stacked else len(chart.panels)
        all_axes = figure.subplots(1, columns, sharey=True, squeeze=False, gridspec_kw={"wspace": 0.05})[0]
        for axes in all_axes:
            _frame(axes, chart)
        if chart.is_stacked:
            _stack(all_axes[0], chart)
        else:
            for axes, panel in zip(all_axes, chart.panels, strict=True):
                _dots(axes, chart, panel)
        if has_legend:
            keys = {
                label: handle
                for axes in all_axes
                for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
            }
            spacing = {"columnspacing": 1.1, "handletextpad": 0.4, "handlelength": 1.0, "fontsize": 9}
            figure.legend(
                keys.values(), keys, loc="outside lower center", ncols=len(keys), frameon=False, **spacing
            )
        text = io.StringIO()
        figure.savefig(text, format="svg", transparent=True, metadata=_NO_METADATA)
    svg = text.getvalue()
    # Several pictures share the page, so their numbered ids would clash.
    return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])


def _frame(axes: Axes, chart: Chart) -> None:
    axes.set_yticks(range(len(chart.rows)), chart.rows)
    axes.set_ylim(len(chart.rows) - 0.5, -0.5)
    axes.tick_params(length=0)
    axes.tick_params(axis="y", pad=8)
    axes.spines[:].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(10 if chart.is_stacked else 5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x", color=_RULE, linewidth=0.6)
    axes.set_axisbelow(True)


def _dots(axes: Axes, chart: Chart, panel: Panel) -> None:
    axes.set_title(panel.title, fontsize=10.5, fontweight="bold", loc="left")
    axes.xaxis.set_major_formatter(FuncFormatter(lambda tick, _: f"{round(tick, 6) + 0:g}{panel.unit}"))
    for row in range(0, len(chart.rows), 2):
        axes.axhspan(row - 0.5, row + 0.5, color=_BAND, linewidth=0, zorder=0)
    if panel.reference is not None:
        axes.axvline(panel.reference, color=_INK, linewidth=0.9, linestyle=(0, (4, 3)))
    for index, (name, estimates) in enumerate(panel.series.items()):
        colour, marker = _MARKS[name]
        shift = (index - (len(panel.series) - 1) / 2) * 0.36
        at = {chart.rows.index(row) + shift: estimate for row, estimate in sorted(estimates.items())}
        for y, estimate in at.items():
            if math.isfinite(estimate.margin):
                axes.plot([estimate.low, estimate.high], [y, y], color=colour, linewidth=2, alpha=0.5)
        values = [estimate.value for estimate in at.values()]
        size = 6.5 if marker == "o" else 5.5
        axes.plot(values, list(at), marker, color=colour, label=name, ms=size, mec=_PAPER, mew=0.6)
    axes.margins(x=0.08)


def _stack(axes: Axes, chart: Chart) -> None:
    ends = [0.0] * len(chart.rows)
    for panel, colour in zip(chart.panels, _PARTS, strict=True):
        values = [panel.series[""][row].value for row in chart.rows]
        bars = axes.barh(
            range(len(ends)), values, 0.74, ends, color=colour, edgecolor=_PAPER, label=panel.title
        )
        labels = [f"{value:.0f}" if value >= 2 else "" for value in values]
        axes.bar_label(bars, labels, label_type="center", color="white", fontsize=9)
        ends = [end + value for end, value in zip(ends, values, strict=True)]
    for row, end in enumerate(ends):
        axes.annotate(
            f"{end:.1f}", (end, row), (6, 0), textcoords="offset points", va="center", weight="bold"
        )
    axes.set_xlim(0, max(*ends, 1) * 1.07)
