"""Prints mistakes from fresh games, each with its position, both turns and the coach's reason, for grading.

Grade A names the real cause and teaches something, B is true but shallow, C restates the move or is beside
the point, and D is wrong or misleads. A star marks the seat that moves. A turn that stops short of `end`
stops at a roll or a draw.
"""

import argparse
import itertools
import pickle
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import marcopolo
from marcopolo.bots.search.search import Search
from marcopolo.coach.judging import judge
from marcopolo.coach.reasons import explain
from marcopolo.coach.reasons.wording import reasons_text
from marcopolo.coach.stretches import stretches
from marcopolo.rules import data
from marcopolo.story import components
from marcopolo.story.words import amounts, seat_names
from marcopolo.view import View

_SMALLEST = 3.0  # points: a smaller loss is only an inaccuracy
_POOR_AT_SIGHT = 2.0  # points
_A_GAME = 6  # mistakes, so that a batch has many boards and characters


class Mistake(NamedTuple):
    origin: str
    view: View
    names: Sequence[str]
    played: list[str]
    better: list[str]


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
    bots = [marcopolo.bot(("explorer", "merchant")[(seed + at) % 2], seed=seed) for at in range(players)]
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
        mark = "*" if player.seat == view.seat else " "
        yield f"{mark} Seat {player.seat}, {name}: dice {' '.join(player.dice)}; {stock}"
        yield f"    at {', '.join(player.figures)}; posts {', '.join(player.posts)}"
        yield f"    completed {player.completed}; holds {', '.join(map(_contract, player.contracts))}"
    yield f"Goals: {[components.GOALS[goal] for goal in view.goals]}"
    yield f"Row: {', '.join(_contract(name) for name in view.offer if name)}"
    taken = {space: [(each.seat, *each.dice) for each in dice] for space, dice in view.spaces.items() if dice}
    yield f"Spaces taken (seat, dice): {taken}"
    yield f"Incomes: { {town: components.town_income(view, town) for town in view.incomes} }"
    yield f"Tiles: { {city: components.TILES[tile] for city, tile in view.tiles.items()} }"
    for city, cards in view.cards.items():
        yield f"Cards in {city}: { {card: data.COMPONENTS['cards'][card] for card in cards} }"
    yield f"Seats in Beijing: {view.beijing}; phase: {view.phase}; half done: {view.pending}"
    yield f"Main action done: {view.main_action_done}; black die bought: {view.black_die_bought}"


def mistakes(seed: int) -> Iterator[Mistake]:
    """Only choices that look poor at sight are judged, which takes a tenth of a review's time."""
    game = game_of(seed)
    shuffled = list(stretches(game.record()))
    random.Random(seed).shuffle(shuffled)
    for stretch in shuffled:
        for choice in stretch.choices() if stretch.kind != "between" else []:
            search = Search(choice.view)
            if search.found[0].at_sight.value - search.given(choice.moves).at_sight.value < _POOR_AT_SIGHT:
                continue
            loss = judge(search, choice.moves)
            if loss and loss.lead.points > _SMALLEST:
                number = stretch.steps[choice.start].number
                better = [str(move) for move in loss.better.moves]
                yield Mistake(
                    f"seed {seed}, move {number}, lost {loss.lead.points:.1f}",
                    choice.view,
                    seat_names(game),
                    list(choice.moves),
                    better,
                )


def told(mistake: Mistake) -> str:
    search = Search(mistake.view)
    why = explain(search, search.given(mistake.better), search.given(mistake.played))
    return "\n".join(
        [
            f"{mistake.origin}, kind {why.kind}",
            *position(mistake.view, mistake.names),
            f"Played: {'; '.join(mistake.played)}",
            f"Better: {'; '.join(mistake.better)}",
            f"Reason: {reasons_text(why.reasons, mistake.names) or '(none)'}",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument(
        "--keep", type=Path, help="a file for the mistakes: if it exists, they are told again"
    )
    arguments = parser.parse_args()
    keep: Path | None = arguments.keep
    found = (
        each for seed in itertools.count(arguments.seed) for each in itertools.islice(mistakes(seed), _A_GAME)
    )
    kept = []
    for number, mistake in enumerate(
        itertools.islice(
            pickle.loads(keep.read_bytes()) if keep and keep.exists() else found, arguments.count
        ),
        1,
    ):
        print(f"Mistake {number}: {told(mistake)}\n", flush=True)
        kept.append(mistake)
        if keep:
            keep.write_bytes(pickle.dumps(kept))


if __name__ == "__main__":
    main()
