"""Two games that differ only in what a seat may not see give it the same answer on every route."""

import json
import random
import re

import pytest

import marcopolo
from marcopolo.game import deal_of
from marcopolo.record.writing import write_record
from marcopolo.rules import data
from tests.server.clients import SQUANDERED, Hosted, at_the_gates, before_a_draw, http, legal, ok, positions
from tests.server.databases import everything_in

# What the other routes answer does not come from any table.
OF_NO_TABLE = {
    "alerts/key",
    "alerts/subscribe",
    "alerts/unsubscribe",
    "components",
    "friends",
    "friends/link",
    "friends/back",
    "health",
    "lessons",
    "player/wallet",
    "server",
    "recovery",
    "player",
    "player/link",
    "player/merge",
    "player/keys",
    "records/{id}/replay",
    "records/{id}/review",
}
ROUTES = {"moves", "undo", "preview", "hint", "steps", "poll", "record", "replay", "review"}
ROUTES |= {"invitation", "join", "handover", "rematch", "claim", "free", "reissue", "rejoin"}
ROUTES |= {"clock", "overdue", "early", "tutor", "take-back", "talk", "notes"}


def secrets_from(viewer: int | None, game: marcopolo.Game) -> tuple[list[str], list[str]]:
    """The goals and contracts that the viewer has not seen."""
    deal, view = deal_of(game), game.view(None)
    own = deal.goals[viewer - 1] if viewer and view.phase != "choose" else ()
    piles = deal.piles[max(view.round, 1) :]
    special = deal.special[len(deal.special) - view.special_unseen :]
    return [goal for goal in data.GOALS if goal not in own], [
        *special,
        *(name for pile in piles for name in pile),
    ]


def twin_of(game: marcopolo.Game, viewer: int | None):
    """The game with each secret swapped for another, and the function that swaps them in a text."""
    swaps = {}
    for unseen in secrets_from(viewer, game):
        swaps |= dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))

    def swapped(text: str) -> str:
        return re.sub(r"\b[CG]\d+\b", lambda found: swaps.get(found[0], found[0]), text)

    twin = marcopolo.Game.from_record(swapped(write_record(deal_of(game), game.history())))
    assert twin.record() != game.record()
    return twin, swapped


def quiet_move(game: marcopolo.Game, rng: random.Random) -> str | None:
    """One after which nothing is rolled, drawn or turned up."""
    before = game.view(None)
    for move in rng.sample(legal(game), len(legal(game))):
        trial = marcopolo.Game.from_record(f"{game.record()}{game.seat} {move}\n", auto_roll=False)
        after = trial.view(None)
        same = (after.phase, after.round, after.special_unseen) == (
            before.phase,
            before.round,
            before.special_unseen,
        )
        if same and not after.dice_to_roll:
            return move
    return None


def all_that_is_told(server, game, viewer, tries: list[str], move: str | None, hint: bool) -> list[str]:
    table = Hosted.at(server, game, hints=hint)
    told = []

    def hear(response):
        told.append(f"{response.status_code} {response.text}")

    with table.watch(*[viewer] * bool(viewer)) as page:
        told += [json.dumps(page.next()), json.dumps(page.next())]
        for route in ("", "steps", "record", "replay", "talk", "notes"):
            hear(table.get(route, viewer))
        for route in ("hint", "tutor", "review", "rematch", "invitation", "join", "claim", "rejoin"):
            hear(table.post(route, viewer))
        hear(table.post("handover", viewer, seat=game.seat, bot=None))
        hear(table.post("take-back", viewer, version=0))
        hear(table.post("early", viewer, moves=["take gold"] * 9))
        told.append(str(ok(table.get("clock", viewer)) | {"used": "differs by the moment"}))
        hear(table.post("poll", tokens=[table.token(viewer)] * bool(viewer)))
        for route in ("free", "reissue", "overdue"):
            hear(table.post(route, viewer, seat=game.seat))
        for tried in tries:
            hear(table.post("preview", viewer, moves=[tried]))
            hear(table.post("moves", viewer, moves=[tried, "discard C1", "choose berke"], version=0))
        told.append(
            json.dumps([{**each, "created": 0, "updated": 0} for each in table.summary(viewer or "")])
        )
        for route, body in (("moves", {"move": move}), ("undo", {})) if move else ():
            response = table.post(route, game.seat, version=page.table["version"], **body)
            if viewer == game.seat:
                hear(response)
            if response.is_success:
                told.append(json.dumps(page.update(response.json()["version"])))
                hear(table.get("steps", viewer, since=0))
        page.socket.send("nonsense")
        told.append(json.dumps(page.until(lambda message: message["type"] == "error")))
    hear(table.leave(viewer if viewer != game.seat else None))
    return [text.replace(table.id, "ID") for text in told]


