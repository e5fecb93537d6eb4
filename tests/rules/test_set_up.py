"""Set-up."""

import pytest

from marcopolo import Game
from tests.rules.scene import CITIES, INCOMES, Scene


def test_towns_have_their_own_income_tiles():
    assert Game(3, seed=1).view(1).incomes == INCOMES


def test_each_city_has_a_different_bonus_tile():
    tiles = Game(3, seed=1).view(1).tiles
    assert set(tiles) == set(CITIES)
    assert len(set(tiles.values())) == 7


def test_sumatra_has_three_cards_and_the_other_cities_one():
    cards = Game(3, seed=1).view(1).cards
    assert {city: len(cards[city]) for city in CITIES} == dict.fromkeys(CITIES, 1) | {"sumatra": 3}
    assert len({card for city in CITIES for card in cards[city]}) == 9


def test_the_first_pile_is_the_row_and_eight_contracts_are_special():
    view = Scene(row="C9 C2 C30 C4 C5 C6").view
    assert view.offer == ("C9", "C2", "C30", "C4", "C5", "C6")
    assert (view.special_unseen, view.special_known) == (8, ())


def test_what_a_player_starts_with():
    scene = Scene(starting="S4", goals="G3 G14")
    player = scene.player(1)
    assert scene.holdings(1) == {"coin": 7, "camel": 2, "pepper": 0, "silk": 0, "gold": 0, "vp": 0}
    assert (len(player.dice), player.posts_left, player.posts) == (5, 9, ())
    assert (player.figures, player.contracts, scene.view.goals) == (("venezia",), ("S4",), ("G3", "G14"))


def test_later_seats_have_more_coins():
    scene = Scene("raschid", "berke", "mercator", "wilhelm", players=4)
    assert [player.coin for player in scene.view.players] == [7, 8, 9, 10]


def test_seat_one_starts():
    assert Scene().seat == Scene().view.start_player == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_characters_of_a_first_game(players):
    view = Game(players, seed=1, characters="first").view(1)
    assert [player.character for player in view.players] == ["raschid", "matteo", "berke", "mercator"][
        :players
    ]


def test_characters_must_differ():
    with pytest.raises(ValueError, match="different"):
        Game(2, characters=["berke", "berke"])


def test_a_handicap_is_added_to_the_start():
    assert Scene(extra="20 coin 1 gold 3 vp").holdings(1) == {
        "coin": 27,
        "camel": 2,
        "pepper": 0,
        "silk": 0,
        "gold": 1,
        "vp": 3,
    }


def test_experts_may_place_the_income_tiles_at_random():
    layouts = [Game(3, seed=seed, random_incomes=True).view(1).incomes for seed in range(5)]
    assert all(sorted(layout.values()) == sorted(INCOMES.values()) for layout in layouts)
    assert any(layout != INCOMES for layout in layouts)


def test_a_draft_offers_one_more_character_than_there_are_players():
    assert len(Game(3, seed=1, characters="draft").legal_moves()) == 4


def test_the_last_seat_chooses_first():
    scene = Scene(players=2, draft="berke polos kubilai", hands=None)
    assert (scene.seat, scene.game.round) == (2, 0)
    scene.play("choose kubilai")
    assert (scene.seat, scene.legal()) == (1, {"choose berke", "choose polos"})
    scene.play("choose polos")
    assert [player.figures for player in scene.view.players] == [("venezia", "venezia"), ("beijing",)]


def test_each_keeps_two_goals_of_four_seat_one_first():
    scene = Scene(players=2, goals=["G1 G2 G3 G14", "G5 G6 G7 G8"], hands=None)
    assert (scene.seat, scene.game.round, len(scene.legal("keep"))) == (1, 0, 6)
    scene.play("keep G3 G14")
    assert (scene.seat, scene.game.view(1).goals) == (2, ("G3", "G14"))


def test_goals_are_seen_only_once_the_characters_are_chosen():
    scene = Scene(players=2, draft="berke polos kubilai", goals=["G1 G2 G3 G4", "G5 G6 G7 G8"], hands=None)
    assert scene.view.goals == ()
    assert scene.play("choose berke").view.goals == ()
    assert scene.play("choose polos").view.goals == ("G1", "G2", "G3", "G4")
