"""One gesture is one move: double clicks, double taps and held keys."""

import time

import pytest
from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE
from tests.browser.player import assert_shows_move, join, moves_after, prompt, target
from tests.browser.scenes import asked, deal, legal, scene

SCREENS = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
GOLD = '[data-do="confirm"]'


class Hand:
    """Gives each press its own time, so that two are as far apart on a loaded machine as on any other."""

    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.input = page.context.new_cdp_session(page)
        page.evaluate("hurry()")

    def press(self, selector):
        thing = self.page.locator(selector)
        expect(thing).to_be_enabled()
        box = thing.bounding_box()
        self.at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.time = time.time()
        self.again(0, stray=0)

    def again(self, after_ms, stray=4, count=1):
        self.time += after_ms / 1000
        at = {**self.at, "x": self.at["x"] + stray}
        if self.touch:
            events = [{"type": "touchStart", "touchPoints": [at]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            button = {"button": "left", "clickCount": count, **at}
            events = [{"type": "mousePressed", **button}, {"type": "mouseReleased", **button}]
        for event in events:
            method = "Input.dispatchTouchEvent" if self.touch else "Input.dispatchMouseEvent"
            self.input.send(method, {**event, "timestamp": self.time})
        expect(self.page.locator(".table[data-busy]")).to_have_count(0)


def about_to_set_off(begin, touch):
    player = begin(size=PHONE if touch else DESKTOP, touch=touch, people=[1, 2])
    player.prepare("travel with 2 3", "step venezia alexandria", "stop")
    player.settle()
    return player


@SCREENS
def test_setting_off_twice_does_not_end_the_turn_but_a_quick_player_can(begin, touch):
    player = about_to_set_off(begin, touch)
    hand = Hand(player.page, touch)
    hand.press(GOLD)
    player.wait(beyond=4)
    made = len(player.game.history())
    expect(player.page.locator(GOLD)).to_be_enabled()
    for gap in (120, 400, 495):
        hand.again(gap)
        assert_shows_move(player, made)
    assert len(moves_after(player, lambda: hand.again(520))) == 1


def test_a_double_click_is_as_slow_as_the_system_allows(begin):
    player = about_to_set_off(begin, touch=False)
    hand = Hand(player.page)
    hand.press(GOLD)
    player.wait(beyond=4)
    hand.again(850, count=2)
    assert_shows_move(player, len(player.game.history()))
    assert len(moves_after(player, lambda: hand.again(850))) == 1


def test_a_click_elsewhere_is_never_held_up(begin):
    player = begin()
    hand = Hand(player.page)
    hand.press('[data-target="die:0"]')
    hand.again(120)
    hand.again(60, stray=target(player, "die:1").bounding_box()["width"])
    expect(player.page.locator('[data-target^="die:"][aria-pressed]')).to_have_count(2)


def test_the_contract_that_slides_under_the_pointer_stays(visit, sit):
    game = scene("berke carpini", lambda view: len(legal(view, "complete")) == 2)
    player = join(visit(blank=True), sit, game)
    first, second = player.me.contracts
    hand = Hand(player.page)
    hand.press(f'[data-target="held:{first}"]')
    expect(target(player, f"held:{first}")).to_have_count(0)
    hand.again(200)
    expect(target(player, f"held:{second}")).to_be_visible()
    expect(prompt(player).locator(".refusal")).to_have_count(0)


def test_neither_a_double_click_nor_a_held_key_passes_the_warning(begin):
    moves = [*(f"1 purse with {die}" for die in (2, 3, 4, 5)), "1 coins with 6"]
    player = begin(*moves, extra="9 camel 9 pepper 9 silk 9 gold")
    hand = Hand(player.page)
    hand.press(GOLD)
    hand.again(150)
    expect(player.page.locator(GOLD)).to_have_text("End anyway")
    for key in ("Enter", "e"):
        player.page.reload()
        player.page.focus(GOLD)
        for _ in range(4):
            player.page.keyboard.down(key)
            player.settle()
        player.page.keyboard.up(key)
        expect(player.page.locator(GOLD)).to_have_text("End anyway")
    assert_shows_move(player, 7)


def test_a_counter_counts_every_click(begin):
    player = begin(rolls=["1 roll 1 1 1 1 2", "2 roll 2 3 4 5 6"])
    hand = Hand(player.page)
    hand.press('[data-counter="camel"] [data-do="more"]')
    hand.again(120)
    hand.again(120)
    expect(player.page.locator('[data-counter="camel"] output')).to_have_text("3")


def test_a_double_click_leaves_the_menu_open(begin):
    player = begin()
    hand = Hand(player.page)
    hand.press("role=button[name='Menu']")
    expect(player.page.get_by_role("dialog")).to_be_visible()
    hand.again(150)
    expect(player.page.get_by_role("dialog")).to_be_visible()


def test_a_character_is_drafted_only_once_confirmed(visit, sit):
    player = join(visit(blank=True), sit, Game.from_record(deal(2), auto_roll=False), people=[1, 2])
    move = str(player.game.legal_moves()[0])
    player.prepare(move)
    player.settle()
    assert_shows_move(player, 0)
    assert moves_after(player, lambda: player.press("confirm")) == [move]


@pytest.mark.parametrize("kind", ["good", "any_income"])
def test_a_finger_previews_goods_and_incomes(visit, sit, kind):
    game = scene("wilhelm polos carpini raschid", asked(kind))
    player = join(visit(PHONE, touch=True, blank=True), sit, game, touch=True)
    move = str(game.legal_moves()[0])
    player.prepare(move)
    expect(target(player, f"move:{move}")).to_have_attribute("data-state", "chosen")
    assert_shows_move(player, len(game.history()))
    assert moves_after(player, lambda: player.press("confirm"))[0] == move
