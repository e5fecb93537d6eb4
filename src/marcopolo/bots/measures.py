"""Work for `marcopolo bench` to time, done without leaving compiled code."""

import sys

from marcopolo import _seeds
from marcopolo.bots import ladder
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.evaluation.judges import network_judge
from marcopolo.bots.search.lines import Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.record import dealing
from marcopolo.record.deal import shuffle_deal
from marcopolo.rules import chance, scoring, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import phases, sizes, tasks

_GAMES_A_DEAL = 10  # a playout starts from a copy, as in a search; dealing is Python's work
_SIGNATURE_MASK = 0xFFFFFFFFFF


def _dealt(players: int, generator: Generator) -> State:
    return dealing.first_position(shuffle_deal(players, generator.below))


def playouts(players: int, games: int, seed: int) -> tuple[int, int]:
    """Play games at random. Gives the decisions made, and a signature of every move and final score."""
    generator = Generator(_seeds.key_of(seed, _seeds.DEAL))
    legal = Moves()
    start = state = State(sizes.SEATS)
    decisions = signature = 0
    for game in range(games):
        if game % _GAMES_A_DEAL == 0:
            start = _dealt(players, generator)
        state.copy_from(start)
        dice = generator.bits()
        while state.phase != phases.OVER:
            if state.top() == tasks.ROLL:
                turns.roll(state, chance.faces(state, dice))
                continue
            turns.list_legal(state, legal)
            move = legal.move[generator.below(legal.count)]
            signature = (signature * 31 + move) & _SIGNATURE_MASK
            decisions += 1
            turns.play(state, move)
        for seat in range(state.seats):
            signature = (signature * 31 + scoring.total(state, seat)) & _SIGNATURE_MASK
    return decisions, signature


def _search_game(search: TurnSearch, seed: int, leaves: list[State] | None) -> None:
    generator = Generator(_seeds.key_of(seed, _seeds.DEAL))
    state = _dealt(sizes.SEATS, generator)
    dice = generator.bits()
    while state.phase != phases.OVER:
        if state.top() == tasks.ROLL:
            turns.roll(state, chance.faces(state, dice))
            continue
        search.run(state)
        if leaves is not None and state.round == 3 and search.found.count > len(leaves):
            leaves[:] = [search.reach(search.found.line(rank)).copy() for rank in range(search.found.count)]
        search.found.line(0).follow(state)


def searched_positions(games: int, seed: int) -> int:
    """Play games of four with the turn search of `master:0`. Gives the positions judged."""
    style = ladder.master_style(0)
    search = TurnSearch(network_judge(), Lines(1, 1), style.width, style.is_quick, style.budget)
    for game in range(games):
        _search_game(search, seed + game, None)
    return search.judged


_leaves: list[State] = []


def evaluations(count: int) -> int:
    """Encode and evaluate, again and again, where the best lines of one turn in round 3 end."""
    judge: Judge = network_judge()
    if not _leaves:
        _search_game(TurnSearch(judge, Lines(32, 32), 1, True, 300), 0, _leaves)
    judge.prepare(_leaves[0])
    for done in range(count):
        judge.estimate(_leaves[done % len(_leaves)])
    return count


def state_bytes() -> int:
    """What a copy of a four-player state allocates."""
    state = State(sizes.SEATS)
    parts: list[object] = [state, state.players, *state.players]
    if hasattr(state, "__dict__"):
        parts += [
            field
            for part in (state, *state.players)
            for field in vars(part).values()
            if isinstance(field, list)
        ]
        parts += [vars(part) for part in (state, *state.players)]
    return sum([sys.getsizeof(part) for part in parts])
