"""What the playing screen shows and asks before a move is made, and what can be taken back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.player import assert_shows_move, moves_after, prompt, target

SEAT_2_AT_THE_BAZAAR = ("1 coins with 2", "1 end", "2 bazaar camel 2 with 2", "2 end")


def test_a_space_clicked_first_waits_for_dice_that_differ(begin):
    player = begin()
    player.click("level:camel:4")
    expect(prompt(player)).to_contain_text("Pick 1 die")
    expect(player.page.locator('[data-target^="die:"][data-state="lit"]')).to_have_count(3)
    assert moves_after(player, lambda: player.click("die:3")) == ["bazaar camel 4 with 5"]


def test_picked_dice_light_exactly_what_they_can_do(begin):
    player = begin()
    player.pick_dice(["2", "5"])
    expect(target(player, "place:alexandria")).to_have_attribute("data-state", "lit")
    lit = player.page.locator('[data-state="lit"]').evaluate_all("all => all.map(it => it.dataset.target)")
    assert set(lit) == {
        *("space:silk", "level:silk:1", "level:silk:2"),
        *("space:travel", "place:alexandria", "place:moscow"),
    }


def test_the_receipt_names_the_fee_its_payee_and_the_gain(begin):
    player = begin(*SEAT_2_AT_THE_BAZAAR)
    player.pick_dice(["4"])
    target(player, "level:camel:3").hover()
    receipt = prompt(player).locator(".receipt")
    expect(receipt).to_contain_text(re.compile("Fee 4 to Yellow"))
    expect(receipt.get_by_role("img", name="3 camels")).to_be_visible()
    expect(player.page.locator('[data-area="stock"] .delta')).to_have_text(["−4", "+3"])
    expect(player.page.locator(".rival .delta")).to_have_text(["+4"])


def test_what_cannot_be_used_says_why(begin):
    player = begin(*SEAT_2_AT_THE_BAZAAR)
    for thing, why in [
        ("space:coins", "Your colour is already here"),
        ("bonus:buy_black", "You are 1 camel short"),
        (f"space:{player.game.view(1).cards['moscow'][0]}", "Needs your trading post in Moscow"),
        ("place:sumatra", "Too far, or too dear"),
    ]:
        player.click(thing)
        expect(prompt(player).locator(".refusal")).to_contain_text(why)


def test_dice_that_do_not_fit_are_never_swapped_for_others_unasked(begin):
    player = begin()
    player.pick_dice(["2"])
    player.click("level:camel:6")
    expect(prompt(player)).to_contain_text("Needs a die of at least 6")
    assert_shows_move(player, 2)
    assert moves_after(player, lambda: player.press("confirm")) == ["bazaar camel 6 with 6"]


def test_a_contract_is_taken_by_clicking_it(begin):
    player = begin()
    third = player.game.view(1).offer[2]
    player.pick_dice(["4"])
    assert moves_after(player, lambda: player.click(f"offer:{third}")) == [
        "contracts with 4",
        f"pick {third}",
    ]


def test_a_journey_is_a_proposal_then_one_move_to_undo(begin):
    player = begin(extra="20 coin")
    player.click("place:adana")
    player.pick_dice(["3", "4"])
    receipt = prompt(player).locator(".receipt")
    expect(receipt).to_contain_text(re.compile(r"Venice.*Aden.*3\ssteps 12.*Tolls 2"))
    expect(receipt.get_by_role("img", name="3 coins")).to_be_visible()
    assert_shows_move(player, 2)
    player.click("place:moscow")
    expect(receipt).to_contain_text(re.compile(r"Venice.*Moscow.*2\ssteps 7"))
    made = moves_after(player, lambda: player.press("confirm"))
    assert made == ["travel with 3 4", "step venezia oasis1", "step oasis1 moscow", "stop"]
    player.press("undo")
    assert_shows_move(player, 2)


def test_undo_takes_back_one_choice_and_restart_the_turn(begin):
    player = begin()
    for move in ("purse with 2", "purse with 3", "coins with 4"):
        player.make(move)
    player.press("undo")
    assert_shows_move(player, 4)
    player.press("restart")
    assert_shows_move(player, 2)


def test_a_roll_is_marked_beforehand_and_cannot_be_undone(begin):
    player = begin()
    player.pick_dice(["2"])
    target(player, "bonus:reroll").hover()
    expect(prompt(player)).to_contain_text("Rolls a die: no undo")
    assert moves_after(player, lambda: player.click("bonus:reroll"))[0] == "reroll 2"
    expect(player.page.locator('[data-do="undo"]')).to_be_disabled()


def test_raschid_sees_whom_his_value_blocks(begin):
    player = begin(characters="raschid berke", rolls=["2 roll 2 3 3 4 4"])
    player.click("space:khan")
    expect(target(player, "move:khan with 5")).to_have_accessible_name(re.compile("blocks.*Yellow"))
    expect(target(player, "move:khan with 4")).not_to_contain_text("blocks")


def test_a_forgotten_contract_is_warned_of_before_the_last_turn_ends(begin):
    purses = [f"1 purse with {die}" for die in (2, 3, 4, 5)]
    player = begin(*purses, extra="9 camel 9 pepper 9 silk 9 gold")
    player.page.evaluate("localStorage['marcopolo.skipEnd'] = true")
    player.page.reload()
    player.make("coins with 6")
    player.press("confirm")
    expect(prompt(player)).to_contain_text("you can still complete a contract")
    expect(prompt(player).get_by_role("button", name="End anyway")).to_be_enabled()
    assert_shows_move(player, 7)


def test_the_end_of_a_turn_can_be_left_to_the_page(begin):
    player = begin(people=[1, 2])
    player.page.evaluate("localStorage['marcopolo.skipEnd'] = true")
    player.page.reload()
    player.prepare("coins with 2")
    player.wait(beyond=3)
    assert player.game.history()[2:] == [(1, "coins with 2"), (1, "end")]


def test_goals_stay_hidden_at_a_shared_screen_until_their_owner_asks(begin):
    player = begin(people=[1, 2])
    shown = player.page.locator(".goalcard, .place-name.goal")
    expect(shown).to_have_count(0)
    player.press("peek")
    expect(player.page.locator(".goalcard")).to_have_count(2)
    player.make("coins with 2")
    player.make("end")
    expect(shown).to_have_count(0)


def test_a_hint_is_shown_on_the_board_and_can_be_played(begin):
    player = begin()
    player.press("hint")
    expect(player.page.locator('[data-area="hint"]')).to_contain_text("Expected final score")
    expect(player.page.locator('[data-target^="die:"][data-marked]').first).to_be_visible()
    assert moves_after(player, lambda: player.press("follow"))


def test_a_hint_that_failed_shows_at_the_next_click(begin):
    player = begin(refusals=True)
    player.page.route("**/hint", lambda route: route.abort(), times=1)
    player.press("hint")
    expect(player.page.locator(".toast")).to_be_visible()
    player.press("hint")
    expect(player.page.locator('[data-area="hint"]')).to_contain_text("Expected final score")


def test_a_hint_gives_its_reasons_later_and_a_phone_brings_its_space_into_sight(begin):
    player = begin(size=PHONE, touch=True)
    events = [{"type": "place", "seat": 1, "space": "coins", "dice": ["2"]}]
    first = {"moves": ["coins with 2"], "events": events, "score": 50, "behind": 0, "chance": 0.4}
    first |= {"names": [], "margin": 0, "plan": None, "comparison": None}
    goal = {"phrase": "do-reach", "places": ["kashgar"], "parts": {}}
    parts = {
        "steps": [{"phrase": "do-keep", "bag": {"camel": 2}, "parts": {}}],
        "goal": [{"phrase": "when-this-round", "parts": {"goal": [goal]}}],
    }
    reasons = [{"phrase": "idea-helps", "is_fault": False, "parts": parts}]
    route = [{"place": "kashgar", "round": 1, "chance": 0.85}]
    plan = {"route": route, "steps": [], "goals": [], "beijing": [0], "completed": 3, "contracts": []}
    plan |= {"routes": [], "games": 9, "cards": []}
    later = first | {"plan": plan, "comparison": {"is_close": False, "reasons": reasons}}

    def answer(route):
        route.fulfill(json={"plans": [later if route.request.post_data_json["plans"] else first]})

    player.page.route("**/hint*", answer)
    player.press("hint")
    expect(player.page.locator(".hint .reason")).to_have_text(
        "The idea: keep 2 camels, to reach Kashgar this round."
    )
    expect(player.page.locator(".hint")).to_contain_text("Chance of winning: 40%")
    expect(target(player, "space:coins")).to_be_in_viewport(ratio=0.9)


def test_a_finger_previews_before_it_plays(begin):
    player = begin(size=PHONE, touch=True)
    player.prepare("bazaar camel 2 with 2")
    expect(prompt(player)).to_contain_text("Camels, level 2")
    player.click("space:coins")
    expect(prompt(player)).to_contain_text("Coins")
    assert moves_after(player, lambda: player.press("confirm")) == ["coins with 2"]


def test_a_phone_map_pans_and_zooms_by_touch(begin):
    player = begin(size=PHONE, touch=True)
    player.page.tap('[data-tab="map"]')
    chart = player.page.locator('[data-area="map"]')
    fingers = player.page.context.new_cdp_session(player.page)

    def slide(*strokes):
        for step in range(9):
            points = [{"x": start + (end - start) * step / 8, "y": 200} for start, end in strokes]
            kind = "touchMove" if step else "touchStart"
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    slide((60, 140), (330, 250))
    assert chart.bounding_box()["width"] < 700
    left = chart.bounding_box()["x"]
    slide((330, 200))
    player.page.wait_for_function(f"document.querySelector('.chart').getBoundingClientRect().x < {left - 20}")


@pytest.mark.parametrize("motion", [True, False])
def test_pieces_fly_to_where_they_go_unless_motion_is_reduced(begin, motion):
    player = begin(motion=motion)
    player.page.evaluate(
        """window.flown = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            if (this.matches(".flight")) flown.push(this.firstChild.classList[0]);
            return animate.apply(this, how);
        }; 0"""
    )
    player.make("bazaar camel 2 with 2")
    # Flights start in a move's second frame.
    for _ in range(3):
        player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.page.evaluate("flown") == (["die", "i", "i"] if motion else [])
    expect(player.page.locator(".flight")).to_have_count(0)
