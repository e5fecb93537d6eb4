"""What a part of the report shows, apart from how it is drawn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from marcopolo.lab.intervals import Interval


@dataclass(frozen=True)
class Panel:
    title: str
    series: Mapping[str, Mapping[str, Interval]]  # by name ("" for the only one), then by row
    form: str = "z.1f"  # how its numbers are formatted
    unit: str = ""
    reference: float | None = None  # where nothing would be out of the ordinary

    def cell(self, estimate: Interval | None) -> str:
        if estimate is None:
            return ""
        value = f"{estimate.value:{self.form}}{self.unit}"
        return (
            f"{value} ± {estimate.margin:{self.form.lstrip('+')}}"
            if math.isfinite(estimate.margin)
            else value
        )


@dataclass(frozen=True)
class Chart:
    title: str
    row_title: str
    rows: Sequence[str]
    panels: Sequence[Panel]
    is_stacked: bool = False  # its panels are the parts of one sum
    digest: Sequence[str] = ()  # the rows that belong among the main findings

    def table(self, rows: Sequence[str]) -> list[list[str]]:
        """The header, then the cells of each of `rows`."""
        columns = [(panel, name) for panel in self.panels for name in panel.series]
        header = [self.row_title, *(", ".join(filter(None, [panel.title, name])) for panel, name in columns)]
        body = [[row, *(panel.cell(panel.series[name].get(row)) for panel, name in columns)] for row in rows]
        return [header, *body]


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    charts: Sequence[Chart]
