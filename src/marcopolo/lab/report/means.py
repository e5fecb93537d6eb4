"""Every mean that the report shows, gathered from result files in constant memory."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from marcopolo.lab.intervals import Mean
from marcopolo.lab.results import Row, read_games
from marcopolo.move import find
from marcopolo.move_kinds import kind_of, main_action
from marcopolo.rules.data import BAZAAR_ROWS, PLACES

# The columns that add up to a player's total.
SOURCES = {
    "track_contracts": "Contracts",
    "contracts": "Most contracts",
    "track_cards": "City cards",
    "track_towns": "Town income",
    "track_posts": "Last posts",
    "goals": "Goals",
    "beijing": "Beijing",
    "goods": "Goods",
    "coins": "Coins",
}
OPENINGS = ("travel", "contracts", "khan", "coins", *(f"bazaar {row}" for row in BAZAAR_ROWS), "card")
FIRST_POSTS = (*PLACES, "")


def opening(row: Row) -> str:
    if not (move := find(row.first_move)):
        return ""
    return "card" if kind_of(move) == "card" else main_action(move) or ""


class BalanceTally:
    """`means` goes by (measure, whom it is about...). An "edge" is a win counted in fair shares."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files = files
        self.games: Counter[tuple[int, str]] = Counter()  # by player count and fee rule
        self.forfeits = 0
        self.bots: set[str] = set()
        self.options: set[str] = set()
        self.means: defaultdict[tuple[Hashable, ...], Mean] = defaultdict(Mean)
        self._usual: defaultdict[tuple[int, str, str], Mean] = defaultdict(Mean)
        for game in self._read():
            self._survey(game)
        for game in self._read():
            if not any(row.fault for row in game):
                self._add_cards(game)
                for row in game:
                    self._add_player(row)

    def _read(self) -> Iterator[list[Row]]:
        # Runs with one seed share their deals, so a deal's games must arrive together from all files.
        return heapq.merge(*map(read_games, self._files), key=lambda game: (game[0].seed, game[0].deal))

    def _survey(self, game: Sequence[Row]) -> None:
        if any(row.fault for row in game):
            self.forfeits += 1
            return
        first = game[0]
        self.games[first.players, first.fee] += 1
        self.options.add(f"characters {first.characters}")
        self.options.update(["goal choice"] * first.goal_choice, ["random incomes"] * first.random_incomes)
        for row in game:
            self.bots.add(row.bot)
            self._usual[row.players, row.fee, row.bot].add(row.total, row.deal)

    def _add(self, row: Row, value: float, *key: Hashable) -> None:
        self.means[key].add(value, (row.seed, row.deal))

    def _add_player(self, row: Row) -> None:
        table, edge = (row.players, row.fee), row.win * row.players
        for who in (row.character, row.seat):
            self._add(row, row.win, "win", who, *table)
            self._add(row, row.total, "score", who, *table)
        self._add(row, edge, "edge", row.character)
        self._add(row, row.total, "score")
        self._add(row, row.total, "score", *table)
        self._add(row, row.completed, "completed", *table)
        self._add(row, row.posts, "posts", *table)
        self._add(row, len(row.cards_used.split()), "card uses", *table)
        for source in SOURCES:
            for whose in ("everybody", row.character, *["winners"] * bool(row.win)):
                self._add(row, getattr(row, source), source, whose)
        for name, choice, choices in (
            ("opening", opening(row), OPENINGS),
            ("post", row.first_post, FIRST_POSTS),
        ):
            self._add(row, edge, f"{name} edge", choice)
            for option in choices:
                self._add(row, option == choice, f"{name} share", option)
        for card in set(row.cards_used.split()):
            self._add(row, edge, "card edge", card)

    def _add_cards(self, game: Sequence[Row]) -> None:
        uses = Counter(card for row in game for card in row.cards_used.split())
        above = sum(row.total - self._usual[row.players, row.fee, row.bot].value for row in game) / len(game)
        for card in game[0].cards_dealt.split():
            self._add(game[0], uses[card], "uses", card)
            self._add(game[0], above, "card points", card)
