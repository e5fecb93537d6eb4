"""The command line. The command NAME is the function NAME in the file NAME.py."""

import io
import sys
from collections.abc import Iterable
from importlib import import_module

import typer

import marcopolo

COMMANDS = ("serve", "backup", "replay", "review", "arena", "report", "bench", "train")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows cannot encode every name
            stream.reconfigure(errors="replace")
    # Loading only the command that is asked for keeps the start quick.
    asked = [word for word in sys.argv[1:2] if word in COMMANDS]
    application(asked or COMMANDS)(prog_name="marcopolo")


def application(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_start)
    for name in commands:
        if __import__("importlib.util").util.find_spec(f"marcopolo.cli.{name}"):  # TEMPORARY
            app.command(name)(getattr(import_module(f"marcopolo.cli.{name}"), name))
    return app


def _start(context: typer.Context) -> None:
    """The Voyages of Marco Polo (unofficial). With no command, opens the game in your browser."""
    if not marcopolo.COMPILED:
        typer.echo(
            "Note: the engine is not compiled, so it is slower and bots search less. "
            "Installing again with a C compiler cures that.",
            err=True,
        )
    if context.invoked_subcommand is None:
        from marcopolo.cli.serve import play

        play()
