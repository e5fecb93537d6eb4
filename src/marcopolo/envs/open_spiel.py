"""Importing this registers the OpenSpiel game `python_marco_polo`. See docs/programmers/environments.md."""

import random
from collections.abc import Callable
from typing import Any

from marcopolo import MOVES, Game
from marcopolo._extras import needs_extra
from marcopolo.envs import _rewards
from marcopolo.envs._chance import FACES, OUTCOMES, ChanceDealer, ChanceGame

_NO_WHEEL = ". That leaves OpenSpiel out where it has no wheel: there, pip install open_spiel builds it"

with needs_extra("envs", "The OpenSpiel game", _NO_WHEEL):
    import pyspiel

    from marcopolo.envs._observer import Observer

__all__: list[str] = []

_DEFAULTS: dict[str, Any] = {
    "players": 3,
    "characters": "random",  # or "first", "draft", or names with + between: a comma would end the parameter
    "fee": "opponent",
    "goal_choice": False,
    "random_incomes": False,
    "reward": "win",
}
# The rules name no limits; these are far beyond any game.
_LONGEST_GAME = 10_000
_SCORES = (-100.0, 1000.0)


def _game_type(reward: str) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="python_marco_polo",
        long_name="The Voyages of Marco Polo",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if reward == "win" else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


class _SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        options = _DEFAULTS | (parameters or {})
        self.reward = _rewards.check_reward(options.pop("reward"))
        if "+" in options["characters"]:
            options["characters"] = options["characters"].split("+")
        self.dealer = ChanceDealer(**options)
        lowest, highest = (-1.0, 1.0) if self.reward == "win" else _SCORES
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=len(OUTCOMES),
            num_players=options["players"],
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0 if self.reward == "win" else None,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(_game_type(self.reward), info, parameters or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return _SpielGame, (self.get_parameters(),)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def action_to_string(self, player: int, action: int) -> str:
        return _action_text(player, action)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> Observer:
        if isinstance(kind, dict):  # OpenSpiel passes the parameters alone when it names no kind
            kind, parameters = None, kind
        if parameters:
            raise ValueError(f"the observer takes no parameters, but got {parameters}")
        return Observer(kind or pyspiel.IIGObservationType(perfect_recall=False), self.num_players())


class _State(pyspiel.State):  # type: ignore[misc]
    """Players count from 0, as everywhere in OpenSpiel."""

    def __init__(self, game: _SpielGame) -> None:
        super().__init__(game)
        self._position = ChanceGame(game.dealer)

    @property
    def game(self) -> Game | None:
        """The game once it is dealt, secrets and all: for its record and scores, and for bots' views."""
        return self._position.game

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())

    def current_player(self) -> Any:
        game = self._position.game
        if game is None or game.dice_to_roll:
            return pyspiel.PlayerId.CHANCE
        seat = game.seat
        return pyspiel.PlayerId.TERMINAL if seat is None else seat - 1

    def is_terminal(self) -> bool:
        game = self._position.game
        return game is not None and game.is_over

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game is not None
        return sorted(map(int, self.game.legal_moves()))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._position.outcomes()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _apply_action(self, action: int) -> None:
        self._position.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return _action_text(player, action)

    def returns(self) -> list[float]:
        if self.game is None or not self.game.is_over:
            return [0.0] * int(self.num_players())
        return _rewards.earned(self.game, self.get_game().reward)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        history = [(step.player, step.action) for step in self.full_history()]
        return _replay(self.get_game(), self._position.redeal(player + 1, history, random.Random(sampler())))

    def __str__(self) -> str:
        """The game's record, once it is dealt."""
        position = self._position
        if position.game is None:
            return " ".join(["# dealing", *(OUTCOMES[number] for number in position.drawn)])
        rolling = " ".join(FACES[face] for face in position.faces)
        return position.game.record() + (f"# rolling {rolling}\n" if rolling else "")


def _action_text(player: int, action: int) -> str:
    if player != pyspiel.PlayerId.CHANCE:
        return str(MOVES[action])
    return f"{'die' if action < len(FACES) else 'deal'} {OUTCOMES[action]}"


def _replay(game: _SpielGame, actions: list[int]) -> _State:
    state = _State(game)
    for action in actions:
        state.apply_action(action)
    return state


pyspiel.register_game(_game_type("win"), _SpielGame)
