"""The playing screen without a pointer."""

import pytest
from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.player import Player, join, moves_after, next_deed, target
from tests.browser.scenes import crowded_game, deal, lively


class Typist(Player):
    """Presses Enter where a Player clicks, on things that Tab stops at."""

    def tap(self, thing):
        self.settle()
        assert thing.evaluate("(thing) => thing.tabIndex") == 0
        thing.press("Enter")


def new_game():
    return Game.from_record(deal("polos berke") + "1 roll 2 3 4 5 6\n2 roll 2 3 4 5 6", auto_roll=False)


@pytest.mark.soak
def test_a_whole_game_is_played_by_keyboard(visit, sit):
    page = visit(blank=True)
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


def test_a_hint_is_played_or_closed_at_once_whatever_the_layout(begin):
    player = begin()
    page = player.page
    hint = page.locator('[data-area="hint"]')
    page.keyboard.press("h")
    expect(page.locator('[data-do="follow"]')).to_be_focused()
    page.keyboard.press("Escape")
    expect(hint).to_have_count(0)
    keys = page.context.new_cdp_session(page)
    # A Russian keyboard's H, and a French one's 2.
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "é", "code": "Digit2"})
    expect(target(player, "die:1")).to_have_attribute("aria-pressed", "true")
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "р", "code": "KeyH"})
    expect(page.locator('[data-do="follow"]')).to_be_focused()
    assert moves_after(player, lambda: page.keyboard.press("Enter"))


def test_all_that_is_lit_is_a_letter_or_two_away(visit, sit):
    player = join(visit(blank=True), sit, crowded_game(" card "))
    page = player.page
    page.keyboard.press(str(len(player.me.dice)))
    lit = page.locator('[data-state="lit"]').evaluate_all("all => all.map(it => it.dataset.target)")
    assert any(name.startswith("space:K") for name in lit)
    for name in lit:
        letter = page.locator(f'.letters [data-for="{name}"]').text_content()
        reached = []
        for _ in range(2):
            page.keyboard.press(letter)
            reached.append(page.evaluate("document.activeElement.dataset.target"))
        assert name in reached


def test_which_value_takes_the_focus(begin):
    page = begin(characters="raschid berke", rolls=["2 roll 2 3 4 5 6"]).page
    page.locator('[data-target="space:travel"]').press("Enter")
    expect(page.locator(".choices > :first-child")).to_be_focused()


def test_keys_that_an_input_method_has_are_no_commands(visit, server):
    page = visit(url=f"{server.url}/#/event")
    name = page.get_by_role("textbox").first
    heard = name.evaluate(
        """(field) => {
            const heard = [], enter = { key: "Enter", cancelable: true };
            field.addEventListener("keydown", (event) => heard.push(event.code));
            const safari = { keyCode: 229, code: "Safari" }, others = { isComposing: true, code: "others" };
            const left = [safari, others, { code: "plain" }].map((how) =>
                field.dispatchEvent(new KeyboardEvent("keydown", { ...enter, ...how })));
            return [heard, left];
        }"""
    )
    assert heard == [["plain"], [False, True, True]]
