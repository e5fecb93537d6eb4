"""The command line. The command NAME is the function NAME in the file NAME.py."""

import io
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

import marcopolo
from marcopolo.cli._records import print_replay

if TYPE_CHECKING:
    from typer import Typer

COMMANDS = (
    "serve",
    "backup",
    "prune",
    "replay",
    "review",
    "puzzles",
    "arena",
    "ladder",
    "report",
    "dataset",
    "bench",
    "train",
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would give a file or a pipe its old code page
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    if not marcopolo.COMPILED:
        print(
            "Note: the engine is not compiled, so it is slower and bots search less. "
            "Installing again with a C compiler cures that.",
            file=sys.stderr,
        )
    match sys.argv[1:]:
        # Scripts replay records by the hundred, and loading Typer takes longer than all the rest.
        case ["replay", file, *flags] if flags in ([], ["--json"]) and (file == "-" or file[:1] != "-"):
            print_replay(file, as_json=bool(flags))
        case [name, *_] if name in COMMANDS:
            application([name])(prog_name="marcopolo")
        case _:
            application()(prog_name="marcopolo")


def application(commands: Iterable[str] = COMMANDS) -> "Typer":
    import typer

    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(invoke_without_command=True)
    def start(context: typer.Context) -> None:
        """The Voyages of Marco Polo (unofficial). With no command, opens the game in your browser."""
        if context.invoked_subcommand is None:
            from marcopolo.cli.serve import play

            play()

    for name in commands:
        app.command(name)(getattr(import_module(f"marcopolo.cli.{name}"), name))
    return app
