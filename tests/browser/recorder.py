"""Somebody who enters a printed game on a phone, with as few taps as the page allows, and counts them."""

from collections import Counter

from marcopolo import Game, editing, story
from marcopolo.move_kinds import parts_of
from tests.browser.player import TABS, next_deed
from tests.hosting import PATIENCE_S

# A whole game takes a thousand taps, and Playwright's own checks cost each of them several frames and a dozen
# calls. This makes the same checks in one call. The tap itself is the browser's.
FINDING = """(patience) => {
    let taps = 0, clicks = 0, wake = () => {};
    const everything = { childList: true, subtree: true, attributes: true };
    new MutationObserver(() => wake()).observe(document, everything);
    addEventListener("pointerup", () => taps++, true);
    addEventListener("click", (event) => { clicks += event.detail > 0; wake(); }, true);
    const isIdle = () => clicks >= taps && !document.querySelector(".table[data-busy]");
    window.until = async (look, what) => {
        for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
            const found = isIdle() && look();
            if (found) return found;
            await new Promise((resume) => setTimeout((wake = resume), 250));
            await new Promise((resume) => setTimeout(resume));  // for the page to draw what has changed
        }
        throw new Error(`${what} never came: ${document.querySelector("[open], .prompt")?.innerText}`);
    };
    window.spotOf = (selector) => {
        const thing = document.querySelector(selector);
        if (!thing || thing.disabled) return null;
        for (const block of [null, "center"]) {
            if (block) thing.scrollIntoView({ block, inline: block, behavior: "instant" });
            const { x, y, width, height } = thing.getBoundingClientRect();
            const spot = [x + width / 2, y + height / 2];
            if (thing.contains(document.elementFromPoint(...spot))) return spot;
        }
    };
}"""
READY = '.table:not([data-asks="wait"])'
GOLD = '[data-do="confirm"]'


