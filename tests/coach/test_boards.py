"""Routes that can be travelled, the ranking of a board, and what things are worth."""

import re
from itertools import pairwise

from marcopolo import Game, editing
from marcopolo.bots.search.opinions import Deed, Playout
from marcopolo.coach.boards import known_board
from marcopolo.coach.card_points import card_points
from marcopolo.coach.routes import routes
from marcopolo.coach.worths import worths
from marcopolo.rules import data
from tests.coach.games import in_round
from tests.server.clients import at_the_gates


def travelled(score: int, *journeys: str) -> Playout:
    """One paid journey in each round, with a post where it ends."""
    deeds = []
    for when, journey in enumerate(journeys, 1):
        places = journey.split()
        deeds += [Deed(when, "travel", ""), *(Deed(when, "step", f"{a} {b}") for a, b in pairwise(places))]
        deeds += [Deed(when, "post", places[-1])] * (places[-1] in data.TOWNS + data.CITIES)
    return Playout(deeds, score, 0)


def test_two_ways_are_two_routes_each_with_its_own_steps_cost_and_score():
    north = travelled(60, "venezia oasis1 moscow", "moscow anxi", "anxi oasis6")
    south = travelled(80, "venezia alexandria", "alexandria oasis3 ormuz")
    first, second = routes(in_round(1).view, [south, north, north, north, south], 70)
    assert [(leg["round"], leg["posts"], leg["cost"]) for leg in first["legs"]] == [
        (1, ["moscow"], {"coin": 7}),
        (2, ["anxi"], {"coin": 3, "camel": 3}),
    ]
    assert [step["to"] for leg in second["legs"] for step in leg["steps"]] == [
        "alexandria",
        "oasis3",
        "ormuz",
    ]
    assert second["cost"] == {"coin": 3 + 7 + 7, "camel": 3}
    assert (first["games"], second["games"]) == (3, 2) and first["chance"] + second["chance"] < 1
    assert 60 < first["score"] < 70 < second["score"] < 80


def test_a_route_counts_its_free_steps_and_names_its_posts_in_the_order_of_the_road():
    roads = [Deed(1, "step", road) for road in ("venezia oasis1", "oasis1 moscow", "moscow anxi")]
    posts = [Deed(1, "post", place) for place in ("moscow", "karakorum", "anxi")]
    deeds = [Deed(1, "travel", ""), *roads, Deed(1, "free_step", "anxi karakorum"), *posts]
    ((leg,),) = (route["legs"] for route in routes(in_round(1).view, [Playout(deeds, 70, 0)], 70))
    assert (leg["posts"], leg["free_steps"]) == (["moscow", "anxi", "karakorum"], 1)
    assert leg["cost"] == {"coin": 12, "camel": 5}


def test_a_card_is_worth_more_next_to_venice_than_in_sumatra():
    def points(near: str, far: str) -> dict[str, float]:
        cards = f"alexandria={near} moscow=K18 samarcanda=K3 karachi=K2 karakorum=K9 lan-zhou=K17"
        deal = re.sub(
            "cards .*", f"cards {cards} sumatra={far},K20,K4", Game(2, seed=1, auto_roll=False).record()
        )
        return card_points(Game.from_record(deal, auto_roll=False).view(None), [deal] * 4, near)

    # K25 pays a town's income for a coin, up to six times, and K19 gives a point for a pepper.
    near, far = points("K25", "K19"), points("K19", "K25")
    assert near["K25"] > max(far["K25"], far["K19"], near["K19"]) + 1


def test_every_character_and_card_of_a_board_is_ranked_with_a_reason():
    view = Game(2, seed=1, characters="draft", auto_roll=False).view(None)
    board = known_board(view)
    scores = [each["score"] for each in board["characters"]]
    points = [each["points"] for each in board["cards"]]
    assert sorted(each["character"] for each in board["characters"]) == sorted(data.CHARACTERS)
    assert all(each["reasons"] for each in board["characters"])
    assert scores == sorted(scores, reverse=True) and 40 < scores[-1] < scores[0] < 140
    assert {(each["place"], each["card"]) for each in board["cards"]} == {
        (city, card) for city, cards in view.cards.items() for card in cards
    }
    assert points == sorted(points, reverse=True) and points[0] > points[-1] >= 0
    assert all(each["visitors"] or not each["uses"] for each in board["cards"])


def test_a_position_made_from_a_view_looks_the_same_and_holds_no_secret():
    view = in_round(3).view
    setup = editing.setup_seen(view)
    again = Game.from_record(editing.record_of(setup), auto_roll=False).view(view.seat)
    assert (again.players, again.offer, again.goals) == (view.players, view.offer, view.goals)
    assert not any(
        [*setup["goals"][1], *setup["special"], *(card for pile in setup["piles"] for card in pile)]
    )


def test_in_the_middle_of_a_game_gold_is_worth_more_than_a_coin_and_a_die_more_than_a_camel():
    worth = {each["item"]: each["points"] for each in worths(in_round(3, extra=["20 coin", ""]).view)}
    assert 0 < worth["coin"] < worth["gold"] < 6 and 0 < worth["camel"] < worth["black_die"] < 8


def test_a_turn_under_way_is_valued_from_its_start():
    game = at_the_gates()
    before = game.view(1).players
    game.play("bazaar camel 1 with 6")
    assert editing.turn_start(game).view(1).players == before
    assert editing.turn_start(Game(2, seed=1, auto_roll=False)) is None
