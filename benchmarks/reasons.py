"""Prints mistakes from fresh games, each with its position, both turns and the coach's reason, for grading.

Grade A names the real cause and teaches something, B is true but shallow, C restates the move or is beside
the point, and D is wrong or misleads.
"""

import argparse
import itertools
from collections.abc import Iterator, Sequence

import marcopolo
from marcopolo.coach.findings import find
from marcopolo.coach.reasons.wording import reasons_text
from marcopolo.coach.stretches import stretches
from marcopolo.rules import data
from marcopolo.story import components
from marcopolo.story.words import amounts, seat_names
from marcopolo.view import View

_SMALLEST = 3.0  # points: a smaller loss is only an inaccuracy


def game_of(seed: int) -> marcopolo.Game:
    """With 2 to 4 players, under either fee rule, and every other one with a draft and a choice of goals."""
    players, is_expert = 2 + seed % 3, bool(seed % 2)
    game = marcopolo.Game(
        players,
        seed=seed,
        fee=("opponent", "bank")[seed // 3 % 2],
        characters="draft" if is_expert else "random",
        goal_choice=is_expert,
    )
    bots = [marcopolo.bot(("navigator", "explorer")[(seed + at) % 2], seed=seed) for at in range(players)]
    while game.seat:
        game.play(bots[game.seat - 1].choose(game.view(game.seat)))
    return game


def _contract(name: str) -> str:
    contract = components.CONTRACTS[name]
    return f"{name} ({amounts(contract['cost'])} -> {amounts(contract['reward'])})"


def position(view: View, names: Sequence[str]) -> Iterator[str]:
    yield f"Round {view.round}, fees go to the {view.fee}, {view.black_dice} black dice are left."
    for player, name in zip(view.players, names, strict=True):
        stock = amounts({item: getattr(player, item) for item in data.PLAIN_ITEMS})
        yield f"{'*' if player.seat == view.seat else ' '} {name}: dice {' '.join(player.dice)}; {stock}"
        yield f"    at {', '.join(player.figures)}; posts {', '.join(player.posts)}"
        yield f"    completed {player.completed}; holds {', '.join(map(_contract, player.contracts))}"
    yield f"Goals: {[components.GOALS[goal] for goal in view.goals]}"
    yield f"Row: {', '.join(_contract(name) for name in view.offer if name)}"
    taken = {space: [(each.seat, *each.dice) for each in dice] for space, dice in view.spaces.items() if dice}
    yield f"Spaces taken (seat, dice): {taken}"
    yield f"Incomes: { {town: components.town_income(view, town) for town in view.incomes} }"
    yield f"Tiles: { {city: components.TILES[tile] for city, tile in view.tiles.items()} }"
    yield f"Cards: {view.cards}; Beijing: {view.beijing}"


def mistakes(seed: int) -> Iterator[str]:
    game = game_of(seed)
    record, names = game.record(), seat_names(game)
    lines, history = record.splitlines(), game.history()
    # One decision at a time, as a review finds them, so that the first mistakes are printed early.
    findings = (find(record, 1, at) for at, each in enumerate(stretches(record)) if each.kind != "between")
    for turn in filter(None, (finding.turn or finding.opening for finding in findings)):
        better = turn["better_line"]
        if better and better["comparison"] and turn["loss"] > _SMALLEST:
            start = "\n".join(lines[: len(lines) - len(history) + turn["move"] - 1])
            view = marcopolo.Game.from_record(start, auto_roll=False).view(turn["seat"])
            yield "\n".join(
                [
                    f"seed {seed}, move {turn['move']}, lost {turn['loss']}, kind {turn['kind']}",
                    *position(view, names),
                    f"Played: {'; '.join(turn['played'])}",
                    f"Better: {'; '.join(turn['better'])}",
                    f"Reason: {reasons_text(better['comparison']['reasons'], names) or '(none)'}",
                ]
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    arguments = parser.parse_args()
    found = itertools.chain.from_iterable(map(mistakes, itertools.count(arguments.seed)))
    for number, text in enumerate(itertools.islice(found, arguments.count), 1):
        print(f"Mistake {number}: {text}\n", flush=True)


if __name__ == "__main__":
    main()
