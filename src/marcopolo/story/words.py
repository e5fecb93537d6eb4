"""Events and scores in English, for the terminal. The page has its own words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import fill

from marcopolo.game import Game, deal_of
from marcopolo.story import components
from marcopolo.story.bags import Bag, Json, total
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
    numbered = [(0, event) for event in retelling.opening]
    numbered += [(step["number"], event) for step in retelling for event in step["events"]]
    for number, paragraph in _paragraphs(numbered):
        if paragraph[0]["type"] == "round":
            start = paragraph[0]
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


def _paragraphs(numbered: Iterable[tuple[int, Json]]) -> Iterator[tuple[int, list[Json]]]:
    """Each turn, and between turns each move or income, with the number of its first move (0 for none)."""
    paragraph: list[Json] = []
    first = last = 0
    for number, event in numbered:
        kind = event["type"]
        if not paragraph or kind in ("round", "turn", "over") or paragraph[0]["type"] == "round":
            goes_on = False
        elif paragraph[0]["type"] == "turn":
            goes_on = True
        else:
            goes_on = number == last and event["seat"] == paragraph[0]["seat"]
        if not goes_on:
            if paragraph:
                yield first, paragraph
            paragraph = []
            first = number + 1 if kind == "turn" else number if number > last else 0
        paragraph.append(event)
        last = number
    if paragraph:
        yield first, paragraph


def tell(events: Iterable[Json], names: Sequence[str]) -> str:
    """A sentence for each run of events that have one subject."""
    clauses = [(event.get("seat"), clause) for event in events if (clause := _clause(event, names))]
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


def _clause(event: Json, names: Sequence[str]) -> str:
    """A clause that starts with a space goes on from the one before."""
    match event:
        case {"type": "choose", "seat": seat}:
            return f"is seat {seat}'s choice in the draft"
        case {"type": "keep"}:
            return "keeps two goals"
        case {"type": "roll", "dice": dice}:
            return f"rolls {_dice(dice)}"
        case {"type": "reroll", "die": die}:
            return f"rerolls a {_dice([die])}"
        case {"type": "adjust", "die": die, "to": to}:
            return f"turns a {_dice([die])} into a {to[-1]}"
        case {"type": "black_die", "bought": bought}:
            return "buys a black die" if bought else "takes a black die"
        case {"type": "place", "space": space, "dice": dice}:
            where = (
                f"on the bazaar's {space} row" if "level" in event else _SPACES.get(space, f"on card {space}")
            )
            return f"puts {_dice(dice)} {where}"
        case {"type": "pick", "contract": contract}:
            return f"takes contract {contract}"
        case {"type": "draw", "contract": contract}:
            return f"draws contract {contract}" if contract else "draws a contract"
        case {"type": "discard" | "complete" as verb, "contract": contract}:
            return f"{verb}s contract {contract}"
        case {"type": "refill", "offer": offer}:
            return f"The empty row is refilled with {listed(offer)}"
        case {"type": "trade", "pay": pay, "get": get}:
            return f"trades {amounts(pay)} for {amounts(get)}"
        case {"type": "step", "from": start, "to": end}:
            return f"goes from {place_name(start)} to {place_name(end)}"
        case {"type": "post", "place": place, "from": start}:
            return f"moves a post from {place_name(start)} to {place_name(place)}"
        case {"type": "post", "place": place}:
            return f"places a post in {place_name(place)}"
        case {"type": "gain", "source": {"kind": "card", "id": card}} if "trades" in components.CARDS[card]:
            return ""  # told with each trade
        case {"type": "gain", "bag": bag, "source": source}:
            return f"gets {amounts(bag | event.get('owed', {}))}{_origin(source)}"
        case {"type": "pay", "why": "fee", "bag": bag}:
            return (
                f"pays a fee of {amounts(bag)} to {names[event['to'] - 1] if 'to' in event else 'the bank'}"
            )
        case {"type": "pay", "why": "fare" | "toll" as why, "bag": bag}:
            return f" for a {why} of {amounts(bag)}"
        case {"type": "pay", "why": why, "bag": bag} if why != "trade":
            return f" for {amounts(bag)}"
    return ""


def _origin(source: Json) -> str:
    match source:
        case {"kind": "town", "id": town}:
            return f" from {place_name(town)}"
        case {"kind": "tile"}:
            return " from a bonus tile"
        case {"kind": "post", "id": count}:
            return f" for the {count}th post"
        case {"kind": "character", "id": character} if character in components.CHARACTER_INCOME:
            return " as income"
        case {"kind": "compensation"}:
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
    if game.is_over:
        winners = [names[seat - 1] for seat in game.winners()]
        yield f"{listed(winners)} {'share the win' if winners[1:] else 'wins'}."
    else:
        yield "The record stops here. If the game ended now:"
    scores = game.scores()
    # Names come last, where their width cannot push a column aside.
    yield "Seat" + "".join(f"{part.title():>10}" for part in scores[0]) + "  Player"
    for seat, (score, name) in enumerate(zip(scores, names, strict=True), 1):
        yield f"{seat:>4}" + "".join(f"{points:>10}" for points in score.values()) + f"  {name}"
