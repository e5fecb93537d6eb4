"""The lessons in their order. Each is one decision of seat 1, made up so that one idea settles it."""

from typing import NamedTuple

from marcopolo.answers.lessons import LessonName

# One board for all, so that the learner need not read a new one each time.
_TILES = {
    "alexandria": "T1",
    "moscow": "T5",
    "samarcanda": "T4",
    "karachi": "T3",
    "karakorum": "T6",
    "lan-zhou": "T2",
    "sumatra": "T7",
}
_BOARD = """marco-polo 2
players 2
incomes ormuz=I1 adana=I2 anxi=I3 kochi=I4 kashgar=I5 xian=I6
cards alexandria=K6 moscow=K23 samarcanda=K19 karachi=K3 karakorum=K9 lan-zhou=K17 sumatra=K10,K20,K4
"""
_ROW = "row C33 C35 C34 C28 C27 C17"


class Lesson(NamedTuple):
    record: str
    best: list[str]
    tempting: list[str]


def _lesson(position: str, best: str, tempting: str) -> Lesson:
    """Lines of the position and moves are parted by semicolons. A city with a post has lost its tile."""
    lines = [line.strip() for line in position.split(";")]
    posts = {place for line in lines if line.startswith("posts") for place in line.split()}
    tiles = " ".join(f"{city}={'none' if city in posts else tile}" for city, tile in _TILES.items())
    if any(line.startswith("round") for line in lines):
        lines += ["turn 1", "start-player 1", _ROW]
    return Lesson(_BOARD + "\n".join([f"tiles {tiles}", *lines, ""]), best.split("; "), tempting.split("; "))


