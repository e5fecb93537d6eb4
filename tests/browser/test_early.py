"""Choices that wait for nobody, answered on the page while others make theirs."""

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import PHONE, assert_accessible, assert_in_sight
from tests.browser.games import confirm, press
from tests.browser.test_clocks import sit_at
from tests.server.clients import Hosted


def test_goals_are_chosen_changed_and_kept_while_others_choose(visit, server):
    game = Game(3, seed=1, goal_choice=True, auto_roll=False)
    table, goals = Hosted.at(server, game, names=["Ada", "Bo", "Cy"]), game.view(3).goals
    page = visit(PHONE, "fr", touch=True, blank=True)
    sit_at(page, table, 3)
    card = page.locator(".session-early")
    expect(card).to_contain_text("Ada choisit")
    press(page, f"goal:{goals[0]}", f"goal:{goals[1]}")
    confirm(page)
    expect(card).to_contain_text("Votre réponse est gardée")
    page.reload()
    expect(card).to_contain_text("Votre réponse est gardée")
    assert_in_sight(page, ".session-early button")
    assert_accessible(page)

    card.get_by_role("button", name="Changer").tap()
    press(page, f"goal:{goals[2]}")
    table.play_on(1)
    expect(card).to_contain_text("Bo choisit")
    press(page, f"goal:{goals[3]}")
    confirm(page)
    expect(card).to_contain_text("Votre réponse est gardée")
    table.play_on(1)
    expect(page.locator(".round")).to_contain_text("1/5")
    assert set(table.log(3)[2][1].split()) == {"keep", *goals[2:]}


def test_a_low_roll_is_compensated_while_another_is(visit, server):
    header = Game(2, seed=1, characters=["berke", "carpini"], auto_roll=False).record()
    table = Hosted.new(server, record=f"{header}1 roll 1 1 2 2 3\n2 roll 1 2 2 3 4\n", names=["Ada", "Bo"])
    page = visit((1366, 650), blank=True)
    sit_at(page, table, 2)
    page.locator('[data-counter="camel"] [data-do="more"]').click()
    confirm(page)
    expect(page.locator(".session-early")).to_contain_text("2 coins and 1 camel")
    table.play_on(1)
    expect(page.locator(".session-early")).to_have_count(0)
    assert table.log()[-1] == (2, "take 2 coin 1 camel")
