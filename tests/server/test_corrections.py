"""Entering a real game: corrections, cards and goals that are named late, and the file that it makes."""

import re
import tracemalloc
from functools import cache

import pytest

import marcopolo
from marcopolo import Game, IllegalMove, editing
from marcopolo.analyses import files, trees
from marcopolo.analyses.amending import Amendment
from marcopolo.hosting.refusal import Refusal
from marcopolo.improving import positions
from marcopolo.move_kinds import parts_of
from marcopolo.record.variations import LONGEST_COMMENT
from tests.hosting import eventually
from tests.server.clients import Device, Hosted, before_a_draw, ok, refusal, rich_turn
from tests.server.test_analyses import Analysis, line, tree_of
from tests.server.test_lines import ask, face_down

CAST = ["berke", "matteo", "polos", "carpini"]


@cache
def bot_game(rounds: int) -> Game:
    """To its end, or to the first turn of the round after."""
    game = Game(4, seed=3, characters=CAST, fee="bank")
    bot = marcopolo.bot("merchant", seed=1)
    while not game.is_over and not (game.round > rounds and game.view(None).phase == "turn"):
        game.play(bot.choose(game.view(game.seat)))
    return game


def as_seen(game: Game, goals: bool = True) -> str:
    """Its record, as somebody who watched it would have it."""
    setup, shown = editing.setup_of(game.record()), editing.turned_up(game)
    setup["piles"][1:] = [[shown.get(f"piles.{pile}.{at}") for at in range(6)] for pile in range(1, 5)]
    setup["special"] = [shown.get(f"special.{at}") for at in range(8)]
    setup["goals"] = setup["goals"] if goals else [[None, None] for _ in setup["goals"]]
    return editing.record_of(setup) + "".join(f"{seat} {move}\n" for seat, move in game.history())


def is_legal(header: str, moves: list[str]) -> bool:
    game = Game.from_record(header, auto_roll=False)
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return False
    return True


def with_a_wrong_take(header, moves):
    game = Game.from_record(header, auto_roll=False)
    for at, move in enumerate(moves):
        for wrong in map(str, game.legal_moves()) if move.startswith("take") else ():
            if wrong != move and is_legal(header, slipped := [*moves[:at], wrong, *moves[at + 1 :]]):
                return slipped, at
        game.play(move)
    raise AssertionError("every take matters")


def with_a_wrong_die(header, moves):
    """One die of a roll is misread, and so is later placed with the wrong value."""
    for at, roll in enumerate(moves):
        for used in range(at + 1, len(moves)) if roll.startswith("roll") else ():
            action, _, die = moves[used].partition(" with ")
            if die in ("1", "2", "3", "4", "5") and die in parts_of(roll).dice:
                slipped, wrong = list(moves), str(int(die) + 1)
                slipped[at], slipped[used] = roll.replace(die, wrong, 1), f"{action} with {wrong}"
                if wrong not in parts_of(roll).dice and is_legal(header, slipped):
                    return slipped, at, used
    raise AssertionError("every die matters")


def read(text: str) -> trees.Tree:
    return files.read_file(text).checked.tree


def amended(tree: trees.Tree, change: str, *arguments) -> trees.Tree:
    amendment = Amendment(tree)
    getattr(amendment, change)(*arguments)
    return trees.check(amendment.carried_over().tree).tree


def after_the_rolls(tree: trees.Tree) -> list[str]:
    return [line.strip() for line in files.text_of(tree, "").split("roll 2 3 4 5 6\n")[-1].splitlines()]


OPENING = Game(2, seed=1, characters=["berke", "carpini"], auto_roll=False).record() + (
    "1 roll 2 3 4 5 6\n2 roll 2 3 4 5 6\n"
)
LATER = ["2 coins with 6", "2 end", "1 purse with 5"]


