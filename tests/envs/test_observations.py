"""Observations say what the view says, as the docs lay it out, and nothing secret."""

import hashlib
import itertools
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from marcopolo import COMPILED, MOVES, Game, View
from marcopolo.envs import LAYOUT, VERSION, action_mask, observe
from marcopolo.envs._layout import HIGH, LOW
from marcopolo.rules import data
from tests.engine.random_games import positions
from tests.engine.test_views import with_other_secrets

DOCS = (Path(__file__).parents[2] / "docs/programmers/environments.md").read_text(encoding="utf-8")


def documented_order(name: str) -> list[str]:
    return re.search(rf"^\| {name} \| `(.*)` \|$", DOCS, re.MULTILINE)[1].split()


CHARACTERS, PHASES, PLACES, SPACES, TASKS, ITEMS = map(
    documented_order, ["Characters", "Phases", "Places", "Spaces", "Tasks", "Items"]
)
DICE = [colour + value for colour in ("", "w", "b") for value in "123456"]


def counts(things, among) -> list[int]:
    found = Counter(things)
    return [found[thing] for thing in among]


def one_hots(things, among) -> list[int]:
    return [int(thing == other) for thing in things for other in among]


def table_parts(view: View) -> dict[str, list]:
    cards = [card for city in PLACES[:7] for card in view.cards[city]]
    khan = [int(placement.dice[0][-1]) for placement in view.spaces["khan"] if view.round]
    known = {contract: place for place, contract in enumerate(view.special_known, start=1)}
    return {
        "players": [len(view.players)],
        "fee_bank": [view.fee == "bank"],
        "round": counts([view.round], range(6)),
        "phase": counts([view.phase], PHASES),
        "main_action_done": [view.main_action_done],
        "black_die_bought": [view.black_die_bought],
        "black_dice": [view.black_dice],
        "draft": counts(view.draft, CHARACTERS),
        "goals": counts(view.goals, data.GOALS),
        "offer": one_hots((view.offer + (None,) * 6)[:6], data.CONTRACTS),
        "special_unseen": [view.special_unseen],
        "special_known": [known.get(contract, 0) for contract in data.CONTRACTS],
        "incomes": one_hots(map(view.incomes.get, PLACES[7:13]), data.INCOMES),
        "tiles": one_hots(map(view.tiles.get, PLACES[:7]), data.TILES),
        "cards": one_hots(cards, data.CARDS),
        "cards_used": [bool(view.spaces[card]) for card in cards],
        "khan": [len(khan), max(khan, default=1)],
        "task": counts([task.kind for task in view.pending[:1]], TASKS),
        "pending": counts([task.kind for task in view.pending for _ in range(task.left)], TASKS),
        "journey": counts(set(view.journey), PLACES),
        "fresh_posts": counts(view.fresh_posts, PLACES[:14]),
    }


def player_parts(view: View, seat: int) -> dict[str, list]:
    player, spaces = view.players[seat - 1], [view.spaces[space] for space in SPACES]
    # The seats that placed on each blue space, latest first and once each.
    latest = [
        [*dict.fromkeys(put.seat for put in reversed(puts) if put.seat and space != "khan"), None, None]
        for space, puts in zip(SPACES, spaces, strict=True)
    ]
    return {
        "seat": counts([seat], [1, 2, 3, 4]),
        "to_move": [view.to_move == seat],
        "starts": [view.start_player == seat, view.next_start_player == seat],
        "character": counts([player.character], CHARACTERS),
        "stock": [min(getattr(player, item), 999) for item in ITEMS[:5]],
        "vp": [min(player.vp, 999)],
        "dice": counts([die.replace("?", "6") for die in player.dice], DICE),
        "contracts": counts(player.contracts, data.CONTRACTS),
        "completed": [player.completed],
        "figures": counts(player.figures, PLACES),
        "posts": counts(player.posts, PLACES[:14]),
        "beijing": [view.beijing[slot : slot + 1] == (seat,) for slot in range(4)],
        "colour_on": [any(put.seat == seat and put.dice[0].isdigit() for put in puts) for puts in spaces],
        "last_on": [seats[0] == seat for seats in latest],
        "before_on": [seats[1] == seat for seats in latest],
    }


@pytest.mark.parametrize("seed", range(9))
def test_an_observation_says_what_its_view_says(seed):
    for number, game in enumerate(positions(seed, auto_roll=False)):
        if number % 3 and game.round and not game.is_over:
            continue
        view = game.view([None, game.seat, 1, game.players][number // 3 % 4])
        expected, observation = table_parts(view), observe(view)
        for turn in range(game.players):
            parts = player_parts(view, ((view.seat or 1) - 1 + turn) % game.players + 1)
            expected |= {f"player{turn}_{name}": cells for name, cells in parts.items()}
        for name, part in LAYOUT.items():
            if name != "gathered":
                assert observation[part].tolist() == expected.get(name, [0] * (part.stop - part.start)), name
        assert np.all((observation >= LOW) & (observation <= HIGH))
        assert np.flatnonzero(action_mask(view)).tolist() == sorted(map(int, view.legal_moves()))


def test_what_trades_gave_shows_until_it_arrives():
    games = itertools.chain.from_iterable(map(positions, range(40)))
    game = next(game for game in games if {"stop", "trade"} <= {str(m)[:5] for m in game.legal_moves()})
    gathered = dict(zip(ITEMS, observe(game.view(None))[LAYOUT["gathered"]], strict=True))
    amount, item = game.history()[-1][1].split()[-2:]
    assert gathered[item] >= int(amount)
    game.play("stop")
    assert not observe(game.view(None))[LAYOUT["gathered"]].any()


@pytest.mark.parametrize("seed", range(6))
def test_games_that_differ_only_in_secrets_give_the_same_observation(seed):
    for number, game in enumerate(positions(seed, auto_roll=False)):
        if not game.is_over and (game.round == 0 or number % 50 == 0):
            for seat in (None, *range(1, game.players + 1)):
                view, other = game.view(seat), with_other_secrets(game, seat).view(seat)
                assert np.array_equal(observe(view), observe(other))
                assert np.array_equal(action_mask(view), action_mask(other))


@pytest.mark.parametrize("function", [observe, action_mask])
@pytest.mark.parametrize(
    "thing", [None, 3, Game(seed=1), View.__new__(View)], ids=lambda thing: type(thing).__name__
)
def test_anything_but_a_view_is_refused(function, thing):
    with pytest.raises(TypeError if COMPILED else (TypeError, AttributeError)):
        function(thing)


def test_the_docs_list_every_part_and_action():
    parts = sorted((part.start, part.stop - part.start, name) for name, part in LAYOUT.items())
    assert re.findall(r"^\| `(\w+)` \| (\d+) \|", DOCS, re.MULTILINE) == [
        (name.removeprefix("player0_"), str(length))
        for start, length, name in parts
        if start < LAYOUT["player1_seat"].start
    ]
    assert f"{len(LOW):,}" in DOCS
    for _, group in itertools.groupby(MOVES, key=lambda move: str(move).split()[0]):
        first = next(group)
        assert f"| {int(first)} | `{first}` |" in DOCS


def test_another_layout_or_move_table_needs_another_version():
    text = repr([*LAYOUT.items(), *map(str, MOVES), data.CONTRACTS, data.CARDS, data.TILES, data.GOALS])
    assert (VERSION, hashlib.sha256(text.encode()).hexdigest()[:16]) == (0, "1444212b429a94e6")
