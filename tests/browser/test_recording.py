"""Following a game that is played on cardboard, with a phone in one hand."""

from collections import Counter
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from marcopolo import Game, editing, story
from marcopolo.move_kinds import kind_of, main_action, parts_of
from marcopolo.story.turns import turns_in
from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import HOSTILE_NAME
from tests.browser.recorder import READY, Recorder
from tests.browser.test_analysis import button, file_of, saved
from tests.browser.test_editor import picks_of
from tests.server.test_corrections import as_seen, bot_game, is_legal, with_a_wrong_die, with_a_wrong_take

ANSWERS = {"take", "pick", "discard", "income", "trade"}


def two_that_can_be_mixed_up(setup, moves):
    """Neighbours in the second round's row, by their fields."""
    for at in range(5):
        first, row, *later = setup["piles"]
        swapped = [*row[:at], row[at + 1], row[at], *row[at + 2 :]]
        if is_legal(editing.record_of(setup | {"piles": [first, swapped, *later]}), moves):
            return f"piles.1.{at}", f"piles.1.{at + 1}"
    raise AssertionError("every place of the row matters")


def ordinary_turns(recorder, history):
    """Each turn that is a main action, what that asks, and its end: its kind, the taps allowed, those taken.

    That is four, with the Khan's good, the first contract or the first trade, and one for each further
    answer. A journey that earns a question or a card is confirmed before that comes.
    """
    game = Game.from_record(recorder.header, auto_roll=False)
    for _, start, stop, is_over, _ in turns_in(history):
        for _, move in history[len(game.history()) : start]:
            game.play(move)
        moves = [move for _, move in history[start:stop]]
        kind, *later = map(kind_of, moves)
        if is_over and main_action(moves[0]) and set(later) <= ANSWERS | {"step", "stop", "end"}:
            allowed = 4 + sum(each in ANSWERS for each in later)
            allowed -= kind in ("khan", "contracts") or "trade" in later
            if kind == "travel":
                journey = [*takewhile(lambda move: kind_of(move) in ("travel", "step", "stop"), moves)]
                events = story.preview(game.view(game.seat), journey)["events"]
                owed = {item for event in events for item in event.get("owed", ())}
                allowed += bool(owed) + ("move" in owed)
            yield kind, allowed, sum(recorder.taps[made] for made in range(start, stop))