@pytest.mark.parametrize(
    ("entered", "after", "played", "expected"),
    [
        ("khan with 2; take 1 gold; end", 3, "take 1 silk", "khan with 2; take 1 silk; end"),
        ("khan with 2; take 1 gold; end", 2, "khan with 3", "khan with 3; take 1 gold; end"),
        ("khan with 2; take 1 gold; end", 2, "coins with 2", "coins with 2; end"),
        ("coins with 2; end", 2, "khan with 2; take 1 gold", "khan with 2; take 1 gold; end"),
        ("coins with 2; end", 3, "purse with 3", "coins with 2; purse with 3; end"),
        ("coins with 2; purse with 3; end", 3, "purse with 4", "coins with 2; purse with 4; end"),
        ("coins with 2; purse with 3; end", 3, "end", "coins with 2; end"),
        (
            "coins with 2; purse with 3; end",
            2,
            "purse with 4",
            "purse with 4; coins with 2; purse with 3; end",
        ),
        ("reroll 2; roll 1; coins with 3; end", 2, "coins with 3", "coins with 3; end"),
    ],
)
def test_a_correction_replaces_its_like_and_keeps_the_rest(entered, after, played, expected):
    def written(moves):
        return [f"1 {move}" for move in moves.split("; ")] + LATER

    tree = read(OPENING + "\n".join(written(entered)))
    assert after_the_rolls(amended(tree, "play", after, played.split("; "))) == written(expected)


def test_the_moves_wait_at_the_first_that_no_longer_fits_and_a_variation_stays_one():
    tree = read(
        OPENING.replace("marco-polo 1", "marco-polo 3")
        + "\n".join(["1 coins with 2", "comment Why?", "(", "1 purse with 3", ")", "1 end", *LATER])
    )
    stopped = amended(tree, "play", 0, ["roll 1 3 4 5 6"])
    assert [node.move for node in stopped.nodes if not node.waiting] == ["roll 1 3 4 5 6", "roll 2 3 4 5 6"]
    telling = trees.Telling(stopped)
    assert len(list(telling.branches())) == 2
    assert telling.start()["waiting"][0]["misfit"]["code"] == "no_such_dice"
    resumed = amended(read(files.text_of(stopped, "")), "play", 2, ["coins with 1"])
    assert after_the_rolls(resumed) == [
        "1 coins with 1",
        "comment Why?",
        "(",
        "1 purse with 3",
        ")",
        "1 end",
        *LATER,
    ]


def test_a_whole_game_keeps_every_card_through_corrections_and_gets_its_goals_at_the_end():
    game = bot_game(5)
    header, right = re.sub(r"(?m)^\d.*\n", "", game.record()), [move for _, move in game.history()]
    slipped, die_at, used_at = with_a_wrong_die(header, right)
    slipped, take_at = with_a_wrong_take(header, slipped)
    moves = "".join(f"{seat} {move}\n" for (seat, _), move in zip(game.history(), slipped, strict=True))
    tree = read(re.sub(r"(?m)^\d.*\n", "", as_seen(game, goals=False)) + moves)
    for at in (take_at, die_at, used_at):
        tree = amended(tree, "play", at, [right[at]])
    assert trees.check(tree).about["result"]["winners"] == []
    tree = amended(tree, "name_table", [""] * 4, editing.setup_of(header)["goals"], "bank")
    assert files.text_of(tree, "") == as_seen(game)
    assert trees.check(tree).about["result"]["winners"] == game.winners()


def test_a_wrong_card_of_the_set_up_is_replaced_in_the_moves_too():
    record = as_seen(bot_game(5))
    setup = editing.setup_of(record)
    used = re.search(r"card (K\d+) with", record)[1]
    picked = next(card for card in setup["piles"][0] if f"pick {card}\n" in record)
    spare = next(f"K{n}" for n in range(1, 32) if not re.search(rf"K{n}\b", record))
    for wrong, right in ((used, spare), (picked, setup["piles"][2][0])):
        replaced = amended(read(record), "replace_card", wrong, right)
        assert re.search(rf"(card|pick) {right}\b", files.text_of(replaced, ""))
        back = files.text_of(amended(replaced, "replace_card", right, wrong), "")
        assert back.replace(f"{right}?", right).split("\n")[1:] == record.split("\n")[1:]