COURSE: dict[LessonName, Lesson] = {
    "contracts": _lesson(
        """characters mercator berke; goals 1 G2 G16; round 1;
        stock 1 1 coin 4 camel 1 pepper 2 silk; dice 1 2; contracts 1 S1; figures 1 moscow; posts 1 moscow;
        stock 2 9 coin 5 camel 2 silk 2 gold 9 vp; contracts 2 C25; completed 2 S5 C14;
        figures 2 ormuz; posts 2 ormuz; black-dice 0; placed 1 travel 2 3; placed 1 khan 1; placed 1 camel 2;
        placed 2 travel 3 4; placed 2 khan 3; placed 2 camel 6; placed 2 silk 4 b4; placed 2 coins b3""",
        best="bazaar pepper 2 with 2; complete S1; step moscow anxi; end",
        tempting="contracts with 2; pick C35; stop; end",
    ),
    "incomes": _lesson(
        """characters mercator berke; goals 1 G2 G9; round 1;
        stock 1 12 coin 6 camel; dice 1 3 5; contracts 1 S6;
        stock 2 5 coin 4 camel 2 silk 2 gold 9 vp; contracts 2 C25; completed 2 S5 C14;
        figures 2 moscow; posts 2 moscow; black-dice 0; placed 1 khan 1; placed 1 coins 2; placed 1 camel 2;
        placed 2 khan 3; placed 2 camel 6; placed 2 contracts 4; placed 2 gold b3 b4 b5""",
        best="travel with 3 5; step venezia oasis1; step oasis1 moscow; step moscow anxi; end",
        tempting="travel with 3 5; step venezia alexandria; stop; end",
    ),
    "fees": _lesson(
        """characters mercator kubilai; goals 1 G2 G16; round 5;
        stock 1 4 coin 2 camel 3 gold 41 vp; dice 1 2 6; contracts 1 C37; completed 1 S2 C6 C14 C25 C8;
        figures 1 karakorum; posts 1 moscow anxi karakorum;
        stock 2 3 coin 1 camel 2 silk 44 vp; completed 2 S5 C5 C19 C30;
        figures 2 karachi; posts 2 beijing xian karachi; beijing 2; black-dice 0;
        placed 1 khan 1; placed 1 contracts 3; placed 1 K23 2; placed 2 silk 5 5; placed 2 gold b4 b4 b5""",
        best="bazaar silk 2 with 2 6; complete C37; end",
        tempting="card K9 with 6; end",
    ),
    "low_dice": _lesson(
        """characters mercator berke; goals 1 G2 G16; round 5;
        stock 1 4 coin 1 gold 30 vp; dice 1 1 6; contracts 1 C22; completed 1 S2 C6 C14 C25 C8;
        figures 1 kashgar; posts 1 anxi kashgar; black-dice 0;
        stock 2 6 coin 1 camel 42 vp; completed 2 S5 C5 C19 C30;
        figures 2 adana; posts 2 alexandria adana;
        placed 1 travel 4 5; placed 1 contracts 3; placed 2 silk 3 5; placed 2 gold b2 b4 b4""",
        best="khan with 1; take 1 gold; end",
        tempting="khan with 6; take 1 gold; end",
    ),
    "black_dice": _lesson(
        """characters mercator berke; goals 1 G2 G4; round 5;
        stock 1 4 coin 3 camel 28 vp; dice 1 4; completed 1 S2 C6 C14 C25;
        figures 1 beijing; posts 1 moscow anxi karakorum beijing; beijing 1; black-dice 1;
        stock 2 6 coin 1 camel 44 vp; completed 2 S5 C5 C19 C30 C36 C38;
        figures 2 adana; posts 2 alexandria adana;
        placed 1 K9 4; placed 1 khan 2; placed 1 silk 3 3; placed 2 gold 2 b4 b4; placed 2 pepper 5""",
        best="buy black",
        tempting="coins with 4; end",
    ),
    "cards": _lesson(
        """characters mercator berke; goals 1 G2 G16; round 5; black-dice 0;
        stock 1 5 coin 4 camel 4 gold 26 vp; dice 1 4; contracts 1 C31; completed 1 S2 C6;
        figures 1 anxi; posts 1 moscow anxi;
        stock 2 6 coin 1 camel 31 vp; completed 2 S5 C5 C19 C30 C14 C25;
        figures 2 adana; posts 2 alexandria adana;
        placed 1 gold 6 6 6; placed 1 khan 2; placed 2 gold b3 b3 b5; placed 2 camel 4; placed 2 K6 5""",
        best="card K23 with 4; " + 4 * "trade 1 camel 1 gold for 4 vp; " + "end",
        tempting="complete C31; bazaar pepper 4 with 4; end",
    ),
    "blocking": _lesson(
        """characters mercator berke; goals 1 G2 G16; round 5;
        stock 1 4 coin 2 camel 2 pepper 2 gold 41 vp; dice 1 1; contracts 1 C22; completed 1 S2 C6 C14 C25 C8;
        figures 1 anxi; posts 1 moscow anxi;
        stock 2 6 coin 5 camel 5 gold 38 vp; dice 2 5; completed 2 S5 C5 C19;
        figures 2 anxi; posts 2 moscow anxi; black-dice 0;
        placed 1 khan 1; placed 1 contracts 3; placed 1 silk 3 5; placed 2 gold b4 b4 b6;
        placed 2 contracts 5""",
        best="card K23 with 1; trade 1 camel 1 gold for 4 vp; end",
        tempting="bazaar pepper 1 with 1; complete C22; end",
    ),
    "beijing": _lesson(
        """characters mercator kubilai; goals 1 G2 G6; round 5;
        stock 1 12 coin 3 camel 5 pepper 5 silk 35 vp; dice 1 3 4; completed 1 S2 C6 C14 C25 C8;
        figures 1 karakorum; posts 1 moscow anxi karakorum;
        stock 2 6 coin 1 camel 37 vp; completed 2 S5 C5 C19 C30;
        figures 2 karachi; posts 2 beijing xian karachi; beijing 2; black-dice 0;
        placed 1 K9 3; placed 1 khan 1; placed 1 pepper 6; placed 2 K3 4; placed 2 gold b2 b4 b4""",
        best="travel with 3 4; step karakorum oasis7; step oasis7 oasis8; step oasis8 beijing; end",
        tempting="travel with 3 4; step karakorum oasis7; step oasis7 oasis8; step oasis8 lan-zhou; end",
    ),
    "most_contracts": _lesson(
        """characters mercator berke; goals 1 G2 G6; round 5;
        stock 1 6 coin 2 camel 1 silk 33 vp; dice 1 5; contracts 1 C3; completed 1 S2 C6 C14 C25;
        figures 1 kashgar; posts 1 moscow anxi karakorum lan-zhou kashgar;
        stock 2 6 coin 1 camel 34 vp; completed 2 S5 C5 C19 C30 C8;
        figures 2 adana; posts 2 alexandria adana;
        placed 1 travel 2 3; placed 1 khan 1; placed 1 contracts 4; placed 2 gold 2 4 4; placed 2 K6 5""",
        best="bazaar pepper 5 with 5; complete C3; end",
        tempting="card K9 with 5; end",
    ),
    "goals": _lesson(
        """characters mercator berke; pile 1 C33 C35 C34 C28 C27 C17; starting S1 S5;
        goals 1 G2 G4 G13 G17; goals 2 ? ? ? ?""",
        best="keep G2 G4",
        tempting="keep G13 G17",
    ),
    "characters": _lesson(
        """characters wilhelm berke; goals 1 G2 G16; round 1;
        stock 1 12 coin 5 camel; dice 1 4 5; contracts 1 S6;
        stock 2 8 coin 7 camel 2 gold 3 pepper 9 vp; contracts 2 C22; completed 2 S5 C14;
        placed 1 camel 3; placed 2 khan 3; placed 2 camel 3; placed 2 pepper 4; placed 1 coins 2""",
        best="travel with 4 5; step venezia oasis1; step oasis1 moscow; step moscow anxi; "
        "step anxi karakorum; end",
        tempting="travel with 4 5; step venezia oasis1; step oasis1 moscow; stop; end",
    ),
}
