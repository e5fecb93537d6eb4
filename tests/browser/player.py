"""Somebody at the playing screen, who makes any move of the notation by clicking the thing itself."""

import re

from playwright.sync_api import expect

from marcopolo import Game
from tests.hosting import eventually

# The tab of a phone that shows each kind of target.
TABS = {"space": "actions", "level": "actions", "place": "map", "offer": "contracts", "held": "contracts"}
CONFIRMED = ("end", "stop", "choose", "keep", "step", "trade", "relocate")
READY = '.session[data-moves="{}"] .table:not([data-asks="wait"], [data-busy])'


def next_deed(game, choose):
    """The moves that the page commits together: one, or a whole journey or set of trades."""
    game = game.copy()
    moves = []
    while True:
        moves.append(str(choose(game)))
        game.play(moves[-1])
        view = game.view(game.seat)
        asked = view.pending[0].kind if view.pending and not game.dice_to_roll else None
        if asked not in ("paid_journey", "trade", "posts") and not (asked == "free_journey" and view.journey):
            return moves


class Player:
    """Sits at a table made from `record`, and follows it with a game of their own."""

    def __init__(self, page, table, record, touch=False):
        self.page = page
        self.touch = touch
        self.record = record
        self.url = f"{page.evaluate('location.origin')}/api/tables/{table}"
        self.tokens = {str(seat): token for seat, token in enumerate(self.claim(), 1) if token}
        self.start = len(Game.from_record(record, auto_roll=False).history())
        self.seat = next(iter(self.tokens))
        self.kept = {}
        self.steps, self.known = [], {}
        self.looking = lambda: None
        self.wait()

    def claim(self):
        """A token for each seat that the browser's key holds."""
        answer = self.page.request.post(f"{self.url}/claim", data={}, headers={"Marcopolo-Player": "1"})
        return answer.json()["tokens"]

    def wait(self, beyond=-1):
        """Until the game has gone beyond so many moves, and asks somebody at this screen or is over."""

        def asked():
            bearer = {"Authorization": f"Bearer {self.tokens[self.seat]}"}
            update = self.page.request.get(f"{self.url}/steps", params=self.known, headers=bearer).json()
            table = update["table"]
            self.steps[update["keep"] :] = update["steps"]
            self.known = {"since": table["version"]}
            waits = table["over"] or (
                str(table["seat"]) in self.tokens and table["position"]["phase"] != "roll"
            )
            return waits and table["moves"] > beyond

        eventually(asked, "the player's turn")
        self.game = Game.from_record(self.record, auto_roll=False)
        for step in self.steps[self.start :]:
            self.game.play(self.kept[step["seat"]] if step["move"] == "keep" else step["move"])
        if not self.game.is_over:
            self.seat = str(self.game.seat)
            self.page.wait_for_selector(READY.format(len(self.steps)))

    def make(self, *moves, looking=lambda: None):
        """Makes a deed's moves by clicks, and checks that the server got exactly those.

        `looking` is called before each click.
        """
        self.looking = looking
        before = len(self.game.history())
        self.prepare(*moves)
        # A mouse plays by its last click, unless that was in a proposal or on a counter.
        if self.needs_confirming(moves):
            self.press("confirm")
        if moves == ("end",) and self.page.locator(".says.urgent").count():
            self.press("confirm")
        self.wait(beyond=before)
        made = [move for _, move in self.game.history()[before : before + len(moves)]]
        assert made == list(moves)

    def needs_confirming(self, moves):
        verb = moves[0].split()[0]
        pending = self.game.view(self.game.seat).pending
        if len(moves) > 1 or verb in CONFIRMED:
            return True
        return self.touch or (verb == "take" and pending[0].kind == "compensation")

    def prepare(self, *moves):
        """All the clicks of a deed but the gold button's."""
        for number, move in enumerate(moves):
            verb, *words = move.split()
            if " with " in move:
                self.place(move)
            elif verb == "step":
                self.click(f"place:{words[1]}")
                self.settle()
                way = ",".join(step for step in moves[: number + 1] if step.startswith("step"))
                self.tap_if_shown(f'[data-way="{way}"][aria-pressed="false"]')
            elif verb == "trade":
                self.settle()
                counter = self.page.locator(f'[data-counter="{move}"]')
                if int(counter.locator("output").inner_text()) < moves[: number + 1].count(move):
                    self.tap(counter.locator('[data-do="more"]'))
            elif verb == "stop" and number + 1 < len(moves):
                self.press("confirm")
            elif verb not in ("stop", "end"):
                self.answer(move, verb, words)

    def place(self, move):
        action, dice = move.split(" with ")
        verb, *words = action.split()
        target = f"level:{words[0]}:{words[1]}" if verb == "bazaar" else f"space:{action.split()[-1]}"
        self.pick_dice(dice.split())
        self.click(target)
        if self.me.character == "raschid" and verb not in ("bazaar", "coins", "purse"):
            self.choose_if_asked(move)

    def answer(self, move, verb, words):
        view = self.game.view(self.game.seat)
        if verb == "keep":
            self.kept[self.game.seat] = move
            self.tap_if_shown('.goal-back[data-do="peek"]')
            for goal in words:
                self.click(f"goal:{goal}")
        elif verb in ("reroll", "adjust"):
            self.pick_dice(words[:1])
            self.click(f"bonus:{verb}")
            self.choose_if_asked(move)
        elif verb == "take" and view.pending[0].kind == "compensation":
            camels = re.search(r"(\d+) camel", move)
            for _ in range(int(camels[1]) if camels else 0):
                self.tap(self.page.locator('[data-counter="camel"] [data-do="more"]'))
        else:
            kinds = {
                "choose": "choose",
                "complete": "held",
                "discard": "held",
                "pick": "offer",
                "relocate": "place",
            }
            other = "bonus:buy_black" if verb == "buy" else f"move:{move}"
            self.click(f"{kinds[verb]}:{words[0]}" if verb in kinds else other)

    @property
    def me(self):
        return self.game.view(None).players[self.game.seat - 1]

    def pick_dice(self, dice):
        hand = list(self.me.dice)
        for die in dice:
            place = hand.index(die if die in hand else f"{die[:-1]}?")
            hand[place] = None
            self.click(f"die:{place}")

    def choose_if_asked(self, move):
        self.settle()
        self.tap_if_shown(f'[data-target="move:{move}"]')

    def click(self, target):
        kind = target.split(":")[0]
        thing = self.page.locator(f'[data-target="{target}"]')
        if self.touch and (kind == "bonus" or target == "space:purse"):
            self.press("bonus")
        elif self.touch and kind in TABS:
            self.settle()
            if not thing.count():
                tab = "contracts" if target == "space:contracts" else TABS[kind]
                self.tap(self.page.locator(f'[data-tab="{tab}"]'))
        self.tap(thing)

    def press(self, button):
        self.tap(self.page.locator(f'[data-do="{button}"]'))

    def tap(self, thing):
        self.looking()
        (thing.tap if self.touch else thing.click)()

    def tap_if_shown(self, selector):
        if self.page.locator(selector).count():
            self.tap(self.page.locator(selector))

    def settle(self):
        """Until the server has answered every click so far."""
        expect(self.page.locator(".table[data-busy]")).to_have_count(0)


def join(page, sit, game, touch=False, people=None, **options):
    """Goes on with a game, in the seat to move or those of `people`. Bots have the others."""
    seats = ["human" if seat + 1 in (people or [game.seat]) else "random" for seat in range(game.players)]
    return Player(page, sit(page, record=game.record(), seats=seats, **options), game.record(), touch)


def target(player, name):
    return player.page.locator(f'[data-target="{name}"]')


def prompt(player):
    return player.page.locator('[data-area="prompt"]')


def moves_after(player, action):
    """The moves that the game has gained once `action` has had its effect."""
    before = len(player.game.history())
    action()
    player.wait(beyond=before)
    return [move for _, move in player.game.history()[before:]]


def assert_shows_move(player, number):
    expect(player.page.locator(".session")).to_have_attribute("data-moves", str(number))
