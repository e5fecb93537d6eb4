"""Tests have seeded dice, and nobody else has."""

from marcopolo import Game
from tests.server.clients import Hosted


def record_of_a_game(server) -> str:
    table = Hosted.new(server, "human", "random")
    table.play_on(25)
    return table.get("record", 1).raise_for_status().text


def test_a_seed_repeats_the_deal_the_dice_and_the_bots_whatever_else_a_server_has_hosted(start_server):
    seeded = start_server(env={"MARCOPOLO_TEST_SEED": "7"})
    assert record_of_a_game(seeded) == record_of_a_game(seeded)
    assert "can be foreseen" in seeded.log()


def test_without_a_seed_deals_and_dice_do_not_repeat(start_server):
    real = start_server(env={"MARCOPOLO_TEST_SEED": ""})
    first, second = (Hosted.new(real).view()["position"]["cards"] for _ in range(2))
    assert first != second
    unrolled = Game(4, seed=1, characters=["berke", "wilhelm", "kubilai", "mercator"], auto_roll=False)
    first, second = (Hosted.at(real, unrolled).log() for _ in range(2))
    assert first != second
    assert "can be foreseen" not in real.log()
