"""Finds puzzles in bots' games. Most positions fail at sight, and only the rest cost a look ahead."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby, islice
from typing import NamedTuple, get_args

from marcopolo.answers.puzzles import Theme
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Lead, Search
from marcopolo.coach.judging import VERDICTS, Loss
from marcopolo.game import COMPILED, Game
from marcopolo.improving.collection import Collection, Mined
from marcopolo.improving.games import turn_starts
from marcopolo.improving.positions import as_seen, view_of
from marcopolo.improving.solving import main_action
from marcopolo.improving.temptation import WeakerBots
from marcopolo.improving.themes import themes_of
from marcopolo.rules.data import FEES
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story.trials import Trial
from marcopolo.workers import Workers

THEMES: tuple[Theme, ...] = get_args(Theme.__value__)
LEAD = VERDICTS["mistake"]  # over the tempting turn
OPEN = (0.25, 0.9)  # the chance of winning after the answer

# At sight, in points.
_STANDINGS = (-9.0, 5.0)  # the player's expected score after the answer, against the best rival's
_DECIDED = 14.0  # the leader's lead at the start of a round
_ALONE = 2.0  # the answer's lead over every other main action
_NEAR, _MOST_NEAR = 3.5, 4  # more turns so near the best are dear to rank, and often change places
_TEMPTING_LOSSES = (5.0, 18.0)  # nobody is tempted by more

_SURE_LEAD = 1.0  # after its margin of error
_LONGEST = 10  # moves
_HARDER_FROM = (10, 12, 13, 18)  # misses of the weaker bots, for difficulties 2 to 5
# The most that may be of one theme, and have one answer: else a third would be camels and a black die.
_THEME_SHARE, _ACTION_SHARE, _VARIED = 0.3, 0.2, ("travel", "contracts")
_TABLES = (2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4)  # numbers of players
_AHEAD = 4  # games


class Dig(NamedTuple):
    """A game to search, and what is still wanted: the rarest theme first."""

    seed: int
    themes: Sequence[Theme] = THEMES
    worn_actions: Sequence[str | None] = ()


def mine(collection: Collection, size: int, workers: Workers) -> Iterator[None]:
    """Adds to the collection until it has that size, and yields after each game."""
    if not COMPILED:
        raise ValueError("puzzles need the coach's look-ahead, which needs the compiled engine")

    def wanted(number: int) -> Dig:
        themes = Counter(puzzle.theme for puzzle in collection.puzzles)
        actions = Counter(main_action(puzzle.best) for puzzle in collection.puzzles)
        rarest = sorted(THEMES, key=themes.__getitem__)
        return Dig(
            collection.seed * 1_000_000 + number,
            [theme for theme in rarest if themes[theme] < _THEME_SHARE * size],
            [each for each in actions if each not in _VARIED and actions[each] >= _ACTION_SHARE * size],
        )

    found = workers.map(puzzles_in, map(wanted, count(collection.games)), ahead=_AHEAD)
    while (room := size - len(collection.puzzles)) > 0:
        collection.puzzles += next(found)[:room]
        collection.games += 1
        yield


def puzzles_in(dig: Dig) -> list[Mined]:
    """At most one in each round, since one chance often stays open for several turns."""
    chance = random.Random(dig.seed)
    players = chance.choice(_TABLES)
    game = Game(players, seed=dig.seed, fee=FEES[dig.seed % 2], goal_choice=True)
    starts, weaker = turn_starts(game, ["navigator"] * players, dig.seed), WeakerBots(dig.seed)
    puzzles: list[Mined] = []
    for number, its_turns in groupby(starts, key=lambda start: start.round):
        turns = list(its_turns)
        if _is_decided(turns[0]):
            break
        if number < ROUNDS or "last_round" in dig.themes:
            found = (_puzzle(turn, dig, weaker) for turn in chance.sample(turns, len(turns)))
            puzzles += islice(filter(None, found), 1)
    return puzzles


def _expected(game: Game) -> dict[int, float]:
    return {seat: Search(game.view(seat)).at_sight() for seat in range(1, game.players + 1)}


def _is_decided(game: Game) -> bool:
    first, second, *_ = sorted(_expected(game).values(), reverse=True)
    return first - second > _DECIDED


def _looks_open(game: Game, best: Candidate) -> bool:
    rivals = (score for seat, score in _expected(game).items() if seat != game.seat)
    return _STANDINGS[0] <= best.at_sight.score - max(rivals) <= _STANDINGS[1]


def _puzzle(game: Game, dig: Dig, weaker: WeakerBots) -> Mined | None:
    search = Search(game.view(game.seat))
    best, other = search.found[0], _runner_up(search)
    action = main_action(best.moves)
    if not action or action in dig.worn_actions or len(best.moves) > _LONGEST:
        return None
    if sum(best.at_sight.value - turn.at_sight.value < _NEAR for turn in search.found) > _MOST_NEAR:
        return None
    if not other or best.at_sight.value - other.at_sight.value < _ALONE or not _looks_open(game, best):
        return None
    temptation = weaker.temptation(search, *_TEMPTING_LOSSES)
    if not temptation:
        return None
    seen, tempting = best.at_sight, temptation.turn.at_sight
    at_sight = Lead(seen.value - tempting.value, 0.0, seen.score - tempting.score)
    fitting = themes_of(Loss(search, temptation.turn, best, at_sight))
    theme = next((each for each in dig.themes if each in fitting), None)
    if not theme:
        return None
    record = as_seen(game)
    loss = _confirmed(Search(view_of(record)), _texts(temptation.turn), action)
    if not loss:
        return None
    return Mined(
        theme=theme,
        difficulty=1 + bisect_right(_HARDER_FROM, temptation.misses),
        lead=round(loss.lead.points, 1),
        best=_texts(loss.better),
        tempting=_texts(loss.played),
        record=record,
    )


def _runner_up(search: Search) -> Candidate | None:
    """The best turn at sight that has another main action than the best, or none yet."""
    action = main_action(search.found[0].moves)
    return next((turn for turn in search.found if main_action(turn.moves) != action), None)


def _confirmed(search: Search, tempting: Sequence[str], action: str) -> Loss | None:
    """Measured as a player's attempt will be, with other dice than those that picked the answer."""
    best, played = search.ranking()[0], search.given(tempting)
    if main_action(best.moves) != action or len(best.moves) > _LONGEST:
        return None
    if not all(_is_one_choice(search, turn) for turn in (best, played)):
        return None
    lead = search.lead(best, played)
    is_mistake = lead.is_clear and round(lead.points, 1) > LEAD and lead.points - lead.margin >= _SURE_LEAD
    if not is_mistake or not OPEN[0] <= lead.chances[0] <= OPEN[1]:
        return None
    # A turn that rolls first is no rival, since a puzzle does not take it.
    other = next((turn for turn in search.ranking() if main_action(turn.moves) not in (action, None)), played)
    return Loss(search, played, best, lead) if search.lead(best, other).points > 0 else None


def _is_one_choice(search: Search, turn: Candidate) -> bool:
    """The search goes on past the draw of a contract that is known, where a player's choice ends."""
    trial = Trial(search.view).then(turn.moves)
    return trial.moves == _texts(turn) and trial.is_choice_over


def _texts(turn: Candidate) -> list[str]:
    return [str(move) for move in turn.moves]
