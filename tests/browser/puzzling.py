"""Somebody at a puzzle, who makes moves by clicks as `Player` does at a table."""

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.player import Player, next_deed

PLAYING = '.puzzle[data-stage="playing"][data-moves="{}"] .table:not([data-busy])'


class Puzzler(Player):
    def __init__(self, page, touch=False, id=None):
        self.page, self.touch, self.kept, self.looking = page, touch, {}, lambda: None
        self.wait_for(0)
        self.id = id or page.url.rpartition("/")[2]
        address = f"{page.evaluate('location.origin')}/api/puzzles/{self.id}"
        self.puzzle = page.request.get(address, headers={"Marcopolo-Player": "1"}).json()
        self.game = Game.from_record(self.puzzle["record"], seed=0, auto_roll=False)
        self.made = 0

    def play(self, moves):
        """Those that the page makes unasked, having no choice, are left to it."""
        moves = list(moves)
        while moves:
            if not self.game.view(self.game.seat).pending or len(self.game.legal_moves()) > 1:
                self.wait_for(self.made)
                rest = iter(moves)
                deed = tuple(next_deed(self.game, lambda _, rest=rest: next(rest)))
                self.prepare(*deed)
                if self.needs_confirming(deed):
                    self.press("confirm")
            else:
                deed = (moves[0],)
            for move in deed:
                self.game.play(move)
            self.made += len(deed)
            del moves[: len(deed)]
        self.insist()

    def wait_for(self, moves):
        self.page.wait_for_selector(PLAYING.format(moves))

    def insist(self):
        """If the page warns of a contract that could be completed."""
        self.settle()
        self.tap_if_shown('.puzzle[data-stage="playing"]:has(.says.urgent) [data-do="confirm"]')

    def expect_verdict(self, verdict):
        expect(self.page.locator(".puzzle-verdict")).to_have_attribute("data-verdict", verdict)
