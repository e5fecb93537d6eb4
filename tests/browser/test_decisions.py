"""Every kind of decision that a whole game may not come to, by mouse and by touch."""

from functools import cache
from itertools import pairwise

import pytest

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE, assert_laid_out
from tests.browser.player import join, next_deed
from tests.browser.scenes import asked, crowded_game, deal, legal, lively, mover, scene

CAST = "wilhelm polos carpini raschid"
WEALTHY = "300 coin 200 camel 20 pepper 20 silk 20 gold"


def starting_with(first, choose):
    moves = iter([first])
    return lambda game: next(moves, None) or choose(game)


def opens(character, start, then):
    """The first position from which `character` can make a move that starts a deed of which `then` holds."""
    found = []

    def wanted(view):
        if mover(view).character != character:
            return False
        for number, first in enumerate(legal(view, start)):
            found[:] = next_deed(view.sample(0, auto_roll=False), starting_with(first, lively(number)))
            if then(found):
                return True
        return False

    return scene(CAST, wanted, WEALTHY), found


def answers(kind):
    game = scene(CAST, asked(kind))
    return game, next_deed(game, lambda game: game.legal_moves()[-1 if kind != "free_journey" else 0])


def count(moves, verb):
    return sum(move.startswith(verb) for move in moves)


def hops(moves):
    return "step oasis1 oasis4" in moves or "step oasis4 oasis1" in moves


def splits(moves):
    steps = [move.split() for move in moves if move.startswith("step")]
    return any(before[2] != after[1] for before, after in pairwise(steps))


DEEDS = {
    "relocation": lambda: (
        crowded_game("4 travel with b1 b2"),
        ["travel with b1 b2", "step beijing xian", "relocate kashgar"],
    ),
    "posts on the way": lambda: opens("wilhelm", "travel", lambda moves: count(moves, "step") > 4),
    "split steps": lambda: opens("polos", "travel", splits),
    "hop": lambda: opens("carpini", "travel", hops),
    "mixed trades": lambda: opens("polos", "card K31", lambda moves: len(set(moves)) > 3),
    "repeated trade": lambda: opens("raschid", "card K1", lambda moves: count(moves, "trade") > 2),
    "value at the Khan": lambda: opens("raschid", "khan with 4", bool),
    **{verb: lambda verb=verb: opens("polos", verb, bool) for verb in ("reroll", "adjust", "buy", "purse")},
    **{
        kind: lambda kind=kind: answers(kind)
        for kind in (
            *("good", "two_goods", "income", "any_income", "discard", "pick"),
            *("place_bonus", "compensation", "free_journey"),
        )
    },
}


@cache
def deed(name):
    return DEEDS[name]()


SCREENS = pytest.mark.parametrize(
    ("size", "language"),
    [pytest.param(DESKTOP, "fr", marks=pytest.mark.soak), (PHONE, "fr")],
    ids=["mouse", "touch"],
)


@SCREENS
def test_every_decision_is_made_by_clicks(visit, sit, subtests, size, language):
    page = visit(size, language, touch=size == PHONE, blank=True)
    for name in DEEDS:
        with subtests.test(name):
            game, moves = deed(name)
            player = join(page, sit, game, touch=size == PHONE)
            player.make(*moves, looking=lambda: assert_laid_out(page))


@SCREENS
def test_characters_and_goals_are_drafted_beside_the_map(visit, sit, size, language):
    page = visit(size, language, touch=size == PHONE, blank=True)
    game = Game.from_record(deal(4, goal_choice=True), auto_roll=False)
    player = join(page, sit, game, touch=size == PHONE, people=[1, 2, 3, 4])
    while player.game.round == 0:
        assert page.locator('[data-area="map"]').is_visible()
        player.make(str(player.game.legal_moves()[-1]), looking=lambda: assert_laid_out(page))
    assert len(player.game.history()) >= 8