def test_a_random_card_is_marked_everywhere_until_it_is_named_and_gives_way_to_a_real_one(server):
    header = face_down(Game(2, seed=1, characters=["matteo", "berke"], auto_roll=False).record())
    analysis = Analysis(Device(server), header)
    saved = analysis.read()
    (guess,) = saved["cards"]
    assert re.fullmatch(r"C\d+\?", guess) and f"special {guess} ? ? " in saved["deal"]
    assert analysis.read() == saved
    record = saved["deal"] + "1 roll 2 3 4 5 6 w1\n2 roll 2 3 4 5 6\n"
    assert f"special {guess} " in ok(ask(server, "moves", record, moves=["coins with 2"]))["record"]
    setup = ok(analysis.device.post("setups/read", record=record))
    assert setup["position"]["seats"][0]["contracts"][1] is None

    moves, game = [], Game.from_record(record, auto_roll=False)
    while game.round < 2:
        moves.append(
            str(min(game.legal_moves(), key=lambda move: not re.match("end|purse|coins", str(move))))
        )
        game.play(moves[-1])
    played = ok(ask(server, "moves", record, moves=moves, open=True))
    assert [card[-1] for card in played["steps"][len(moves) - 1]["cards"]] == ["?"] * 7
    tree = read(played["record"])
    tree = amended(tree, "name_cards", 2 + len(moves), {"piles.1.0": guess[:-1]})
    text = files.text_of(tree, "")
    assert re.search(rf"pile 2 {guess[:-1]}( C\d+\?){{5}}\n", text)
    assert re.search(r"special C\d+\? C\d+\? \?", text) and len(re.findall(rf"\b{guess[:-1]}\b", text)) == 1


ANNOTATED = """1 complete {contract}
comment <b>Première</b> # ligne
comment
comment ) 1 end
(
  1 coins with 2
  1 complete {contract}
  drawn {other}?
  comment 👩‍👩‍👧
  (
    1 purse with 3
  )
)
(
  1 purse with 2
)
1 coins with 2
"""


def annotated() -> str:
    game, move = before_a_draw()
    record = game.record().replace("marco-polo 1", "marco-polo 3\ntitle L’été # 2")
    return record + ANNOTATED.format(contract=move.split()[1], other=editing.setup_of(record)["piles"][3][0])


def test_an_analysis_is_downloaded_and_opened_whole_and_its_main_line_is_a_record(server):
    device, text = Device(server), annotated()
    saved = ok(device.http.get(f"analyses/{ok(device.http.post('analyses/upload', content=text))['id']}"))
    assert (saved["title"], saved["tree"][2]["comment"]) == (
        "L’été # 2",
        "<b>Première</b> # ligne\n\n) 1 end",
    )
    answer = device.post("analyses/text", deal=saved["deal"], moves=tree_of(saved), title=saved["title"])
    assert ok(answer)["text"] == text
    assert [move.split()[0] for _, move in Game.from_record(text).history()[2:]] == ["complete", "coins"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("  1 purse with 2\n)\n1 coins with 2", "  1 purse with 2", "open_bracket"),
        ("(\n  1 purse with 2", "  1 purse with 2", "misplaced_line"),
        ("(\n  1 purse", "(\n  comment first\n  1 purse", "misplaced_line"),
        ("comment\n", f"comment {'é' * LONGEST_COMMENT}\n", "long_text"),
        ("  drawn C", "  drawn K", "unknown_id"),
        ("    1 purse with 3", "    1 purse with 3\n    drawn C1", "not_drawn"),
        ("    1 purse with 3", "    1 purse with 1", "illegal_move"),
    ],
)
def test_a_faulty_analysis_is_refused_with_its_cause(old, new, fault):
    with pytest.raises(Refusal) as caught:
        read(annotated().replace(old, new, 1))
    assert caught.value.body["record"]["fault"] == fault


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("1 fly", "no_move"),
        ("2 coins with 2", "other_turn"),
        ("1 coins with 1", "no_such_dice"),
        ("1 take 1 gold", "not_asked"),
        ("1 khan with 2; 1 end", "answer_first"),
        ("1 reroll 2; 1 end", "roll_first"),
        ("1 reroll 2; 1 roll 1 2", "other_roll"),
        ("1 complete C1", "not_held"),
        ("1 end", "main_action_first"),
        ("1 coins with 2; 1 khan with 3", "main_action_done"),
        ("1 khan with 6; 1 take 1 gold; 1 end; 2 khan with 2", "too_low"),
    ],
)
def test_an_illegal_line_has_one_cause(moves, cause):
    with pytest.raises(Refusal) as caught:
        read(OPENING + moves.replace("; ", "\n"))
    misfit = caught.value.body["record"]["misfit"]
    assert misfit.get("reason", misfit)["code"] == cause


