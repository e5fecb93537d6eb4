"""Journeys and trades being put together: what a second click means, and what a reload keeps."""

import re

from playwright.sync_api import expect

from tests.browser.player import join, moves_after, prompt, target
from tests.browser.scenes import asked, legal, mover, scene

FOURS = ("1 roll 4 4 4 5 6", "2 roll 2 3 4 5 6")


def alexandria_then_moscow(begin, character):
    player = begin(characters=f"{character} berke", rolls=FOURS, extra="20 coin")
    player.prepare("travel with 4 4")
    for place in ("alexandria", "moscow"):
        player.click(f"place:{place}")
        player.settle()
    return player, prompt(player).locator(".receipt")


def test_a_second_place_replaces_the_first_and_a_detour_is_asked_for_and_survives_a_reload(begin):
    player, receipt = alexandria_then_moscow(begin, "mercator")
    expect(receipt).to_contain_text(re.compile(r"Venice.*Moscow\s*2\ssteps 7"))
    prompt(player).get_by_role("button", name="Via Alexandria").click()
    detour = re.compile(r"Detour via Alexandria and Venice\s*4\ssteps 12")
    expect(receipt).to_contain_text(detour)
    player.page.reload()
    expect(receipt).to_contain_text(detour)
    expect(player.page.locator('[data-target^="die:"][aria-pressed]')).to_have_count(2)
    prompt(player).get_by_role("button", name="Direct").click()
    made = moves_after(player, lambda: player.press("confirm"))
    assert made == ["travel with 4 4", "step venezia oasis1", "step oasis1 moscow", "stop"]
    player.press("undo")
    expect(player.page.locator(".table")).to_have_attribute("data-asks", "action")
    expect(player.page.locator('[data-target^="die:"][aria-pressed]')).to_have_count(0)


def test_wilhelm_goes_on_for_the_post_on_his_way(begin):
    _, receipt = alexandria_then_moscow(begin, "wilhelm")
    expect(receipt).to_contain_text(re.compile(r"Detour via Alexandria and Venice\s*4\ssteps 12"))


def test_the_polos_send_their_other_figure(begin):
    _, receipt = alexandria_then_moscow(begin, "polos")
    expect(receipt).to_contain_text(re.compile(r"Venice.*Alexandria\s*Venice.*Moscow\s*3\ssteps 12"))


def test_trades_survive_a_reload(visit, sit):
    game = scene("berke carpini", lambda view: asked("trade")(view) and view.pending[0].left > 2)
    trade = legal(game.view(game.seat), "trade")[0]
    player = join(visit(blank=True), sit, game)
    player.prepare(trade, trade)
    count = player.page.locator(f'[data-counter="{trade}"] output')
    expect(count).to_have_text("2")
    player.settle()
    player.page.reload()
    expect(count).to_have_text("2")
    assert moves_after(player, lambda: player.press("confirm"))[:2] == [trade, trade]


def test_a_turn_can_be_restarted_during_free_steps(visit, sit):
    def completes_for_steps(view):
        for move in legal(view, "complete"):
            game = view.sample(0, auto_roll=False)
            game.play(move)
            if asked("free_journey")(game.view(view.to_move)):
                return move

    game = scene("berke carpini", completes_for_steps)
    player = join(visit(blank=True), sit, game)
    player.make(completes_for_steps(game.view(game.seat)))
    expect(player.page.locator(".table")).to_have_attribute("data-asks", "journey")
    player.press("restart")
    expect(player.page.locator(".table")).not_to_have_attribute("data-asks", "journey")


def test_the_sixth_contract_tells_its_bonus_and_the_discard_to_come(visit, sit):
    def can_reach(view):
        return len(mover(view).contracts) == 2 and len(view.offer) == 6 and legal(view, "contracts with 6")

    game = scene("berke carpini", can_reach)
    player = join(visit(blank=True), sit, game)
    player.pick_dice(["6"])
    target(player, f"offer:{game.view(None).offer[5]}").hover()
    receipt = prompt(player).locator(".receipt")
    expect(receipt).to_contain_text("You will discard one of yours")
    expect(receipt.get_by_role("img", name="2 camels")).to_be_visible()
    expect(player.page.get_by_role("tooltip")).to_contain_text(re.compile(r"2\scoins or 2\scamels.*discard"))


def test_the_log_credits_each_reward_of_a_journey_to_its_own_place(begin):
    player = begin(characters="wilhelm berke", rolls=FOURS, extra="20 coin")
    roads = ("venezia alexandria", "alexandria oasis4", "oasis4 adana")
    player.make("travel with 4 4", *(f"step {road}" for road in roads), "stop")
    told = player.page.locator(".log-box .log-turn").last.evaluate(
        """(passage) => {
            const copy = passage.cloneNode(true);
            for (const icon of copy.querySelectorAll("[role=img]")) icon.replaceWith(`[${icon.ariaLabel}]`);
            return copy.textContent.replace(/\\s/g, " ");
        }"""
    )
    assert "opens a post in Alexandria [2 gold]; opens a post in Aden [3 coins][1 camel]." in told
