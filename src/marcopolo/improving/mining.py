"""Finds puzzles in bots' games. Each test costs more than the one before, and sees fewer positions."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple, get_args

from marcopolo.answers.puzzles import Theme
from marcopolo.bots import bot
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.study import Study
from marcopolo.coach.judging import VERDICTS, Loss
from marcopolo.coach.stretches import stretches
from marcopolo.game import COMPILED
from marcopolo.improving.collection import Collection, Mined
from marcopolo.improving.games import bots_game
from marcopolo.improving.levels import RUNGS
from marcopolo.improving.positions import as_seen, view_of
from marcopolo.improving.solving import AS_GOOD, main_action
from marcopolo.improving.themes import themes_of
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story.trials import Trial
from marcopolo.view import View
from marcopolo.workers import Workers

THEMES: tuple[Theme, ...] = get_args(Theme.__value__)
LEAD = VERDICTS["mistake"]  # every other main action is a mistake
_SURE_LEAD = 2.0  # after its margin of error
_LEAD_AT_SIGHT = 1.5
_RIVALS = 3  # the other main actions that the answer is measured against
_FEWEST_ACTIONS = 3
_LONGEST = 9  # moves
_TRIES = 5  # of each bot but the master, since they slip at random
# The most that may be of one theme, and of each difficulty. What is rare fills the rest.
_THEME_SHARE, _DIFFICULTY_SHARES = 0.18, {1: 0.15, 2: 0.25, 3: 0.35, 4: 0.35, 5: 0.35}
# And with one answer, or a quarter would be camels and a black die. These two have many forms.
_ACTION_SHARE, _VARIED = 0.13, ("travel", "contracts")
_TABLES = (2, 2, 2, 2, 3, 3, 3, 4)  # numbers of players
_PLAYERS = ("explorer", "navigator")
_AHEAD = 4  # games


class Search(NamedTuple):
    """A game to search, and what is still wanted: the rarest theme first."""

    seed: int
    themes: Sequence[Theme] = THEMES
    difficulties: Sequence[int] = tuple(_DIFFICULTY_SHARES)
    worn_actions: Sequence[str | None] = ()


def mine(collection: Collection, size: int, workers: Workers) -> Iterator[None]:
    """Adds to the collection until it has that size, and yields after each game."""
    if not COMPILED:
        raise ValueError("puzzles need the coach's look-ahead, which needs the compiled engine")

    def wanted(number: int) -> Search:
        themes = Counter(puzzle.theme for puzzle in collection.puzzles)
        difficulties = Counter(puzzle.difficulty for puzzle in collection.puzzles)
        actions = Counter(main_action(puzzle.best) for puzzle in collection.puzzles)
        return Search(
            collection.seed * 1_000_000 + number,
            [
                theme
                for theme in sorted(THEMES, key=themes.__getitem__)
                if themes[theme] < _THEME_SHARE * size
            ],
            [each for each, share in _DIFFICULTY_SHARES.items() if difficulties[each] < ceil(share * size)],
            [each for each in actions if each not in _VARIED and actions[each] >= _ACTION_SHARE * size],
        )

    found = workers.map(puzzle_in, map(wanted, count(collection.games)), ahead=_AHEAD)
    while len(collection.puzzles) < size:
        puzzle, still = next(found), wanted(collection.games)
        if puzzle and puzzle.theme in still.themes and puzzle.difficulty in still.difficulties:
            collection.puzzles.append(puzzle)
        collection.games += 1
        yield


def puzzle_in(search: Search) -> Mined | None:
    """Only one, so that no board comes twice: of the theme that is wanted most."""
    chance = random.Random(search.seed)
    record = bots_game(chance.choices(_PLAYERS, k=chance.choice(_TABLES)), search.seed)
    starts = [stretch.steps[0].before for stretch in stretches(record) if stretch.kind == "turn"]
    promising = []
    for game in chance.sample(starts, len(starts)):
        is_wanted = "last_round" in search.themes if game.round == ROUNDS else search.themes != ["last_round"]
        loss = _screened(Study(game.view(game.seat))) if is_wanted else None
        if loss and main_action(loss.better.moves) not in search.worn_actions:
            fitting = themes_of(loss)
            promising += [(theme, game) for theme in search.themes if theme in fitting][:1]
    promising.sort(key=lambda found: search.themes.index(found[0]))
    puzzles = (_puzzle(as_seen(game), theme, search.difficulties) for theme, game in promising)
    return next(filter(None, puzzles), None)


def _screened(study: Study) -> Loss | None:
    ideas = _best_of_each_action(study.found)
    if len(ideas) < _FEWEST_ACTIONS or ideas[0].at_sight.value - ideas[1].at_sight.value < _LEAD_AT_SIGHT:
        return None
    return _runner_up(study, study.ranking()[0])


def _best_of_each_action(turns: Sequence[Candidate]) -> list[Candidate]:
    best: dict[str | None, Candidate] = {}
    for turn in turns:
        best.setdefault(main_action(turn.moves), turn)
    return list(best.values())


def _runner_up(study: Study, best: Candidate) -> Loss | None:
    """What the nearest turn with another main action loses, if each of them is surely a mistake."""
    action = main_action(best.moves)
    if not action or len(best.moves) > _LONGEST:
        return None
    losses = []
    others = [turn for turn in _best_of_each_action(study.ranking()) if main_action(turn.moves) != action]
    for other in others[:_RIVALS]:
        lead = study.lead(best, other)
        if lead.points <= LEAD or lead.points - lead.margin < _SURE_LEAD:
            return None
        losses.append(Loss(study, other, best, lead))
    return min(losses, key=lambda loss: loss.lead.points, default=None)


def _puzzle(record: str, theme: Theme, difficulties: Sequence[int]) -> Mined | None:
    """Measured as a player's attempt will be, and then once more."""
    study = Study(view_of(record))
    loss = _runner_up(study, study.ranking()[0])
    if not loss or (difficulty := _difficulty(study, loss.better)) not in difficulties:
        return None
    best = [str(move) for move in loss.better.moves]
    lead = confirmed_lead(study.view, best)
    return Mined(theme=theme, difficulty=difficulty, lead=lead, best=best, record=record) if lead else None


def confirmed_lead(view: View, best: Sequence[str]) -> float | None:
    """With other dice than those that picked the turn."""
    study = Study(view, seed=1)
    loss = _runner_up(study, study.given(best))
    return round(loss.lead.points, 1) if loss else None


def _difficulty(study: Study, best: Candidate) -> int:
    """The rung above the strongest bot that fails more often than not, so 6 if the master does."""

    def solves(name: str, seed: int) -> bool:
        player, trial = bot(name, seed=seed), Trial(study.view)
        while not trial.is_choice_over:
            trial = trial.then([player.choose(trial.view)])
        if main_action(trial.moves) != main_action(best.moves):
            return False
        return study.lead(best, study.given(trial.moves)).points <= AS_GOOD

    for rung in range(len(RUNGS), 0, -1):
        tries = _TRIES if rung < len(RUNGS) else 1
        if 2 * sum(solves(RUNGS[rung - 1], seed) for seed in range(tries)) < tries:
            return rung + 1
    return 1
