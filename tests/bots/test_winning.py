"""The master plays for the win, and for points once that is settled."""

import pytest

import marcopolo
from tests.rules.scene import Scene


def last_die(value: int, rivals_points: int) -> Scene:
    """The game's last die, one camel to reroll it, and a card on which each pip is worth 4 points."""
    scene = Scene(players=2, cards="K24", extra=["1 camel 12 gold", f"{rivals_points} vp"])
    scene.play("adjust 2 to 3").travel("venezia alexandria")
    for _ in range(3):
        scene.next_round()
    scene.next_round(f"{value} 6 6 6 6").play("coins with 6").next_turn()
    return scene.play(*["purse with 6"] * 3)


def with_sure_lead(value: int, lead: int) -> Scene:
    """`lead` is by how much using the die as it is would win."""
    scene = last_die(value, 1)
    scene.play(*scene.legal("card"))
    while scene.legal("trade"):
        scene.play(*scene.legal("trade"))
    own, rival = (score["total"] for score in scene.play("end").game.scores())
    return last_die(value, 1 + own - rival - lead)


@pytest.mark.parametrize(
    ("die", "lead", "choice"),
    [
        (3, 3, "card"),  # a reroll gains 2 points on average, and loses the game one time in three
        (4, -3, "reroll"),  # it loses 2 points on average, and wins the game one time in three
        (3, -60, "reroll"),
        (4, -60, "card"),
    ],
)
def test_it_gambles_when_behind_and_never_when_ahead(die, lead, choice):
    view = with_sure_lead(die, lead).view
    assert str(marcopolo.bot("master", seed=1).choose(view)).startswith(choice)
