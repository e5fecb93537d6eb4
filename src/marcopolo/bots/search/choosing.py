"""Chooses among lines that have been valued."""

from marcopolo.bots.search.lines import Line
from marcopolo.rules.chance import Generator


def copies(lines: list[Line]) -> list[Line]:
    """A search uses its own lines again."""
    made = []
    for line in lines:
        copy = Line()
        copy.copy_from(line)
        made.append(copy)
    return made


def best_of(lines: list[Line], slip: float, generator: Generator) -> Line:
    """The line that looks best to somebody who misjudges each by about `slip` points."""
    best = lines[0]
    highest = -1e9
    for line in lines:
        seen = line.value + slip * generator.gumbel()
        if seen > highest:
            highest = seen
            best = line
    return best
