"""Happenings and scores in English, for the terminal. The page has its own words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import fill

from marcopolo.answers.basics import Bag
from marcopolo.answers.happenings import Gain, Happening
from marcopolo.game import Game, deal_of
from marcopolo.story import components
from marcopolo.story.bags import total
from marcopolo.story.retelling import Retelling

WIDTH = 100

_CHARACTERS = {"polos": "Polo"}
_ITEMS = {
    "coin": ("coin", "coins"),
    "camel": ("camel", "camels"),
    "vp": ("point", "points"),
    "good": ("good of any kind", "goods of any kind"),
    "two_goods": ("pair of different goods", "pairs of different goods"),
    "income": ("own town's income", "own towns' incomes"),
    "any_income": ("income of any town", "incomes of any town"),
    "contract": ("contract", "contracts"),
    "black_die": ("black die", "black dice"),
    "move": ("free step", "free steps"),
}
_SPACES = {
    "coins": "on the coins space",
    "khan": "on the Khan's favour",
    "contracts": "on the contracts space",
    "travel": "on the travel space",
    "purse": "in the purse",
}


def tell_game(game: Game) -> Iterator[str]:
    names = seat_names(game)
    retelling = Retelling(game)
    fee = "the player who was there" if deal_of(game).fee == "opponent" else "the bank"
    yield fill(f"{listed([f'{name} in seat {seat}' for seat, name in enumerate(names, 1)])}.", WIDTH)
    yield f"Fees go to {fee}. The numbers on the left are those of the record's moves."
    numbered = [(0, happening) for happening in retelling.opening]
    numbered += [(step["number"], happening) for step in retelling for happening in step["events"]]
    for number, paragraph in _paragraphs(numbered):
        start = paragraph[0]
        if start["type"] == "round":
            starter, offer = names[start["seat"] - 1], listed(start["offer"])
            yield f"\nRound {start['round']}. {starter} starts. On offer: {offer}."
        elif text := tell(paragraph, names):
            yield fill(text, WIDTH, initial_indent=f"{number or '':>4}  ", subsequent_indent=" " * 6)
    yield ""
    yield from _score_table(game, names)


def seat_names(game: Game) -> list[str]:
    """A person's name with their character, or else the character alone."""
    names = []
    for player, name in zip(game.view(None).players, deal_of(game).names, strict=True):
        character = player.character and _CHARACTERS.get(player.character, player.character.title())
        names.append(
            f"{name} ({character})" if name and character else name or character or f"Player {player.seat}"
        )
    return names


def _paragraphs(numbered: Iterable[tuple[int, Happening]]) -> Iterator[tuple[int, list[Happening]]]:
    """Each turn, and between turns each move or income, with the number of its first move (0 for none)."""
    paragraph: list[Happening] = []
    first = last = 0
    for number, happening in numbered:
        kind = happening["type"]
        if not paragraph or kind in ("round", "turn", "over") or paragraph[0]["type"] == "round":
            goes_on = False
        elif paragraph[0]["type"] == "turn":
            goes_on = True
        else:
            goes_on = number == last and _seat(happening) == _seat(paragraph[0])
        if not goes_on:
            if paragraph:
                yield first, paragraph
            paragraph = []
            first = number + 1 if kind == "turn" else number if number > last else 0
        paragraph.append(happening)
        last = number
    if paragraph:
        yield first, paragraph


def _seat(happening: Happening) -> int | None:
    return None if happening["type"] == "over" or happening["type"] == "refill" else happening["seat"]


def tell(happenings: Iterable[Happening], names: Sequence[str]) -> str:
    """A sentence for each run of happenings that have one subject."""
    clauses = [
        (_seat(happening), clause) for happening in happenings if (clause := _clause(happening, names))
    ]
    sentences = []
    for seat, run in groupby(clauses, key=lambda clause: clause[0]):
        said = ""
        for clause, repeats in groupby(clause for _, clause in run):
            count = len(list(repeats))
            said += clause if clause[0] == " " or not said else f"; {clause}"
            said += "" if count == 1 else ", twice" if count == 2 else f", {count} times"
        said = re.sub("(fare of [^;]*) for a toll", r"\1 and a toll", said)
        sentences.append(f"{names[seat - 1]} {said}." if seat else f"{said}.")
    return " ".join(sentences)


