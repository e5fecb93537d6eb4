"""Following a game that is played on cardboard, with a phone in one hand."""

from math import dist
from statistics import median

import pytest
from playwright.sync_api import expect

from marcopolo import Game, editing
from marcopolo.move_kinds import main_action, parts_of
from marcopolo.story.turns import turns_in
from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import HOSTILE_NAME
from tests.browser.player import CONFIRMED, Player, next_deed
from tests.browser.test_analysis import button, file_of, saved
from tests.browser.test_editor import pick, picks_of
from tests.server.test_corrections import as_seen, bot_game, is_legal, with_a_wrong_die, with_a_wrong_take


class Recorder(Player):
    """Enters a printed game by taps, and counts them."""

    def __init__(self, page, header):
        self.page, self.touch, self.header = page, True, header
        self.game = Game.from_record(header, auto_roll=False)
        self.taps = {}  # by the number of moves made before
        self.last_tap = (0, 0)

    def count(self):
        made = len(self.game.history())
        self.taps[made] = self.taps.get(made, 0) + 1

    def tap(self, thing, counts=True):
        """Two quick taps at one spot would be a double tap, which the page takes for one."""
        spot = thing.evaluate("""(it) => {
            it.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = it.getBoundingClientRect();
            return it.dataset.face ? null : [x + width / 2, y + height / 2];
        }""")
        if spot and (not self.last_tap or dist(spot, self.last_tap) < 100):
            self.page.wait_for_timeout(400)
        self.last_tap = spot
        if counts:
            self.count()
        thing.tap()

    @property
    def shown(self):
        return int(self.page.locator(".session").get_attribute("data-moves"))

    def go_to(self, moves):
        self.game = Game.from_record(self.header, auto_roll=False)
        for move in moves:
            self.game.play(move)

    def enter(self, moves, named=lambda cards: cards):
        """From where the page stands to the end of these moves. `named` may get the cards wrong."""
        while (made := len(self.game.history())) < len(moves):
            known = editing.turned_up(self.game)
            self.deed(moves)
            for move in moves[made : self.shown]:
                self.game.play(move)
            self.name(named({f: card for f, card in editing.turned_up(self.game).items() if f not in known}))

    def deed(self, moves):
        made = len(self.game.history())
        if self.game.dice_to_roll:
            for die in parts_of(moves[made]).dice:
                self.tap(self.page.locator(f'[data-face="{die[-1]}"]'))
        else:
            deed = next_deed(self.game, lambda game: moves[len(game.history())])
            self.page.wait_for_selector('.table:not([data-asks="wait"], [data-busy])')
            self.prepare(*deed)
            pending = self.game.view(None).pending
            if deed[1:] or deed[0].split()[0] in CONFIRMED or (pending and pending[0].kind == "compensation"):
                is_warned = deed == ["end"] and self.page.locator(".says.urgent").count()
                for _ in range(2 if is_warned else 1):
                    self.settle()
                    self.press("confirm")
        self.page.wait_for_selector(f'.session:not([data-moves="{made}"])')

    def name(self, cards):
        for card in cards.values():
            self.tap(self.page.locator(f'[data-contract="{card}"]'), counts=False)
        dialog = self.page.get_by_role("dialog")
        expect(dialog, f"after move {len(self.game.history())}, which turned up {cards}").to_have_count(0)

    def find(self, number):
        """Opens the turn of that move in the list of corrections."""
        button(self.page, "Correct").last.tap()
        turns = self.page.locator("[data-turn]")
        firsts = turns.evaluate_all("all => all.map((it) => Number(it.dataset.turn))")
        self.page.locator(f'[data-turn="{max(first for first in firsts if first <= number)}"]').tap()

    def correct(self, right, at):
        self.find(at + 1)
        self.page.locator(f'[data-move="{at + 1}"]').tap()
        self.go_to(right[:at])
        self.deed(right)


def two_that_can_be_mixed_up(setup, moves):
    """Neighbours in the second round's row, by their fields."""
    for at in range(5):
        first, row, *later = setup["piles"]
        swapped = [*row[:at], row[at + 1], row[at], *row[at + 2 :]]
        if is_legal(editing.record_of(setup | {"piles": [first, swapped, *later]}), moves):
            return f"piles.1.{at}", f"piles.1.{at + 1}"
    raise AssertionError("every place of the row matters")


def ordinary_turns(recorder, history):
    """The taps of each turn that is a main action, what that asks, and its end."""
    for _, start, stop, is_over, _ in turns_in(history):
        kinds = {parts_of(move).kind for _, move in history[start + 1 : stop - 1]}
        if (
            is_over
            and main_action(history[start][1])
            and kinds <= {"take", "pick", "discard", "step", "stop", "trade"}
        ):
            yield sum(recorder.taps.get(made, 0) for made in range(start, stop))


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
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Analyse").tap()
    page.get_by_role("link", name="Record a game").tap()
    page.get_by_label("4 players").check()
    page.locator("[data-do=fill]").tap()
    pick(page, *picks_of(setup))
    button(page, "Start recording").tap()
    page.get_by_role("button", name="Fees go to the bank").tap()

    recorder = Recorder(page, header)
    expect(page.get_by_role("dialog")).to_contain_text("Drawn by")
    assert_accessible(page)
    recorder.name(editing.turned_up(recorder.game))
    expect(page.locator("[data-face]")).to_have_count(6)
    assert_accessible(page)
    recorder.enter(slipped[:-1], mixed_up)
    taps = list(ordinary_turns(recorder, original.history()[:-1]))
    print(f"{len(taps)} ordinary turns, taps: {sorted(taps)}")
    assert median(taps) <= 4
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
    recorder.deed(right)
    assert recorder.shown == len(right) - 1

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
