"""Calls the public interface in every wrong way. Exceptions are welcome; the process must survive.

Run as `python -m tests.engine.misuse PART`. Each call is printed before it is made, so the last
line of the output names the one that crashed.
"""

import copy
import pickle
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import marcopolo
from marcopolo import MOVES, Game, Move, View
from marcopolo.bots.evaluation import network
from tests.engine.random_games import new_game, play_out, positions

BOTS = ("random", "novice", "merchant", "explorer", "master:0", "master:1")
OPTIONS = ("seed", "characters", "fee", "goal_choice", "random_incomes", "auto_roll")


class Slippery(int):
    """Passes every comparison, whatever its value."""

    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = lambda self, other: True
    __hash__ = int.__hash__


def attempt(name: str, call: Callable[[], object]) -> object:
    print(ascii(name), flush=True)
    with suppress(Exception):
        return call()
    return None


def samples() -> list[object]:
    """Real objects: before the first round, at a roll, inside an action, and after the end."""
    inside = next(game for game in positions(7) if game.round == 3 and game.view(None).pending)
    games = [
        Game(2, seed=1, characters="draft"),
        Game(3, seed=1, auto_roll=False),
        inside,
        play_out(new_game(2), 0),
    ]
    return [*games, *(game.view(game.seat) for game in games), inside.view(None), MOVES[0]]


def hollow() -> Iterator[object]:
    """Objects whose `__init__` never ran, subclasses included."""
    for kind in (Game, Move, View):
        with suppress(Exception):
            yield kind.__new__(kind)
        with suppress(Exception):
            yield type("Child", (kind,), {"__init__": lambda self: None})()


def wrong_values() -> list[object]:
    numbers = [0, -1, 5, 99, len(MOVES), 2**31, -(2**31), 2**32 + 1, 2**63, 2**64, -(10**30), Slippery(10**6)]
    others = [
        None,
        True,
        1.5,
        float("nan"),
        "",
        "\0",
        "\ud800",
        "x" * 10**5,
        b"\xff",
        [],
        [None] * 3,
        {},
        object(),
    ]
    texts = ["roll " + "6 " * 300, "roll b0 w9", "take 99999999999 coin", "adjust 6 to 7", "keep G0 G99"]
    return [*numbers, *others, *texts, MOVES[-1], Game(4, seed=2), Game(4, seed=2).view(3), *hollow()]


def use(thing: object) -> None:
    """Read and run all that an object offers, in case it was accepted in a broken state."""
    for name in dir(thing):
        if not name.startswith("_"):
            with suppress(Exception):
                getattr(thing, name)()
    calls = [repr, str, int, hash, copy.copy, copy.deepcopy, pickle.dumps, lambda same: same == same]
    if isinstance(thing, View):
        calls += [lambda view: play_on(view.sample(1)), marcopolo.bot("merchant", seed=1).choose]
    if isinstance(thing, Game):
        calls += [lambda game: use(game.view(1)), lambda game: play_on(game.copy())]
    for call in calls:
        with suppress(Exception):
            call(thing)


def play_on(game: Game) -> None:
    for _ in range(200):
        game.play(game.legal_moves()[0])


def constructors() -> None:
    for number, value in enumerate(wrong_values()):
        calls = {name: partial(Game, 3, **{name: value}) for name in OPTIONS}
        calls |= {kind.__name__: partial(kind, value) for kind in (Game, Move, View)}
        calls["View of two"] = partial(View, value, value)
        calls["View of a game"] = partial(View, Game(2, seed=1), value)
        calls["from_record"] = partial(Game.from_record, value)
        calls["from_record seed"] = partial(Game.from_record, Game(2, seed=1).record(), seed=value)
        calls["parse"] = partial(Move.parse, value)
        for name, call in calls.items():
            made = attempt(f"{name}, wrong value {number}", call)
            use(made)
            if isinstance(made, Move):
                attempt(f"playing {name}, wrong value {number}", partial(Game(2, seed=1).play, made))