@pytest.mark.parametrize("whose", ["mover", "rival", "spectator"])
@pytest.mark.parametrize(("players", "options"), [(3, {"characters": "draft", "goal_choice": True}), (2, {})])
def test_twin_games_tell_the_same(server, whose, players, options):
    rng = random.Random(players)
    games = list(positions(players, seed=3, **options))[:-1]
    for number, game in enumerate([*games[: 2 * players : 2], games[players + 1], *rng.sample(games, 4)]):
        viewer = {"mover": game.seat, "rival": game.seat % players + 1, "spectator": None}[whose]
        twin, swapped = twin_of(game, viewer)
        tries = (
            rng.sample(legal(game), min(3, len(legal(game)))) + legal(game, "end") if whose == "mover" else []
        )
        tries, move, hint = tries or ["coins with 2"], quiet_move(game, rng), number % 3 == 0
        told = all_that_is_told(server, game, viewer, tries, move, hint)
        assert told == all_that_is_told(server, twin, viewer, tries, move and swapped(move), hint)
        goals, contracts = secrets_from(viewer, game)
        assert not {*goals, *contracts} - {"C1"} & set(re.findall(r"\b[CG]\d+\b", "".join(told)))


def test_neither_a_preview_nor_a_refusal_tells_the_next_contract(server):
    game, move = before_a_draw()
    told = []
    for each in (game, twin_of(game, 1)[0]):
        table = Hosted.at(server, each)
        guesses = [[move, f"complete {contract}"] for contract in data.PILE_CONTRACTS]
        routes = ("preview", "moves")
        told.append(
            [table.post(route, 1, moves=guess, version=0).text for guess in guesses for route in routes]
        )
        assert table.view()["version"] == 0
    assert told[0] == told[1]


def test_the_tutor_says_the_same_in_twin_games(server):
    told = []
    for game in (at_the_gates(), twin_of(at_the_gates(), 1)[0]):
        table = Hosted.at(server, game, "human", "random")
        ok(table.send(SQUANDERED))
        told.append(ok(table.post("tutor", 1))["remark"])
    assert told[0] and told[0] == told[1]


def test_a_new_route_must_be_added_to_these_tests(server):
    paths = {path.removeprefix("/api/") for path in ok(http.get(f"{server.url}/api/openapi.json"))["paths"]}
    paths = {path for path in paths if not path.startswith(("events", "clubs"))}  # as in test_events.py
    # These work on a record that the caller has sent.
    paths = {path for path in paths if not path.startswith(("lines/", "setups/", "analyses"))}
    # Of finished games alone. A puzzle's twins are in tests/improving.
    paths = {path for path in paths if not path.startswith(("progress", "puzzles"))}
    assert paths - OF_NO_TABLE == {
        "tables",
        "player/tables",
        "player/games",  # the same summaries
        "tables/{id}",
        *(f"tables/{{id}}/{r}" for r in ROUTES),
    }


def test_tokens_are_long_and_neither_stored_nor_logged(server):
    table = Hosted.new(server, "human", "open")
    table.join()
    with table.watch(1, 2) as page:
        page.update(table.play_on(3)["version"])
    assert table.get("", token=table.tokens[0]).json()["you"] is None
    kept = everything_in(server.db) + server.log()
    for token in (*table.tokens, table.invitation):
        assert re.fullmatch(r"[\w-]{32}", token)
        assert token not in kept