class Recorder:
    def __init__(self, page, header):
        self.page, self.header = page, header
        self.taps = Counter()  # by the number of moves made before
        self.go_to([])
        page.add_init_script(f"({FINDING})({PATIENCE_S * 1000})")
        page.evaluate(FINDING, PATIENCE_S * 1000)

    def go_to(self, moves):
        self.game = Game.from_record(self.header, auto_roll=False)
        for move in moves:
            self.game.play(move)

    @property
    def made(self):
        return len(self.game.history())

    def wait(self, selector):
        """Returns the number of the move on show."""
        found = self.page.evaluate(
            """(selector) => until(() => document.querySelector(selector), selector)
                .then(() => document.querySelector(".session").dataset.moves)""",
            selector,
        )
        return int(found)

    def has(self, selector):
        return self.page.evaluate(
            "(it) => until(() => true).then(() => !!document.querySelector(it))", selector
        )

    def tap(self, selector, counts=True):
        self.page.touchscreen.tap(*self.page.evaluate("(it) => until(() => spotOf(it), it)", selector))
        self.taps[self.made] += counts

    def enter(self, moves, named=lambda cards: cards):
        """From where the page stands to the end of these moves. `named` may get the cards wrong."""
        while self.made < len(moves):
            known = editing.turned_up(self.game)
            for move in moves[self.made : self.deed(moves)]:
                self.game.play(move)
            self.name(named({f: card for f, card in editing.turned_up(self.game).items() if f not in known}))

    def name(self, cards):
        for card in cards.values():
            self.tap(f'[data-contract="{card}"]', counts=False)
        if cards:
            self.wait(".session:not(:has([open]))")

    def deed(self, moves):
        """Makes the next of the moves, and those that go with it. Returns the number of the move on show."""
        made = self.made
        if self.game.dice_to_roll:
            for die in parts_of(moves[made]).dice:
                self.tap(f'.session[data-moves="{made}"] [data-face="{die[-1]}"]')
        else:
            self.wait(READY)
            deed = next_deed(self.game, lambda game: moves[len(game.history())])
            self._make(deed, moves[made + len(deed) :])
        return self.wait(f'.session:not([data-moves="{made}"])')

    def _make(self, deed, later):
        verb, names, dice = parts_of(deed[0])
        travels = any(move.startswith("step") for move in deed)
        trades = [move for move in deed if move.startswith("trade")]
        if verb == "bazaar":
            self.place(dice, ":".join(["level", *deed[0].split()[1:3]]), is_first=True)
        elif verb == "contracts":
            self.place(dice, f"offer:{parts_of(later[0]).names[0]}")
        elif verb == "travel":
            self.place(dice)
        elif verb in ("coins", "khan", "card", "purse"):
            self.place(dice, f"space:{names[0] if verb == 'card' else verb}")
        elif verb in ("reroll", "adjust"):
            self.place(dice[:1], f"bonus:{verb}")
        elif verb == "buy_black":
            self._target("bonus:buy_black")
        elif verb in ("complete", "discard", "pick"):
            self._target(f"{'offer' if verb == 'pick' else 'held'}:{names[0]}")
        elif self._is_compensated:
            for _ in range(int(deed[0].split()[-2]) if "camel" in deed[0] else 0):
                self.tap('[data-counter="camel"] [data-do="more"]')
        elif verb in ("take", "income"):
            self._target(f"move:{deed[0]}")
        if travels:
            self._travel(deed)
        for trade in set(trades):
            counter = f'[data-counter="{trade}"]'
            self.wait(counter)
            for _ in range(int(self.page.inner_text(f"{counter} output")), trades.count(trade)):
                self.tap(f'{counter} [data-do="more"]')
        if travels or trades or verb in ("stop", "end") or self._is_compensated:
            goes_on = verb != "end" and later[:1] != ["end"]
            self.tap('[data-do="part"]' if goes_on and self.has('[data-do="part"]') else GOLD)

    @property
    def _is_compensated(self):
        return any(task.kind == "compensation" for task in self.game.view(None).pending[:1])

    def place(self, dice, target=None, is_first=False):
        """The page takes the dice by itself once there is no choice of them."""
        if is_first:
            self._target(target)
        hand = list(self.game.view(None).players[self.game.seat - 1].dice)
        for die in dice:
            if is_first and not self.has(f'.session[data-moves="{self.made}"]'):
                return
            place = hand.index(die)
            hand[place] = None
            self._target(f"die:{place}")
        if target and not is_first:
            self._target(target)

    def _travel(self, deed):
        """By the journey's end if the page offers that way there, or else place by place."""
        steps = [move for move in deed if move.startswith("step")]
        view = self.game.view(self.game.seat)
        routes = story.preview(view, deed[: deed.index(steps[0])])["options"]["routes"]
        first = len(steps) if any(route["moves"] == steps for route in routes) else 1
        for count in range(first, len(steps) + 1):
            place, way = steps[count - 1].split()[-1], ",".join(steps[:count])
            if count == first:
                self.tap(f'[data-trip="{place}"]')
            else:
                self._target(f"place:{place}")
            if self.has(other := f'[data-way="{way}"][aria-pressed="false"]'):
                self.tap(other)

    def _target(self, target):
        kind, thing = target.split(":")[0], f'[data-target="{target}"]'
        if kind == "bonus" or target == "space:purse":
            self.tap('[data-do="bonus"]')
        elif kind in TABS and not self.has(thing):
            self.tap(f'[data-tab="{TABS[kind]}"]')
        self.tap(thing)

    def find(self, number):
        """Opens the turn of that move in the list of corrections."""
        self.tap(".analysis-correct", counts=False)
        self.wait("[data-turn]")
        firsts = self.page.locator("[data-turn]").evaluate_all(
            "all => all.map((it) => Number(it.dataset.turn))"
        )
        self.tap(f'[data-turn="{max(first for first in firsts if first <= number)}"]', counts=False)

    def correct(self, right, at):
        self.find(at + 1)
        self.tap(f'[data-move="{at + 1}"]', counts=False)
        self.wait(f'.session[data-moves="{at}"]')
        self.go_to(right[:at])
        self.deed(right)