def test_a_file_opens_as_it_is_when_its_analysis_has_been_changed(server):
    device = Device(server)

    def upload():
        return ok(device.http.post("analyses/upload", content=OPENING))["id"]

    first = upload()
    ok(device.http.put(f"analyses/{first}", json={"version": 1, "moves": []}))
    second = upload()
    assert first != second == upload()
    assert len(ok(device.http.get(f"analyses/{second}"))["tree"]) == 2


def test_other_cards_deep_in_a_tree_are_checked_without_replaying_its_past():
    tree = read(bot_game(5).record())
    last = tree.nodes[-1]
    twins = [last._replace(id=last.id + nth, deal=tree.deal) for nth in range(1, trees.MOST_DEALS + 1)]
    tracemalloc.start()
    trees.check(tree._replace(nodes=[*tree.nodes, *twins]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # A past of its own for each would take 64 bytes a move.
    assert peak < 64 * len(twins) * last.id


def test_opening_large_analyses_costs_nobody_a_move(start_server):
    server = start_server("--limit", "requests_per_second=5")
    device, rolls = Device(server), line(1, 0, *(move for _, move in rich_turn().history()))
    tries = [{"id": nth, "parent": 2, "move": "coins with 2"} for nth in range(3, 1000)]
    analysis = Analysis(device, moves=rolls + tries)
    assert refusal(device.http.get(analysis.path)) == (429, "too_many_requests")
    ok(ask(server, "moves", rich_turn(), moves=["coins with 2"]))
    ok(Hosted.at(server, rich_turn(), "human", "human").send("coins with 2"))


def test_a_stock_beyond_what_a_record_can_start_with_still_makes_a_puzzle():
    setup = editing.setup_at(rich_turn())
    setup["position"]["seats"][0]["stock"]["coin"] = 9999
    game = Game.from_record(editing.record_of(setup) + "1 coins with 2\n1 end\n")
    assert game.view(None).players[0].coin == 10_004
    assert positions.view_of(positions.as_seen(game)).legal_moves() == game.legal_moves()


def test_an_entered_game_counts_for_the_seat_that_was_mine_and_gives_puzzles(server):
    setup = editing.setup_at(rich_turn())
    position = setup["position"]
    position["round"], setup["piles"], setup["goals"][1] = 5, [[] for _ in range(5)], [None, None]
    position["seats"][0]["dice"], position["seats"][1]["dice"] = ["5", "6"], ["1"]
    moves = "1 purse with 5\n1 coins with 6\n1 end\n2 coins with 1\n2 end\n"
    device = Device(server)
    analysis = Analysis(device, editing.record_of(setup) + moves)

    def games():
        answer = eventually(
            lambda: not (it := ok(device.http.get("progress")))["reviewing"] and it, "reviews"
        )
        return answer["games"]

    assert games() == []
    assert refusal(analysis.add([], seat=3)) == (422, "bad_request")
    ok(analysis.add([], seat=1))
    (game,) = games()
    assert (game["kind"], game["table"], game["won"]) == ("analyses", analysis.id, False)
    assert (game["marks"], game["mistakes"]) == (["partial", "provisional"], 1)
    puzzle = ok(device.http.get(f"puzzles/{analysis.id}-0"))
    assert (puzzle["seat"], puzzle["origin"]["kind"]) == (1, "analyses")
    assert ok(device.post(f"puzzles/{analysis.id}-0/solution"))["returns"]
    assert refusal(Device(server).http.get(f"puzzles/{analysis.id}-0")) == (404, "not_found")
    ok(analysis.add([], version=2, seat=2))
    assert games()[0]["character"] == setup["characters"][1] != game["character"]
    ok(analysis.add([], version=3))
    assert games() == []
