"""Scenes for the rules' tests: a chosen deal and chosen rolls, played through the public interface."""

from collections.abc import Sequence
from itertools import pairwise

from marcopolo import Game

PLAIN = ("coin", "camel", "pepper", "silk", "gold", "vp")
RICH = "200 coin 200 camel 20 pepper 20 silk 20 gold"
# In these seats, their powers stay out of the way of most scenes.
QUIET = ("mercator", "wilhelm", "kubilai", "carpini")
HAND = "2 3 4 6 6"

INCOMES = {"ormuz": "I1", "adana": "I2", "anxi": "I3", "kochi": "I4", "kashgar": "I5", "xian": "I6"}
CITIES = ("alexandria", "moscow", "samarcanda", "karachi", "karakorum", "lan-zhou", "sumatra")


def ids(letter: str, count: int, first: Sequence[str] = (), without: Sequence[str] = ()) -> list[str]:
    """Components in the order of their numbers, after those that a scene wants first."""
    names = (f"{letter}{number}" for number in range(1, count + 1))
    return [*first, *(name for name in names if name not in first and name not in without)]


class Scene:
    """By default: three players, Alexandria's tile is 3 coins, the row C1 to C6, the special pile C31 to C38.

    `extra`, `hands` and `goals` go by seat; one text is for seat 1. With `hands=None` nobody has rolled yet.
    """

    def __init__(
        self,
        *characters: str,
        players: int = 3,
        fee: str = "opponent",
        draft: str = "",
        extra: str | Sequence[str] = (),
        hands: str | Sequence[str] | None = (),
        goals: str | Sequence[str] = (),
        starting: str = "",
        row: str = "",
        special: str = "",
        tiles: str = "",
        cards: str = "",
        incomes: dict[str, str] | None = None,
    ) -> None:
        cast = [*characters, *(name for name in QUIET if name not in characters)][:players]
        contracts = ids("C", 38, row.split(), without=special.split())
        top = [*special.split(), *contracts[30:]]
        city_cards = ids("K", 31, cards.split())
        city_cards[6] = ",".join(city_cards[6:9])
        goals = by_seat(goals)
        spare_goals = iter(ids("G", 18, without=" ".join(goals).split()))
        goals += [f"{next(spare_goals)} {next(spare_goals)}" for _ in range(players - len(goals))]
        header = [
            "marco-polo 1",
            f"players {players}",
            f"fee {fee}",
            f"draft {draft}" if draft else f"characters {' '.join(cast)}",
            "incomes " + " ".join(f"{town}={tile}" for town, tile in (INCOMES | (incomes or {})).items()),
            "tiles " + " ".join(map("{}={}".format, CITIES, ids("T", 10, tiles.split()))),
            "cards " + " ".join(map("{}={}".format, CITIES, city_cards)),
            *(f"pile {pile + 1} {' '.join(contracts[6 * pile : 6 * pile + 6])}" for pile in range(5)),
            f"special {' '.join(top)}",
            f"starting {' '.join(ids('S', 6, starting.split())[:players])}",
            *(f"goals {seat} {pair}" for seat, pair in enumerate(goals, 1)),
            *(f"extra {seat} {bag}" for seat, bag in enumerate(by_seat(extra), 1) if bag),
        ]
        self.game = Game.from_record("\n".join(header), auto_roll=False)
        if hands is not None:
            self.roll(*by_seat(hands))

    @property
    def view(self):
        return self.game.view(self.game.seat)

    @property
    def seat(self) -> int:
        return self.game.seat

    def player(self, seat: int = 1):
        return self.view.players[seat - 1]

    def legal(self, start: str = "") -> set[str]:
        return {text for text in map(str, self.game.legal_moves()) if text.startswith(start)}

    def play(self, *moves: str) -> "Scene":
        for move in moves:
            self.game.play(move)
        return self

    def holdings(self, seat: int) -> dict[str, int]:
        return {item: getattr(self.player(seat), item) for item in PLAIN}

    def gains(self, *moves: str) -> list[dict[str, int]]:
        """Play moves, and tell how each seat's plain items changed."""
        seats = range(1, self.game.players + 1)
        before = [self.holdings(seat) for seat in seats]
        self.play(*moves)
        return [change(before[seat - 1], self.holdings(seat)) for seat in seats]

    def gain(self, *moves: str) -> dict[str, int]:
        """The same, for the seat that makes the first of them."""
        seat = self.seat
        return self.gains(*moves)[seat - 1]

    @property
    def is_free(self) -> bool:
        """Is it somebody's turn, with nothing half done?"""
        return bool(self.legal("end") or self.legal("purse"))

    def roll(self, *hands: str) -> "Scene":
        """Make the rolls that open a round. Seats without a hand here get `HAND`."""
        while self.game.dice_to_roll:
            hand = hands[self.seat - 1] if self.seat <= len(hands) else ""
            self.play("roll " + (hand or HAND + " w5" * ("w" in self.game.dice_to_roll)))
        return self

    def answer(self) -> "Scene":
        """Give any answer to whatever is asked, up to the next roll or free moment."""
        while self.legal() and not self.is_free:
            self.play("stop" if self.legal("stop") else min(self.legal()))
        return self

    def idle(self) -> "Scene":
        """Go on by one turn, in which the player puts every die in the purse and so leaves the round."""
        self.answer().roll().answer()
        while self.legal("purse"):
            self.play(min(self.legal("purse")))
        return self.play("end")

    def next_turn(self, seat: int = 1) -> "Scene":
        """End this turn, and let the others idle until it is that seat's."""
        self.play("end")
        while self.seat != seat:
            self.idle()
        return self

    def close_round(self) -> "Scene":
        """Everybody idles until the next round begins, or the game ends."""
        current = self.game.round
        while self.game.round == current and not self.game.is_over:
            self.idle()
        return self

    def next_round(self, *hands: str, seat: int = 1) -> "Scene":
        """Go on to that seat's first turn of the next round."""
        self.close_round().answer().roll(*hands)
        while self.seat != seat:
            self.idle()
        return self

    def finish(self) -> list[dict[str, int]]:
        while not self.game.is_over:
            self.close_round()
        return self.game.scores()

    def travel(self, *paths: str) -> "Scene":
        """A whole paid journey with two sixes. Each path lists the places of one figure."""
        moves = [move for path in paths for move in steps(path)]
        self.play("travel with 6 6", *moves)
        return self.play("stop") if len(moves) < 6 and self.legal("step") else self


def by_seat(texts: str | Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def change(before: dict[str, int], after: dict[str, int]) -> dict[str, int]:
    return {item: after[item] - before[item] for item in PLAIN if after[item] != before[item]}


def steps(path: str) -> list[str]:
    return [f"step {start} {end}" for start, end in pairwise(path.split())]


def at_card(card: str, die: int = 6, **options) -> Scene:
    """Seat 1's second turn, with a post at this card, dice `die 6 6`, and as many coins as at the start."""
    scene = Scene(cards=card, hands=f"{die} 6 6 6 6", **options)
    return scene.travel("venezia alexandria").next_turn()


def at_card_with_towns(card: str, die: int = 6, **options) -> Scene:
    """The same for a rich Wilhelm, with posts in Adana (3 coins, 1 camel) and Kochi (3 points) too."""
    scene = Scene("wilhelm", cards=card, hands=f"{die} 6 6 6 6", extra=RICH, **options)
    return scene.travel("venezia alexandria oasis4 adana kochi").answer().next_turn()
