"""The inner loop of the vector environment: `_single`'s step, straight on the kernel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from marcopolo import _seeds
from marcopolo.envs import _encoder, _layout
from marcopolo.envs._dealer import Dealer
from marcopolo.envs._encoder import Pen
from marcopolo.game import Game
from marcopolo.move import MOVES
from marcopolo.rules import chance, turns
from marcopolo.rules.state import Moves, State, filled
from marcopolo.rules.terms import items, phases, sizes, tasks

_ACTIONS, _SIZE, _DICE, _BOT = len(MOVES), _layout.SIZE, _seeds.DICE, _seeds.BOT


class Episode:
    """Plays what a single environment has set up. That one's `Game` stays behind until `catch_up`."""

    def __init__(self, env: Any, dealer: Dealer) -> None:
        self.env = env
        self.dealer = dealer
        self.state: State = self.dealer.blank
        self.legal = Moves()
        self.keys = filled(0, 4)
        self.drawn = filled(0, 4)
        self.bots: list[Any] = [None] * sizes.SEATS  # None for `random`, which is played here
        self.untold: list[int] = []
        self.seat = self.dice = 0
        self.paid = 0.0

    def start(self, is_resumed: bool) -> None:
        env = self.env
        if is_resumed:
            game: Game = env.game
            self.state = game._state.copy()
        else:
            self.state = self.dealer.deal(env.game_seed)
        self.dice = chance.mix(env.game_seed, _DICE)
        self.seat, self.paid = env.seat - 1, env.paid
        self.untold.clear()
        for seat, (opponent, seed) in env.opponents_by_seat.items():
            self.bots[seat - 1] = None if opponent == "random" else env.bot_in(seat)
            self.keys[seat - 1], self.drawn[seat - 1] = chance.mix(seed, _BOT), 0
        self._go_on()

    def act(self, action: int) -> bool:
        """False if the action was illegal, and another was played."""
        is_legal = 0 <= action < _ACTIONS and self.legal.holds(action)
        self._play(action if is_legal else self.legal.move[self.env.below(self.legal.count)])
        self._go_on()
        return is_legal

    def catch_up(self) -> None:
        for move in self.untold:
            self.env.game.play(MOVES[move])
        self.untold.clear()

    def position(self) -> Game:
        """For its scores: it has no history, and shares its state."""
        game: Game = Game.__new__(Game)
        game._state = self.state
        return game

    def is_over(self) -> bool:
        return self.state.phase == phases.OVER

    def _play(self, move: int) -> None:
        self.untold.append(move)
        turns.play(self.state, move)

    def _go_on(self) -> None:
        """Until the agent decides."""
        state, legal = self.state, self.legal
        while True:
            while state.top() == tasks.ROLL:
                turns.roll(state, chance.faces(state, self.dice))
            turns.list_legal(state, legal)
            seat = state.seat
            if seat == self.seat or state.phase == phases.OVER:
                break
            if self.bots[seat] is None:
                self.drawn[seat] += 1
                self._play(legal.move[chance.mix(self.keys[seat], self.drawn[seat]) % legal.count])
            else:
                self._ask(seat)

    def _ask(self, seat: int) -> None:
        self.catch_up()
        game: Game = self.env.game
        game.play(self.bots[seat].choose(game.view(seat + 1)))
        self.state.copy_from(game._state)


def step(
    episodes: list[Episode], actions: NDArray[np.int64], plays: NDArray[np.bool_], pays_points: bool
) -> tuple[Any, ...]:
    """Points gained, and whether each action was illegal and each game ended."""
    count = len(episodes)
    results = np.zeros(count), np.zeros(count, np.bool_), np.zeros(count, np.bool_)
    points, illegal, ended = results
    for index in range(count):
        episode = episodes[index]
        if not plays[index] or episode.is_over():
            continue
        illegal[index] = not episode.act(actions[index])
        ended[index] = episode.is_over()
        if pays_points and not ended[index]:
            track = episode.state.player(episode.seat).has[items.VP]
            points[index] = track - episode.paid
            episode.paid = track
    return results


def observe(episodes: list[Episode]) -> tuple[Any, ...]:
    """Each agent's observation, mask and seat."""
    count = len(episodes)
    observations = np.zeros((count, _SIZE), np.float32)
    results = observations, np.zeros((count, _ACTIONS), np.int8), np.zeros(count, np.int64)
    _, masks, seats = results
    pen = Pen(observations.reshape(-1))
    for index in range(count):
        episode = episodes[index]
        seats[index] = episode.seat + 1
        pen.at = index * _SIZE
        _encoder.write(pen, episode.state, episode.seat)
        legal = episode.legal
        for at in range(legal.count):
            masks[index, legal.move[at]] = 1
    return results
