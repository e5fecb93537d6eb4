"""Positions to open the playing screen at, found by playing seeded games."""

import random

from marcopolo import Game
from tests.browser.games import GAMES

RICH = "60 coin 25 camel 6 pepper 6 silk 6 gold"

# How much likelier than others each kind of move is.
LEANINGS = {"complete": 50, "travel": 8, "card": 8, "end": 5, "step": 4, "trade": 3, "bazaar": 3, "buy": 0.4}
LEANINGS |= {"purse": 0.1, "reroll": 0.1, "adjust": 0.1}


def lively(seed):
    """A chooser of moves that travels, trades and completes contracts more than chance would."""
    chance = random.Random(seed)

    def choose(game):
        by_verb = {}
        for move in game.legal_moves():
            by_verb.setdefault(str(move).split()[0], []).append(move)
        [verb] = chance.choices(list(by_verb), [LEANINGS.get(verb, 1) for verb in by_verb])
        return chance.choice(by_verb[verb])

    return choose


def deal(characters, seed=1, extra="", **options):
    """A record with no moves yet. `characters` is their names, or how many players draft them."""
    cast = characters.split() if isinstance(characters, str) else "draft"
    players = characters if cast == "draft" else len(cast)
    header = Game(players, seed=seed, characters=cast, auto_roll=False, **options).record()
    return header + "".join(f"extra {seat + 1} {extra}\n" for seat in range(players) if extra)


def scene(characters, wanted, extra=RICH, **options):
    """The first game to reach a decision where `wanted(view)` holds."""
    for seed in range(500):
        game = Game.from_record(deal(characters, seed, extra, **options), seed=seed)
        choose = lively(seed)
        while not game.is_over:
            if wanted(game.view(game.seat)):
                return game
            game.play(choose(game))
    raise AssertionError("no such position came up")


def crowded_game(until):
    """A rich four-player game with posts everywhere, up to its last move that contains `until`."""
    lines = (GAMES / "087.txt").read_text(encoding="utf-8").splitlines()
    last = max(number for number, line in enumerate(lines) if until in line)
    return Game.from_record("\n".join(lines[:last]), auto_roll=False)


def out_of_posts():
    """Wilhelm, who has placed all eleven, is one step from Moscow."""
    header = deal("wilhelm berke").splitlines()
    board = [
        line for line in header if line.startswith(("players", "characters", "incomes", "cards", "goals"))
    ]
    cities = ["alexandria", "moscow", "samarcanda", "karachi", "karakorum", "lan-zhou", "sumatra"]
    later = f"""tiles {" ".join(f"{city}=none" for city in cities)}
        round 5
        turn 1
        start-player 1
        row C1 C2 C3 C4 C5 C6
        stock 1 30 coin 9 camel
        dice 1 2 3 4
        dice 2 5
        figures 1 oasis1
        posts 1 alexandria samarcanda karachi karakorum lan-zhou sumatra ormuz adana anxi kochi kashgar"""
    return Game.from_record("\n".join(["marco-polo 2", *board, later]), auto_roll=False)


def mover(view):
    return view.players[view.to_move - 1]


def asked(kind):
    return lambda view: view.pending and view.pending[0].kind == kind and len(view.legal_moves()) > 1


def legal(view, start):
    """The legal moves that start so."""
    return [move for move in map(str, view.legal_moves()) if move.startswith(start)]
