"""Invitations, names, handovers, rematches and leaving."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import marcopolo
from tests.hosting import eventually
from tests.server.clients import Hosted, finished_game, http, ok, refusal, rich_turn


def test_friends_take_free_seats_by_one_invitation_and_the_game_starts(server):
    table = Hosted.new(server, "open", "human", "random", "open", names=["", "Hôte"])
    view = table.view(2)
    assert (view["waiting"], view["seat"], view["moves"], view["host"]) == (True, None, 0, 2)
    assert refusal(table.post("moves", 2, move="end", version=0)) == (409, "not_started")
    assert refusal(table.post("join", "guess")) == (403, "bad_token")
    assert refusal(table.get("", table.invitation)) == (403, "bad_token")
    assert table.join("Léa", seat=4) == 4
    assert refusal(table.post("join", table.invitation, seat=4)) == (409, "table_full")
    assert table.join("Omar") == 1
    assert refusal(table.post("join", table.invitation)) == (409, "table_full")
    assert [seat["name"] for seat in table.decision()["seats"]] == ["Omar", "Hôte", "", "Léa"]
    assert table.view(4)["you"] == 4


def test_friends_who_join_at_once_get_different_seats(server):
    table = Hosted.new(server, "human", "open", "open", "open")
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda _: table.post("join", table.invitation).json(), range(6)))
    assert sorted(answer.get("seat", 0) for answer in answers) == [0, 0, 0, 2, 3, 4]


def test_only_the_host_makes_more_invitations_and_the_first_still_works(server):
    table = Hosted.new(server, "human", "open", "open", "open")
    table.join()
    assert refusal(table.post("invitation", 2)) == (403, "not_allowed")
    assert ok(table.post("join", ok(table.post("invitation", 1))["invitation"]))["seat"] == 3
    assert table.join() == 4


def test_the_host_fills_an_open_seat_with_a_bot(server):
    table = Hosted.new(server, "human", "open")
    assert not table.view(1)["can"]["study"]
    view = ok(table.post("handover", 1, seat=2, bot="random"))
    assert (view["waiting"], view["seats"][1]["kind"], view["settings"]["hints"]) == (False, "bot", True)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("<script>alert(1)</script>", "<script>alert(1)</script>"),
        ("马可", "马可"),
        ("Eve\n1 coins with 2\r\u2028x", "Eve 1 coins with 2 x"),
        ("'); DROP TABLE tables;--\x00", "'); DROP TABLE tables;--"),
        ("é" * 50, "é" * 40),
    ],
)
def test_names_stay_text(server, name, kept):
    table = Hosted.at(server, finished_game(), "human", "open", names=[name])
    table.join(name)
    assert [seat["name"] for seat in table.view()["seats"]] == [kept, kept]
    record = table.get("record")
    assert record.headers["content-type"] == "text/plain; charset=utf-8"
    assert f"\nname 2 {kept}\n" in record.text
    assert marcopolo.Game.from_record(record.text).history() == finished_game().history()


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(server):
    table = Hosted.at(server, rich_turn())
    assert ok(table.post("handover", 1, seat=1, bot="random"))["legal"] == []
    view = table.decision()
    assert (view["you"], view["notes"]) == (2, [{"moves": 2, "seat": 1, "bot": "random", "by": 1}])
    assert refusal(table.get("record", 2)) == (403, "game_running")
    view = ok(table.post("handover", 1, seat=1, bot=None))
    assert view["notes"][-1] == {"moves": view["moves"], "seat": 1, "bot": None, "by": 1}
    # The bot may have spent all its dice, and then seat 1 has no turn before round 2.
    view = table.decision()
    while view["you"] == 2:
        view = table.play_on(1)
    assert (view["you"], view["over"]) == (1, False)


def test_changing_hands_back_and_forth_does_not_flood_the_log(server):
    table = Hosted.at(server, rich_turn())
    for bot in ["random", None] * 3:
        notes = ok(table.post("handover", 2, seat=2, bot=bot))["notes"]
    assert [note["bot"] for note in notes] == ["random", None]


def test_a_player_hands_over_only_somebody_who_is_long_gone(server, start_server):
    assert refusal(Hosted.new(server).post("handover", 1, seat=2, bot="random")) == (403, "not_allowed")
    table = Hosted.new(start_server("--limit", "long_gone_seconds=0.2"), "human", "human", "human")
    with table.watch(1) as host, table.watch(2):
        host.until(lambda _: [seat["long_gone"] for seat in host.presence] == [False, False, True])
        assert refusal(table.post("handover", 1, seat=2, bot="random")) == (403, "not_allowed")
        assert refusal(table.post("handover", 2, seat=1, bot="random")) == (403, "not_allowed")
        (note,) = ok(table.post("handover", 2, seat=3, bot="random"))["notes"]
    assert (note["seat"], note["by"]) == (3, 2)


def test_everybody_gets_the_same_rematch_with_their_own_tokens(server):
    assert refusal(Hosted.new(server).post("rematch", 1)) == (403, "game_running")
    table = Hosted.at(server, finished_game(), names=["Ana", "Bo"])
    assert refusal(table.post("rematch")) == (401, "no_token")
    with ThreadPoolExecutor(2) as threads:
        (made,) = set(threads.map(lambda seat: ok(table.post("rematch", seat, rotate=False))["id"], (1, 2)))
    assert table.view()["rematch"] == made
    again = Hosted(server, made, table.tokens)
    view = again.view(2)
    assert (view["you"], view["over"], view["from_record"], view["seats"][1]["name"]) == (
        2,
        False,
        False,
        "Bo",
    )
    again.leave(1), again.leave(2)
    assert ok(table.post("rematch", 1))["id"] not in (made, table.id)


def test_a_bot_plays_on_for_one_who_leaves_and_the_last_deletes_the_table(server):
    table = Hosted.at(server, rich_turn())
    with table.watch(1) as gone, table.watch() as spectator:
        gone.update(), spectator.update()
        assert table.leave(1).status_code == 204
        assert gone.error() == "bad_token"
        assert refusal(table.get("", 1)) == (403, "bad_token")
        assert eventually(lambda: table.view(2)["legal"])
        assert (table.view()["host"], table.view()["notes"][0]["seat"]) == (2, 1)
        assert refusal(table.leave(None)) == (401, "no_token")
        assert table.leave(2).status_code == 204
        assert spectator.error() == "not_found"
    assert refusal(table.get()) == (404, "not_found")


def test_a_seat_left_before_the_start_is_open_again_and_its_goals_unseen(server):
    table = Hosted.new(server, "human", "open", "open")
    table.join("Peeker")
    assert table.view(2)["position"] == table.view()["position"]
    table.leave(2)
    assert table.join("Friend") == 2


def test_summaries_list_only_tables_whose_token_is_shown(server):
    running, over = Hosted.at(server, rich_turn(), "human", "merchant"), Hosted.at(server, finished_game())
    (summary,) = running.summary(1)
    assert (summary["yours"], summary["round"], summary["seat"], summary["over"]) == ([1], 1, 1, False)
    assert [seat["character"] for seat in summary["seats"]] == ["berke", "wilhelm"]
    (summary,) = over.summary(1, 2)
    assert (summary["yours"], summary["winners"]) == ([1, 2], finished_game().winners())
    assert [seat["score"] for seat in summary["seats"]] == [s["total"] for s in finished_game().scores()]
    assert over.summary() == over.summary(running.tokens[0]) == []
    assert http.get(f"{server.url}/api/tables").status_code == 405
