"""A puzzle's record is the decision as the player saw it, and nothing more."""

import random
import re

import pytest

from marcopolo import story
from marcopolo.improving.positions import as_seen, view_of
from tests.server.clients import positions
from tests.server.test_secrets import secrets_from, twin_of

PHASES = ("choose", "keep", "turn")


@pytest.mark.parametrize(
    ("players", "options"), [(3, {"characters": "draft", "goal_choice": True}), (2, {}), (4, {"fee": "bank"})]
)
def test_it_shows_the_same_position_and_twin_games_give_the_same_record(players, options):
    games = [game for game in positions(players, 3, **options) if game.view(None).phase in PHASES]
    for game in [*games[: 2 * players], *random.Random(1).sample(games, 20)]:
        record, view = as_seen(game), game.view(game.seat)
        assert record == as_seen(twin_of(game, game.seat)[0])
        goals, contracts = secrets_from(game.seat, game)
        assert not {*goals, *contracts} & set(re.findall(r"\b[CG]\d+\b", record))
        seen = view_of(record)
        assert seen.legal_moves() == view.legal_moves()
        assert story.position(seen) == story.position(view)