def _clause(happening: Happening, names: Sequence[str]) -> str:
    """A clause that starts with a space goes on from the one before."""
    match happening["type"]:
        case "choose":
            return f"is seat {happening['seat']}'s choice in the draft"
        case "keep":
            return "keeps two goals"
        case "roll":
            return f"rolls {_dice(happening['dice'])}"
        case "reroll":
            return f"rerolls a {_dice([happening['die']])}"
        case "adjust":
            return f"turns a {_dice([happening['die']])} into a {happening['to'][-1]}"
        case "black_die":
            return "buys a black die" if happening["bought"] else "takes a black die"
        case "place":
            space = happening["space"]
            where = (
                f"on the bazaar's {space} row"
                if "level" in happening
                else _SPACES.get(space, f"on card {space}")
            )
            return f"puts {_dice(happening['dice'])} {where}"
        case "pick":
            return f"takes contract {happening['contract']}"
        case "draw":
            return f"draws contract {happening['contract']}" if happening["contract"] else "draws a contract"
        case "discard" | "complete":
            return f"{happening['type']}s contract {happening['contract']}"
        case "refill":
            return f"The empty row is refilled with {listed(happening['offer'])}"
        case "trade":
            return f"trades {amounts(happening['pay'])} for {amounts(happening['get'])}"
        case "step":
            return f"goes from {place_name(happening['from'])} to {place_name(happening['to'])}"
        case "post" if "from" in happening:
            return f"moves a post from {place_name(happening['from'])} to {place_name(happening['place'])}"
        case "post":
            return f"places a post in {place_name(happening['place'])}"
        case "gain" if happening["source"].get("id") not in components.TRADING_CARDS:  # told with each trade
            return f"gets {amounts(happening['bag'] | happening.get('owed', {}))}{_origin(happening)}"
        case "pay" if happening["why"] == "fee":
            payee = names[happening["to"] - 1] if "to" in happening else "the bank"
            return f"pays a fee of {amounts(happening['bag'])} to {payee}"
        case "pay" if happening["why"] in ("fare", "toll"):
            return f" for a {happening['why']} of {amounts(happening['bag'])}"
        case "pay" if happening["why"] != "trade":
            return f" for {amounts(happening['bag'])}"
    return ""


def _origin(gain: Gain) -> str:
    source = gain["source"]
    match source["kind"]:
        case "town":
            return f" from {place_name(source['id'])}"
        case "tile":
            return f" from {place_name(gain['place'])}'s bonus tile"
        case "arrival":
            return f" from {place_name(gain['place'])}"
        case "post":
            return f" for the {source['id']}th post"
        case "character" if "income" in gain:
            return " as income"
        case "compensation":
            return " for the low roll"
    return ""


def _dice(dice: Sequence[str]) -> str:
    return listed([die.replace("b", "black ").replace("w", "white ") for die in dice])


def place_name(place: str) -> str:
    return place.replace("oasis", "oasis ") if place.startswith("oasis") else place.title()


def amounts(bag: Bag) -> str:
    return listed(
        [f"{count} {_ITEMS.get(item, (item, item))[count > 1]}" for item, count in total([bag]).items()]
    )


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def _score_table(game: Game, names: Sequence[str]) -> Iterator[str]:
    if game.is_over and not game.winners():
        yield "Some goals are unknown, so this result is provisional:"
    elif game.is_over:
        winners = [names[seat - 1] for seat in game.winners()]
        yield f"{listed(winners)} {'share the win' if winners[1:] else 'wins'}."
    else:
        yield "The record stops here. If the game ended now:"
    scores = game.scores()
    # Names come last, where their width cannot push a column aside.
    yield "Seat" + "".join(f"{part.title():>10}" for part in scores[0]) + "  Player"
    for seat, (score, name) in enumerate(zip(scores, names, strict=True), 1):
        yield f"{seat:>4}" + "".join(f"{points:>10}" for points in score.values()) + f"  {name}"