def methods() -> None:
    """Every method and attribute of real and hollow objects, with every wrong value."""
    values = wrong_values()
    special = ("__init__", "__setstate__", "__eq__", "__lt__", "__deepcopy__")
    for thing in [*samples(), *hollow()]:
        kind = type(thing)
        attempt(f"using a {kind.__name__}", partial(use, thing))
        for name in [name for name in dir(kind) if not name.startswith("_") or name in special]:
            for number, value in enumerate(values):
                label = f"{kind.__name__}.{name}, wrong value {number}"
                attempt(label, lambda: getattr(thing, name)(value))  # noqa: B023
                attempt(f"{label} as self", lambda: getattr(kind, name)(value))  # noqa: B023
                attempt(f"{label} assigned", partial(setattr, thing, name, value))
            attempt(f"{kind.__name__}.{name} deleted", partial(delattr, thing, name))
            attempt(f"using a {kind.__name__} after {name}", partial(use, thing))


def pickles() -> None:
    """Pickle trusts its own opcodes, so the damage is done to the values that they carry."""
    rng = random.Random(1)
    values = wrong_values()

    def damaged(part: object) -> object:
        if isinstance(part, tuple | list) and part and rng.random() < 0.9:
            items = list(part)
            place = rng.randrange(len(items))
            items[place] = damaged(items[place])
            return part._make(items) if hasattr(part, "_make") else type(part)(items)
        if isinstance(part, bytes) and part and rng.random() < 0.9:
            place = rng.randrange(len(part))
            return part[:place] + rng.choice([b"", b"\x7f", b"\xff", b"\x40"]) + part[place + 1 :]
        return rng.choice([-1, 7, 60, 10**6] if type(part) is int else values)

    for thing in samples():
        restore, arguments, *state = islice(thing.__reduce_ex__(pickle.HIGHEST_PROTOCOL), 3)
        for number in range(150):

            def load(restore=restore, arguments=arguments, state=state) -> object:
                if not any(state):
                    return restore(*damaged(arguments))
                made = restore(*arguments)
                made.__setstate__(damaged(state[0]))
                return made

            use(attempt(f"damaged pickle {number} of a {type(thing).__name__}", load))


def bots() -> None:
    values = [*wrong_values(), *samples()]
    for name in BOTS:
        player = marcopolo.bot(name, seed=1)
        for number, value in enumerate(values):
            attempt(f"{name}.choose, wrong value {number}", partial(player.choose, value))
            attempt(f"{name} made again, wrong value {number}", partial(type(player), value))
        attempt(f"a hollow {name}", lambda: type(player).__new__(type(player)).choose(samples()[6]))  # noqa: B023
    view = Game(2, seed=1, characters="first").view(1)
    for number, value in enumerate(wrong_values()):
        attempt(f"bot, wrong value {number}", partial(marcopolo.bot, value))
        attempt(f"bot seed, wrong value {number}", lambda: marcopolo.bot("merchant", seed=value).choose(view))  # noqa: B023
    for samples_asked in ("-1", "", "x", str(2**31), str(2**64)):
        attempt(f"master:{samples_asked}", lambda: marcopolo.bot(f"master:{samples_asked}").choose(view))  # noqa: B023


def weights() -> None:
    """Files that are well formed, but whose numbers overflow or leave nothing to choose by."""

    def play(name: str, path: Path) -> None:
        game, player = Game(2, seed=1, characters="draft"), marcopolo.bot(name, seed=1, weights=path)
        while game.round < 2:
            game.play(player.choose(game.view(game.seat)))

    for number, value in enumerate(wrong_values()):
        attempt(f"weights, wrong value {number}", partial(marcopolo.bot, "master", weights=value))
    with tempfile.TemporaryDirectory() as folder:
        for factor in (0, -1, 1e-40, 200, -200, 1e30, 1e300, float("nan")):
            path = Path(folder, f"{factor}.npz")
            arrays = {name: array.astype(float) * factor for name, array in network.load()._asdict().items()}
            network.save_arrays(path, arrays)
            for name in ("explorer", "master:2"):
                attempt(f"{name} with its weights times {factor}", partial(play, name, path))


PARTS = {part.__name__: part for part in (constructors, methods, pickles, bots, weights)}

if __name__ == "__main__":
    PARTS[sys.argv[1]]()
    print("survived")
