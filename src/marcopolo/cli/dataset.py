"""`marcopolo dataset`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marcopolo.cli._lab import (
    INTERRUPTED,
    Characters,
    Fee,
    GoalChoice,
    Jobs,
    RandomIncomes,
    Scheduler,
    Seed,
    Timeout,
    plain_errors,
    schedule_of,
)

if TYPE_CHECKING:
    from marcopolo.datasets.folder import Folder

_OF_SELF_PLAY = ("games", "bot", "players", "seed", "characters", "fee", "goal_choice", "random_incomes")


def dataset(
    context: typer.Context,
    records: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[RECORDS]...", help="Records, or folders of them. Without any, self-play."),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="For the shards. A stopped run goes on from those there.")
    ] = Path("dataset"),
    games: Annotated[int, typer.Option(min=1, max=9_999_999, metavar="N", help="Games of self-play.")] = 100,
    bot: Annotated[str, typer.Option(metavar="NAME", help="Who plays them, as in an arena.")] = "master:0",
    players: Annotated[int, typer.Option(min=2, max=4, metavar="N", help="Seats in each.")] = 3,
    seed: Seed = 0,
    characters: Characters = "random",
    fee: Fee = "opponent",
    goal_choice: GoalChoice = False,
    random_incomes: RandomIncomes = False,
    timeout: Timeout = 10,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Write games as NumPy arrays: observations, legal actions, moves, the master's values and outcomes."""
    from marcopolo._claims import claim_folder
    from marcopolo.datasets.folder import Folder
    from marcopolo.datasets.sources import BotGames, GameSource, Records

    with plain_errors():
        source: GameSource
        if records:
            for option in context.command.params:
                if option.name in _OF_SELF_PLAY and context.params[option.name] != option.default:
                    raise ValueError(f"{option.opts[0]} is for self-play, so it cannot go with records")
            source = Records(records)
        else:
            schedule = schedule_of([bot] * players, seed, characters, fee, goal_choice, random_incomes)
            source = BotGames(schedule, games, timeout)
        with claim_folder(out):
            folder = Folder(out, source)
            try:
                left_out = _fill(folder, jobs, scheduler)
            except KeyboardInterrupt:
                done = source.games - folder.missing
                typer.echo(f"Stopped after {done:,} games. The same command goes on from here.", err=True)
                raise typer.Exit(INTERRUPTED) from None
        if left_out == source.games:
            raise ValueError("no game could be used")
    typer.echo(f"{out} is complete." + (f" Games left out: {left_out:,}." if left_out else ""))


def _fill(folder: "Folder", jobs: int | None, scheduler: str | None) -> int:
    from marcopolo.lab.games_bar import GamesBar

    left_out = 0
    with GamesBar(folder.source.games, folder.source.games - folder.missing) as bar:
        if folder.missing:
            for shard in folder.fill(bar.open_workers(jobs, scheduler)):
                for cause in shard.left_out:
                    bar.say("Left out " + "".join(c if c.isprintable() else "?" for c in cause[:300]))
                left_out += len(shard.left_out)
                bar.advance(len(shard.numbers))
    return left_out
