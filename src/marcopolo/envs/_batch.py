"""The inner loop of the vector environment: `_single`'s step, straight on the kernel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from marcopolo import _seeds
from marcopolo.envs import _blocks, _encoder, _layout
from marcopolo.envs._dealer import Dealer
from marcopolo.envs._encoder import Pen
from marcopolo.game import Game
from marcopolo.move import MOVES
from marcopolo.rules import chance, turns
from marcopolo.rules.state import Moves, State, filled
from marcopolo.rules.terms import items, phases, sizes, tasks

_ACTIONS, _SIZE, _DICE, _BOT = len(MOVES), _layout.SIZE, _seeds.DICE, _seeds.BOT
_PARTS = tuple(Game(2, seed=0).scores()[0])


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
        self.seat = self.dice = self.steps = 0
        self.paid = 0.0
        self.is_done = True
        self.read_terms()

    def read_terms(self) -> None:
        """What the single environment pays. Reading it at each step would be slow."""
        self.pays_points, self.penalty = self.env.reward == "score", self.env.illegal_penalty

    def start(self, seed: int | None, record: str | bytes | None) -> None:
        env = self.env
        self.is_done = True  # until the agent has a decision
        env.set_up(seed, record)
        if record is not None:
            game: Game = env.game
            self.state = game._state.copy()
        else:
            self.state = self.dealer.deal(env.game_seed)
        self.dice = chance.mix(env.game_seed, _DICE)
        self.seat, self.paid = env.seat - 1, env.paid
        self.untold.clear()
        for seat, (opponent, bot_seed) in env.opponents_by_seat.items():
            self.bots[seat - 1] = None if opponent == "random" else env.bot_in(seat)
            self.keys[seat - 1], self.drawn[seat - 1] = chance.mix(bot_seed, _BOT), 0
        self._go_on()
        if self.is_over():
            env.refuse_start()
        self.steps, self.is_done = 0, False

    def act(self, action: int) -> bool:
        """False if the action was illegal, and another was played."""
        is_legal = 0 <= action < _ACTIONS and self.legal.holds(action)
        self._play(action if is_legal else self.legal.move[self.env.below(self.legal.count)])
        self.steps += 1
        self._go_on()
        return is_legal

    def pay(self) -> float:
        """What the agent has earned since it was last paid."""
        before = self.paid
        if self.is_over():
            self.paid = self.env.earned(self.position())
        elif self.pays_points:
            self.paid = self.state.player(self.seat).has[items.VP]
        return self.paid - before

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


def step(episodes: list[Episode], actions: NDArray[np.int64], most_steps: int) -> tuple[Any, ...]:
    """What a vector environment's step returns. An episode that was done starts again instead."""
    count = len(episodes)
    rewards = paid = np.zeros(count)
    flags = cells = np.zeros((4, count), np.bool_)
    finished = []
    played = 0
    for index in range(count):
        episode = episodes[index]
        if episode.is_done:
            episode.start(None, None)
            continue
        is_legal = episode.act(actions[index])
        paid[index] = episode.pay() - (0.0 if is_legal else episode.penalty)
        played += 1
        cells[0, index], cells[1, index] = True, not is_legal
        cells[2, index], cells[3, index] = episode.is_over(), episode.steps == most_steps
        episode.is_done = episode.is_over() or episode.steps == most_steps
        if episode.is_over():
            finished.append(index)
    observations, info = observe(episodes)
    if played:
        info["_illegal"], info["illegal"] = flags[0], flags[1]
    if finished:
        _add_results(info, episodes, finished, flags[2].copy())
    return observations, rewards, flags[2], flags[3], info


def observe(episodes: list[Episode]) -> tuple[NDArray[np.float32], dict[str, Any]]:
    """Each agent's observation, and its mask and seat as a vector environment's info."""
    count = len(episodes)
    block = _blocks.recycled(count * (4 * _SIZE + _ACTIONS))
    block.fill(0)
    observations = block[: 4 * _SIZE * count].view(np.float32).reshape(count, _SIZE)
    masks = cells = block[4 * _SIZE * count :].view(np.int8).reshape(count, _ACTIONS)
    seats = numbers = np.zeros(count, np.int64)
    everybody = told = np.empty(count, np.bool_)
    pen = Pen(observations.ravel())
    for index in range(count):
        episode = episodes[index]
        numbers[index], told[index] = episode.seat + 1, True
        pen.at = index * _SIZE
        _encoder.write(pen, episode.state, episode.seat)
        legal = episode.legal
        for at in range(legal.count):
            cells[index, legal.move[at]] = 1
    return observations, {"action_mask": masks, "_action_mask": everybody, "seat": seats, "_seat": everybody}


def _add_results(info: dict[str, Any], episodes: list[Episode], finished: list[int], ended: Any) -> None:
    """As Gymnasium's `_add_info` would, which takes as long as the rest of the game."""
    won, scores = np.zeros(len(episodes), np.bool_), {}
    table = cells = np.zeros((len(_PARTS), len(episodes)), np.int64)
    for index in finished:
        episode = episodes[index]
        result = episode.env.result(episode.position())
        won[index] = result["won"]
        for row in range(len(_PARTS)):
            cells[row, index] = result["score"][_PARTS[row]]
    for row in range(len(_PARTS)):
        scores[_PARTS[row]], scores["_" + _PARTS[row]] = table[row], ended
    info.update(score=scores, _score=ended, won=won, _won=ended)


def sample(masks: NDArray[np.uint8], generator: np.random.Generator) -> NDArray[np.int64]:
    """A legal action for each of the masks, laid end to end, or 0 where there is none."""
    flags, size = masks, len(masks)
    # Nearly all flags are 0, so they are passed over eight at a time.
    words = masks[: size - size % 8].view(np.uint64)
    legal = _blocks.recycled(2 * size).view(np.int16)
    counts = tally = np.zeros(size // _ACTIONS, np.int64)
    found = row = 0
    whole = size // 8
    for word in range((size + 7) // 8):
        if word < whole and words[word] == 0:
            continue
        for at in range(8 * word, min(8 * word + 8, size)):
            if flags[at]:
                while at >= (row + 1) * _ACTIONS:
                    row += 1
                legal[found] = at - row * _ACTIONS
                tally[row] += 1
                found += 1
    actions = chosen = generator.integers(np.maximum(counts, 1))
    found = 0
    for row in range(len(counts)):
        chosen[row] = legal[found + chosen[row]] if tally[row] else 0
        found += tally[row]
    return actions
