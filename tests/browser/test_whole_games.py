"""Whole games by clicks: at both sizes, in both languages, and in the soak with every character."""

import pytest
from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE
from tests.browser.player import join, next_deed
from tests.browser.scenes import deal, lively

GAMES = [
    (DESKTOP, "en", "raschid wilhelm", {"goal_choice": True}),
    pytest.param(PHONE, "fr", "polos mercator", {"random_incomes": True}, marks=pytest.mark.soak),
    pytest.param(DESKTOP, "fr", "matteo carpini", {"fee": "bank"}, marks=pytest.mark.soak),
    pytest.param(PHONE, "en", "kubilai berke", {}, marks=pytest.mark.soak),
]


@pytest.mark.parametrize(("size", "language", "characters", "options"), GAMES)
def test_two_people_play_to_the_final_score(visit, sit, size, language, characters, options):
    touch = size == PHONE
    page = visit(size, language, touch, blank=True)
    game = Game.from_record(deal(characters, **options), auto_roll=False)
    player = join(page, sit, game, touch, people=[1, 2])
    choose = lively(1)
    while not player.game.is_over:
        player.make(*next_deed(player.game, choose))
    for score in player.game.scores():
        expect(page.locator(".final-score")).to_contain_text(str(score["total"]))
