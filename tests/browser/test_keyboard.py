"""The playing screen without a pointer."""

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.player import Player, join, next_deed
from tests.browser.scenes import deal, lively


class Typist(Player):
    """Presses Enter where a Player clicks, on things that Tab stops at."""

    def tap(self, thing):
        self.settle()
        assert thing.evaluate("(thing) => thing.tabIndex") == 0
        thing.press("Enter")


def new_game():
    return Game.from_record(deal("polos berke") + "1 roll 2 3 4 5 6\n2 roll 2 3 4 5 6", auto_roll=False)


def test_a_whole_game_is_played_by_keyboard(visit, sit):
    page = visit()
    record = new_game().record()
    typist = Typist(page, sit(page, record=record, seats=["human", "random"]), record)
    choose = lively(2)
    while not typist.game.is_over:
        typist.make(*next_deed(typist.game, choose))
    expect(page.locator(".final-score")).to_be_visible()


def test_digits_arrows_and_letters_make_a_turn(visit, sit):
    page = visit()
    player = join(page, sit, new_game(), people=[1, 2])
    page.keyboard.press("1")
    expect(page.locator('[data-target="die:0"]')).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(page.locator('[aria-pressed="true"]')).to_have_count(0)
    page.keyboard.press("3")
    expect(page.locator(":focus")).to_have_attribute("data-target", "space:camel")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator('[data-area="prompt"]')).to_contain_text("Pepper, level 2")
    page.keyboard.press("Enter")
    expect(page.locator('[data-do="confirm"]')).to_be_focused()
    page.keyboard.press("e")
    player.wait(beyond=3)
    assert player.game.history()[2:] == [(1, "bazaar pepper 2 with 4"), (1, "end")]