@pytest.mark.parametrize(
    "is_whole", [False, pytest.param(True, marks=pytest.mark.soak)], ids=["a round", "whole"]
)
def test_a_game_with_three_slips_is_recorded_as_it_was_played(visit, server, is_whole):
    original = bot_game(5 if is_whole else 1)
    setup, right = editing.setup_of(original.record()), [move for _, move in original.history()]
    header = editing.record_of(setup)
    slipped, die_at, used_at = with_a_wrong_die(header, right)
    slipped, take_at = with_a_wrong_take(header, slipped)
    row = two_that_can_be_mixed_up(setup, slipped)

    def mixed_up(cards):
        return (
            cards | dict(zip(row, (cards[row[1]], cards[row[0]]), strict=True)) if row[0] in cards else cards
        )

    page = visit(PHONE, touch=True, coach=True)
    recorder, asked = Recorder(page, header), []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Analyse").tap()
    page.get_by_role("link", name="Record a game").tap()
    page.get_by_label("4 players").check()
    page.locator("[data-do=fill]").tap()
    for choice in picks_of(setup):
        recorder.tap(f'[data-choice="{choice}"]', counts=False)
    button(page, "Start recording").tap()
    page.get_by_role("button", name="Fees go to the bank").tap()

    expect(page.get_by_role("dialog")).to_contain_text("Drawn by")
    assert_accessible(page)
    recorder.name(editing.turned_up(recorder.game))
    expect(page.locator("[data-face]")).to_have_count(6)
    assert_accessible(page)
    recorder.enter(slipped[:-1], mixed_up)
    turns = sorted(ordinary_turns(recorder, original.history()[:-1]))
    for (kind, allowed, taps), count in Counter(turns).items():
        print(f"{count} x {kind}: {taps} taps, of {allowed} allowed")
    assert [recorder.taps[made] for made, move in enumerate(right[:-1]) if move.startswith("roll")] == [
        len(parts_of(move).dice) for move in right[:-1] if move.startswith("roll")
    ]

    recorder.correct(right, take_at)
    expect(page.locator("[data-note-kind=corrected]")).to_contain_text(
        f"All {len(right) - take_at - 2} later"
    )
    recorder.correct(right, die_at)
    expect(page.locator("[data-note-kind=waiting]")).to_contain_text(f"lacks a die for “{slipped[used_at]}”")
    assert_no_sideways_scroll(page)
    saved(page)
    page.reload()
    expect(page.locator("[data-note-kind=waiting]")).to_be_visible()
    recorder.go_to(right[:used_at])
    assert recorder.deed(right) == len(right) - 1

    laying = next(
        made for made in range(len(right)) if recorder.go_to(right[:made]) or recorder.game.round == 2
    )
    recorder.find(laying)
    page.locator(f'[data-cards="{laying}"]').tap()
    page.locator(f'[data-field="{row[0]}"]').tap()
    page.locator(f'[data-contract="{editing.turned_up(original)[row[0]]}"]').tap()
    page.get_by_role("dialog").get_by_role("button", name="Use these").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    recorder.go_to(right[:-1])
    recorder.enter(right)
    assert not any(url.endswith("/coach") for url in asked)

    if is_whole:
        button(page, "Scores").tap()
        expect(page.get_by_role("dialog", name="Provisional result")).to_be_visible()
        expect(page.locator(".final-winner")).to_have_count(0)
        page.keyboard.press("Escape")
    button(page, "Name the goals" if is_whole else "Players and goals").tap()
    for seat, goals in enumerate(setup["goals"], 1):
        page.locator(f'[data-seat="{seat}"] [data-do=goals]').tap()
        for goal in goals:
            page.locator(f'[data-goal="{goal}"]').tap()
    page.reload()
    button(page, "Name the goals" if is_whole else "Players and goals").tap()
    page.get_by_label("Name of Blue").fill(HOSTILE_NAME)
    page.locator('[data-seat="2"]').get_by_label("This was me").check()
    assert_accessible(page)
    button(page, "Done").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved(page)
    page.reload()

    text = file_of(page, 0)
    entered = Game.from_record(text, auto_roll=False)
    assert text.replace(f"name 1 {HOSTILE_NAME}\n", "") == as_seen(original) != text
    assert (entered.scores(), entered.winners()) == (original.scores(), original.winners())

    page.goto(f"{server.url}/#/copy")
    expect(page.get_by_label("Fees go to the bank")).to_be_checked()
    assert turns
    assert [(kind, taps) for kind, allowed, taps in turns if taps > allowed] == []


def test_a_half_made_journey_is_there_as_soon_as_the_board_is_after_a_reload(visit, server):
    game = bot_game(1)
    header, right = editing.record_of(editing.setup_of(game.record())), [move for _, move in game.history()]
    start = right.index("travel with 2 2")
    page = visit(PHONE, touch=True, blank=True)
    recorder = Recorder(page, header)
    recorder.go_to(right[:start])
    body = {"record": recorder.game.record(), "recording": True}
    made = page.request.post(
        f"{server.url}/api/analyses", data=body, headers={"Marcopolo-Player": "1"}
    ).json()
    page.goto(f"{server.url}/#/view/analyses/{made['id']}/{start}")
    recorder.wait(READY)
    recorder.place(["2", "2"])
    recorder.tap('[data-trip="moscow"]')
    recorder.wait('[data-do="part"]')

    page.add_init_script("""new MutationObserver(() => {
        const shown = document.querySelector('.table:not([data-resuming="true"]) .prompt');
        if (shown) window.firstShown ??= shown.textContent;
    }).observe(document, { childList: true, subtree: true, attributes: true })""")
    # A slow machine must not outlast the board's patience.
    page.add_init_script("{ const real = setTimeout; setTimeout = (it, ms) => ms === 3000 || real(it, ms); }")
    page.reload()
    recorder.wait('[data-do="part"]')
    assert "Moscow" in page.evaluate("firstShown")
    button(page, "Set off").tap()
    recorder.wait('[data-asks="end"]')
    assert [move for _, move in Game.from_record(file_of(page, 0)).history()] == right[: start + 3]
