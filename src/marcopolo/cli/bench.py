"""`marcopolo bench`"""

import json
from typing import Annotated

import typer

SECONDS_EACH = 0.5
LABELS = {
    "playout_decisions_per_s": "Decisions a second, inside the kernel",
    "python_decisions_per_s": "Decisions a second, from a Python loop",
    "copies_per_s": "Copies of a game a second",
    "searched_positions_per_s": "Positions searched a second",
    "evaluations_per_s": "Network evaluations a second",
    "state_bytes": "Bytes in a state",
    "compiled": "Compiled",
    "signature": "Signature of the games",
}


def bench(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False) -> None:
    """Measure the engine's speed on one core, in a few seconds."""
    from marcopolo.lab.speed import measure

    figures = measure(SECONDS_EACH)
    if as_json:
        typer.echo(json.dumps(figures))
        return
    for name, figure in figures.items():
        typer.echo(f"{LABELS[name]:<40}{_shown(figure):>16}")


def _shown(figure: float | str) -> str:
    if isinstance(figure, bool):
        return "yes" if figure else "no"
    return figure if isinstance(figure, str) else f"{figure:,}"
