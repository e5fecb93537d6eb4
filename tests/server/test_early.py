"""Choices that wait for nobody are answered ahead, and played in the record's order."""

import json
from random import Random

import marcopolo
from marcopolo.tables.early import PHASES, foreseen, play_kept
from marcopolo.tables.seats.duplicate import Duplicate
from marcopolo.tables.seats.seating import Seating, Sitter
from tests.server.clients import Hosted, legal, ok, refusal
from tests.server.test_secrets import twin_of

NOT_ALLOWED = (403, "not_allowed")


def offered(view, nth=0):
    return view["early"]["options"]["moves"][nth]["move"]


def goals_to_keep():
    return marcopolo.Game(3, seed=1, goal_choice=True, auto_roll=False)


def travels(seed):
    """Every decision of a random game whose rich players travel, and so have incomes."""
    header = marcopolo.Game(4, seed=seed, goal_choice=True, random_incomes=True, auto_roll=False).record()
    extras = "".join(f"extra {seat} 99 coin 99 camel\n" for seat in range(1, 5))
    game, rng = marcopolo.Game.from_record(header + extras, seed=seed), Random(seed)
    while not game.is_over:
        yield game.copy()
        moves = legal(game)
        eager = [move for move in moves if move.startswith(("travel", "step", "end"))]
        game.play(rng.choice(eager or moves))


def test_goals_are_kept_in_secret_changed_and_played_in_order_after_a_crash(start_server, db):
    server = start_server(db=db)
    table = Hosted.at(server, goals_to_keep())
    first, second, third = table.view(1)["legal"][0], offered(table.view(2)), offered(table.view(3), 1)
    before = [table.view(who) for who in (None, 1, 2)]
    ok(table.post("early", 3, moves=[offered(table.view(3))]))
    assert ok(table.post("early", 3, moves=[]))["early"]["given"] == []
    early = ok(table.post("early", 3, moves=[third]))["early"]
    assert ([option["move"] for option in early["given"]], early["options"]) == ([third], None)
    assert [table.view(who) | {"version": 0} for who in (None, 1, 2)] == before
    ok(table.post("early", 2, moves=[second]))

    server.kill()
    server.start()
    assert table.log() == [] and table.view(3)["early"] == early
    assert ok(table.post("moves", 1, move=first, version=0))["position"]["round"] == 1
    assert [table.log(seat)[seat - 1] for seat in (1, 2, 3)] == [(1, first), (2, second), (3, third)]
    assert table.log()[:3] == [(1, "keep"), (2, "keep"), (3, "keep")]
    assert refusal(table.post("early", 3, moves=[third])) == NOT_ALLOWED


def test_only_a_choice_that_is_to_come_can_be_answered(server):
    table = Hosted.at(server, goals_to_keep())
    mine, theirs = offered(table.view(2)), offered(table.view(3))
    assert "early" not in table.view(1) and "early" not in table.view()
    assert refusal(table.post("early", 1, moves=table.view(1)["legal"][:1])) == NOT_ALLOWED
    for wrong in ([theirs], [mine, mine], ["end"], ["nonsense"]):
        assert refusal(table.post("early", 2, moves=wrong))[1] == "illegal_move"
    assert table.view()["version"] == 0
    table.play_on(1)
    assert "early" not in table.view(1) and table.view(2)["legal"]
    unstarted = Hosted.at(server, goals_to_keep(), "open", "human", "human")
    assert "early" not in unstarted.view(2)
    assert refusal(unstarted.post("early", 2, moves=[mine])) == NOT_ALLOWED


def test_an_income_and_a_compensation_are_answered_early(server):
    for phase in ("income", "compensation"):

        def waiting(game, phase=phase):
            seats = range(1, 5) if game.view(None).phase == phase else ()
            return [seat for seat in seats if foreseen(game.view(seat), ())]

        game = next(game for seed in range(8) for game in travels(seed) if waiting(game))
        table, seat, answers = Hosted.at(server, game), waiting(game)[0], []
        while table.view(seat)["early"]["options"]:
            answers.append(offered(table.view(seat), -1))
            ok(table.post("early", seat, moves=answers))
        while "early" in table.view(seat):
            table.play_on(1)
        made = [move for who, move in table.log()[len(game.history()) :] if who == seat]
        assert made[: len(answers)] == answers


def test_the_question_foreseen_is_the_one_that_comes_and_tells_no_secret():
    met = set()
    for seed in range(8):
        promised = {}
        for game in travels(seed):
            phase = game.view(None).phase
            assert {when for when, _ in promised.values()} <= {phase}
            if game.seat in promised:
                assert promised.pop(game.seat)[1] == sorted(legal(game))
                met.add(phase)
            for seat in range(1, 5) if phase in PHASES else ():
                if early := foreseen(game.view(seat), ()):
                    promised[seat] = phase, sorted(option["move"] for option in early["options"]["moves"])
                    assert '"C' not in json.dumps(early)
                    assert seed > 2 or early == foreseen(twin_of(game, seat)[0].view(seat), ())
    assert met == set(PHASES)


def test_an_answer_that_is_no_longer_legal_is_dropped_and_the_seat_is_asked():
    game = goals_to_keep()
    anothers = legal(game)[0]
    game.play(anothers)
    person = Sitter(kind="human")
    seating = Seating.of([person, person.but(early=(anothers,)), person.but(early=("keep G1 G2",))])
    moves, after = play_kept(game, "keep", seating, Random(0))
    assert (moves, game.seat, after[2].early, after[3].early) == ((), 2, (), ("keep G1 G2",))


def test_the_rolls_after_an_early_answer_are_those_of_a_duplicate_round():
    game, duplicate = goals_to_keep(), Duplicate(secret="00" * 16, tables=())
    for _ in range(2):
        game.play(legal(game)[0])
    person = Sitter(kind="human")
    seating = Seating.of([person, person, person.but(early=(legal(game)[0],))]).but(duplicate=duplicate)
    moves, _ = play_kept(game.copy(), "keep", seating, Random(0))
    assert any(move.startswith("roll") for _, move in moves)
    assert play_kept(game, "keep", seating, Random(1))[0] == moves
