"""Goals stay secret where several people share a screen."""

import re

import pytest
from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE
from tests.browser.player import join, prompt
from tests.browser.scenes import crowded_game, deal

# All that is drawn or told, less what goes with time: fading gains, clocks, and the link to a tooltip.
SCREEN = """() => {
    const copy = document.querySelector(".session").cloneNode(true);
    for (const passing of copy.querySelectorAll(".passing, [role=timer]")) passing.remove();
    copy.querySelector('[aria-describedby="tooltip"]')?.removeAttribute("aria-describedby");
    return document.title + copy.outerHTML;
}"""


def with_other_goals(game):
    """Its twin: the same game, with the goal cards passed one seat along."""
    record = game.record()
    hands = re.findall(r"^goals \d (.*)$", record, re.MULTILINE)
    passed = iter(hands[1:] + hands[:1])
    twin = re.sub(r"^(goals \d) .*$", lambda line: f"{line[1]} {next(passed)}", record, flags=re.MULTILINE)
    assert twin != record
    return Game.from_record(twin, auto_roll=False)


@pytest.mark.parametrize("size", [DESKTOP, pytest.param(PHONE, marks=pytest.mark.soak)])
def test_twin_games_look_the_same_while_goals_lie_face_down(visit, sit, size):
    game = crowded_game("4 travel with b1 b2")
    touch = size == PHONE
    page = visit(size, touch=touch)
    plan = {"moves": ["end"], "events": [], "behind": 0, "chance": None}
    seen = []
    for twin in (game, with_other_goals(game)):
        # The coach's advice differs between the two, and thinking it out is slow.
        advice = {"plans": [{**plan, "score": 50 + len(seen)}]}
        page.route("**/hint", lambda route, _, advice=advice: route.fulfill(json=advice))
        player = join(page, sit, twin, touch, people=[1, 2, 3, 4], hints=True)
        screens = []

        def look(player=player, screens=screens):
            player.settle()
            screens.append(page.evaluate(SCREEN))

        player.looking = look
        player.press("hint")
        expect(page.locator('[data-area="hint"]')).to_contain_text("would give them away")
        player.press("close-hint")
        for tab in page.locator("[data-tab]").all():
            player.tap(tab)
        player.prepare("travel with b1 b2", "step beijing xian")
        expect(prompt(player)).to_contain_text("Which post moves")
        look()
        seen.append(screens)
    for one, other in zip(*seen, strict=True):
        assert one.split("><") == other.split("><")
    player.press("hint")
    player.press("reveal")
    expect(page.locator('[data-area="hint"]')).to_contain_text("Expected final score: 51")


def test_goals_lie_down_at_the_end_of_the_turn_though_a_bot_plays_next(begin):
    rolls = [f"{seat} roll 2 3 4 5 6" for seat in (1, 2, 3)]
    player = begin(
        "1 coins with 2", characters="carpini berke polos", rolls=rolls, people=[1, 3], speed="slow"
    )
    player.page.clock.install(time=0)
    player.press("peek")
    expect(player.page.locator(".goalcard")).to_have_count(2)
    player.page.clock.pause_at(3600)
    player.press("confirm")
    expect(player.page.locator(".table")).to_have_attribute("data-asks", "wait")
    expect(player.page.locator(".mat.s1")).to_be_visible()
    expect(player.page.locator(".goalcard, .place-name.goal")).to_have_count(0)


def test_the_last_goals_kept_start_the_game_and_end_no_round(visit, sit):
    game = Game.from_record(deal("berke carpini", goal_choice=True), auto_roll=False)
    player = join(visit(blank=True), sit, game, people=[1, 2])
    player.make(str(player.game.legal_moves()[0]))
    player.prepare(str(player.game.legal_moves()[0]))
    expect(prompt(player)).to_contain_text("Starts the game: no undo")
    player.press("peek")
    expect(prompt(player)).not_to_contain_text("places, up to")
