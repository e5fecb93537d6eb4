"""Two-player games of `navigator`, in which one seat may be kept from doing something."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from marcopolo.bots import Bot, bot
from marcopolo.bots.search.search import Search
from marcopolo.game import Game, play_noted
from marcopolo.move import Move
from marcopolo.rules.entries import Entry
from marcopolo.story.turns import ends_turn
from marcopolo.view_parts import PlayerView

_Kind = TypeVar("_Kind", bound=Entry)


class MadeTurn(NamedTuple):
    """Or a choice between turns, such as of goals."""

    before: Game
    moves: list[Move]
    journal: list[Entry]
    after: Game

    def own(self, kind: type[_Kind]) -> list[_Kind]:
        return [each for each in self.journal if isinstance(each, kind) and each[:1] == (self.before.seat,)]


Ban = Callable[[MadeTurn], bool]


class Performance(NamedTuple):
    """What one player did in one game."""

    turns: list[MadeTurn]
    rivals_turns: list[MadeTurn]
    mat: PlayerView  # at the end
    sheet: dict[str, int]
    is_winner: bool
    has_most_contracts: bool  # alone


class PlayedGame(NamedTuple):
    turns: list[MadeTurn]
    end: Game

    def lead_of(self, seat: int) -> int:
        totals = [sheet["total"] for sheet in self.end.scores()]
        return totals[seat - 1] - totals[2 - seat]

    def performances(self) -> Iterator[Performance]:
        mats, winners = self.end.view(None).players, self.end.winners()
        for mat, rival, sheet in zip(mats, reversed(mats), self.end.scores(), strict=True):
            own, theirs = ([it for it in self.turns if it.before.seat == each.seat] for each in (mat, rival))
            yield Performance(own, theirs, mat, sheet, mat.seat in winners, mat.completed > rival.completed)


def played(seed: int, seat: int = 1, ban: Ban | None = None) -> PlayedGame:
    """A seed has the same deal and opening dice with any ban, and its fee rule."""
    game = Game(2, seed=seed, fee=("opponent", "bank")[seed // 2 % 2], goal_choice=True)
    bots, turns = [bot("navigator", seed=2 * seed + at) for at in range(2)], []
    while game.seat:
        turn = _turn_of(bots[game.seat - 1], game)
        if ban and game.seat == seat and ban(turn):
            turn = _best_without(ban, game) or turn
        turns.append(turn)
        game = turn.after
    return PlayedGame(turns, game)


def _turn_of(player: Bot, before: Game) -> MadeTurn:
    turn = MadeTurn(before, [], [], before.copy())
    while True:
        view = turn.after.view(before.seat)
        turn.moves.append(player.choose(view))
        turn.journal.extend(play_noted(turn.after, turn.moves[-1]))
        if view.phase != "turn" or ends_turn(turn.moves[-1]):
            return turn


def _best_without(ban: Ban, before: Game) -> MadeTurn | None:
    """The best at sight, up to its first roll or draw. None if all that can be done is banned."""
    search = Search(before.view(before.seat))

    def allowed(lines: Iterable[Iterable[Move]]) -> MadeTurn | None:
        return next((turn for line in lines if not ban(turn := _made(before, line))), None)

    def by_first_move() -> list[tuple[Move, ...]]:
        closed = [search.given([move]) for move in before.legal_moves()]
        return [turn.moves for turn in sorted(closed, key=lambda turn: -turn.at_sight.value)]

    return allowed(turn.moves for turn in search.found) or allowed(by_first_move())


def _made(before: Game, moves: Iterable[Move]) -> MadeTurn:
    turn = MadeTurn(before, list(moves), [], before.copy())
    for move in turn.moves:
        turn.journal.extend(play_noted(turn.after, move))
    return turn
