"""A live table: the log, others' turns, the round's income, and a server that goes away."""

import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE
from tests.browser.games import end_turn, open_menu, opening, press
from tests.browser.scenes import asked, legal, scene

TWO_PEOPLE = ["human", "human"]


def two_people(page, record):
    """The page takes seat 1. Returns a function that plays seat 2's moves from outside."""
    origin = page.evaluate("location.origin")
    table = page.request.post(f"{origin}/api/tables", data={"seats": TWO_PEOPLE, "record": record}).json()
    page.goto(f"{origin}/#/table/{table['id']}/seat/{table['tokens'][0]}")
    expect(page.locator(".table")).to_be_visible()
    url = f"{origin}/api/tables/{table['id']}"

    def play(*moves):
        data = {"moves": moves, "version": page.request.get(url).json()["version"]}
        headers = {"Authorization": f"Bearer {table['tokens'][1]}"}
        answer = page.request.post(f"{url}/moves", data=data, headers=headers)
        assert answer.ok, answer.text()

    return play


def test_the_log_and_the_screen_reader_tell_what_happened_since_the_last_turn(visit):
    page = visit(language="fr")
    play = two_people(page, opening("1 bazaar camel 2 with 2", "1 end"))
    expect(page).not_to_have_title(re.compile("À vous"))
    play("bazaar camel 3 with 3", "purse with 2", "end")

    expect(page.get_by_role("log")).to_have_text(
        "Jaune va au Bazar (dé 3) (frais 3 pièces à Bleu) : 3 chameaux ; "
        "puise dans la bourse (dé 2) : 3 pièces."
    )
    expect(page).to_have_title(re.compile("À vous de jouer"))
    expect(page.locator(".log-scroll p")).to_have_text([re.compile("^Jaune va au Bazar")])
    page.get_by_role("button", name="Journal").click()
    journal = page.get_by_role("dialog")
    expect(journal.locator("h3")).to_have_text(["Manche 1"])
    expect(journal.locator(".log-turn")).to_contain_text(["Bleu va au Bazar", "Jaune va au Bazar"])


def test_anothers_turn_shows_a_step_at_a_time_and_can_be_skipped(visit):
    page = visit(speed="slow")
    page.clock.install(time=0)
    play = two_people(page, opening("1 bazaar camel 2 with 2", "1 end"))
    page.clock.pause_at(3600)
    session = page.locator(".session")
    play("purse with 2", "purse with 3", "purse with 4", "bazaar pepper 5 with 5", "end")
    page.get_by_role("button", name="Skip").wait_for()
    for shown in ("5", "6"):
        page.clock.run_for(1000)
        expect(session).to_have_attribute("data-moves", shown)
        expect(page.locator(".table")).to_have_attribute("data-asks", "wait")
    page.get_by_role("button", name="Skip").click()
    expect(session).to_have_attribute("data-moves", "9")
    expect(page.locator(".table")).to_have_attribute("data-asks", "action")


def test_anothers_trades_show_as_one_step_that_adds_up(visit):
    def trading(view):
        return view.to_move == 2 and asked("trade")(view) and view.pending[0].left > 2

    game = scene("berke carpini", trading)
    trade = legal(game.view(2), "trade")[0]
    page = visit(speed="slow")
    page.clock.install(time=0)
    play = two_people(page, game.record())
    page.clock.pause_at(3600)
    play(trade, trade, "stop")
    page.get_by_role("button", name="Skip").wait_for()
    page.clock.run_for(1000)
    expect(page.locator(".session")).to_have_attribute("data-moves", str(len(game.history()) + 3))


def test_anothers_journey_is_told_with_its_whole_cost(visit):
    page = visit()
    play = two_people(page, opening("1 bazaar camel 2 with 2", "1 end"))
    play("travel with 2 3", "step venezia oasis1", "step oasis1 moscow")
    expect(page.locator(".prompt .latest")).to_contain_text(re.compile(r"reaches Moscow for\s7"))


def test_on_a_phone_the_income_gives_way_to_a_move(visit):
    page = visit(PHONE, touch=True)
    two_people(page, opening())
    expect(page.locator(".log-income")).to_be_visible()
    press(page, "die:0")
    expect(page.locator(".log-income")).to_be_hidden()


def test_a_round_opens_with_its_income_and_an_undone_move_leaves_the_log(visit):
    page = visit()
    two_people(page, opening())
    income = page.locator(".log-income")
    expect(income.locator("li").last.get_by_role("img")).to_have_accessible_name("3 coins")
    press(page, "die:0", "space:purse")
    expect(page.locator(".log-scroll")).to_contain_text("uses the purse")
    expect(income).to_have_count(0)
    page.locator("[data-do=undo]").click()
    expect(page.locator(".log-scroll")).not_to_contain_text("uses the purse")


def test_the_page_says_when_it_is_offline_and_catches_up_by_itself(visit, start_server):
    own = start_server()
    page = visit(url=own.url, refusals=True)
    play = two_people(page, opening("1 bazaar camel 2 with 2"))
    own.kill()
    expect(page.get_by_text("Offline.")).to_be_visible()
    end_turn(page)
    expect(page.locator(".toast")).to_contain_text("The server does not answer")

    own.start()
    expect(page.get_by_text("Offline.")).to_have_count(0)
    end_turn(page)
    expect(page.locator(".table")).to_have_attribute("data-asks", "wait")
    page.context.set_offline(True)
    expect(page.get_by_text("Offline.")).to_be_visible()
    play("bazaar pepper 3 with 3", "end")
    page.context.set_offline(False)
    expect(page.locator(".log-scroll")).to_contain_text("Yellow goes to the Bazaar")


def test_a_chime_and_a_notification_call_the_player_who_asked_for_them(visit):
    page = visit()
    # A headless browser has no speaker, no notifications and always the focus: listen at the door.
    page.add_init_script(
        """window.calls = [];
        document.hasFocus = () => false;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { calls.push("tone"); start.call(this, when); };
        window.Notification = class {
            static permission = "granted";
            static requestPermission = async () => "granted";
            constructor(title) { calls.push(title); document.body.dataset.notified = title; }
            close() {}
        };"""
    )
    page.reload()
    play = two_people(page, opening("1 bazaar camel 2 with 2", "1 end"))
    menu = open_menu(page)
    menu.get_by_role("checkbox", name="Chime").check()
    menu.get_by_role("checkbox", name="Notify").check()
    page.evaluate("calls.length = 0")
    play("bazaar pepper 3 with 3", "end")
    expect(page.locator("body")).to_have_attribute("data-notified", "Your turn")
    assert page.evaluate("calls") == ["tone", "tone", "Your turn"]


def test_at_a_shared_screen_the_mat_follows_the_turn_and_goals_stay_hidden(visit, sit):
    page = visit()
    sit(page, seats=TWO_PEOPLE, names=["Ada", "Ben"], record=opening("1 bazaar camel 2 with 2"))
    goals = page.locator("[data-area=goals]")
    expect(page.locator(".mat")).to_contain_text("Ada")
    expect(goals.locator(".goalcard")).to_have_count(0)
    goals.get_by_role("button").first.click()
    expect(goals.locator(".goalcard")).to_have_count(2)
    end_turn(page)
    expect(page.locator(".mat")).to_contain_text("Ben")
    expect(goals.locator(".goalcard")).to_have_count(0)
