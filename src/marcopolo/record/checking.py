"""Whether a set-up can be played from. It checks everything, because the kernel trusts a deal."""

from collections.abc import Collection, Iterator, Mapping, Sized
from typing import TYPE_CHECKING

from marcopolo.record import notation
from marcopolo.record.deal import PLAYER_COUNTS, TAKEN
from marcopolo.record.faults import Fault, fault
from marcopolo.record.slots import Slot, contracts_in_piles, contracts_left, slots
from marcopolo.record.writing import LONGEST_NAME, one_line
from marcopolo.rules import data
from marcopolo.rules.lookups import components
from marcopolo.rules.powers import powers_of
from marcopolo.rules.terms import places, sizes, spaces

if TYPE_CHECKING:
    from marcopolo.answers.setups import PlacedSetup, PositionSetup, SeatSetup, Setup

LARGEST_EXTRA = 999
LARGEST_STOCK = 9999
_DICE = ["1-6", "w1-w6", "b1-b6"]

Faults = Iterator[Fault]


def faults(setup: "Setup") -> list[Fault]:
    return faults_of_parts(setup) or faults_between_parts(setup)


def faults_of_parts(setup: "Setup") -> list[Fault]:
    """Names, counts and limits."""
    if setup["players"] not in PLAYER_COUNTS:
        return [fault("player_count", "players", text=setup["players"])]
    found = [*_components(setup), *_board(setup), *_piles(setup), *_seats(setup)]
    if position := setup["position"]:
        found += _position(setup, position)
    return found


def faults_between_parts(setup: "Setup") -> list[Fault]:
    """Of a set-up whose parts are each sound."""
    position = setup["position"]
    if not position:
        return []
    return [
        *_contract_supply(setup, position),
        *_dice_supply(setup, position),
        *_spaces(setup, position),
        *_map(setup, position),
    ]


def _count(field: str, things: Sized, kind: str, expected: int) -> Faults:
    if len(things) != expected:
        yield fault("wrong_count", field, kind=kind, expected=expected, found=len(things))


def _at_most(field: str, found: int, kind: str, most: int) -> Faults:
    if found > most:
        yield fault("too_many", field, kind=kind, expected=most, found=found)


def _among(field: str, names: Collection[str], kind: str, choices: Collection[str]) -> Faults:
    for name in [name for name in names if name not in choices][:1]:
        yield fault("unknown_name", field, kind=kind, text=name, choices=list(choices))


def _number(field: str, number: int | None, least: int, most: int) -> Faults:
    if number is not None and not least <= number <= most:
        key = field.split(".")[1].replace("_", "-")
        yield fault("no_number", field, key=key, least=least, most=most)


def _amounts(field: str, amounts: Mapping[str, int], fewest_points: int, most: int) -> Faults:
    yield from _among(field, amounts, "item", data.PLAIN_ITEMS)
    for item in data.PLAIN_ITEMS:
        least = fewest_points if item == "vp" else 0
        if not least <= amounts.get(item, 0) <= most:
            yield fault("bad_amount", f"{field}.{item}", least=least, most=most, text=amounts[item])


def _components(setup: "Setup") -> Faults:
    seen: dict[str, str] = {}
    faulty = set()  # one fault is enough for a list, however long
    for slot in slots(setup):
        if slot.name is None:
            if not slot.may_be_unknown:
                yield fault("not_chosen", slot.field, kind=slot.kind)
        elif slot.name in slot.choices and slot.name not in seen:
            seen[slot.name] = slot.field
        elif id(slot.holder) not in faulty:
            faulty.add(id(slot.holder))
            if slot.name in slot.choices:
                yield fault("repeated_name", slot.field, seen[slot.name], name=slot.name)
            else:
                yield _unknown(slot, slot.name)


def _unknown(slot: Slot, name: str) -> Fault:
    if slot.kind == "character":
        return fault("unknown_name", slot.field, kind=slot.kind, text=name, choices=list(slot.choices))
    ids = [choice for choice in slot.choices if choice[0] == name[:1]] or [
        choice for choice in slot.choices if choice[0] == slot.choices[0][0]
    ]
    return fault("unknown_id", slot.field, kind=slot.kind, text=name, first=ids[0], last=ids[-1])


def _board(setup: "Setup") -> Faults:
    if setup["fee"] not in data.FEES:
        yield fault("unknown_fee", "fee", text=setup["fee"])
    for field, given, kind, wanted in (
        ("incomes", setup["incomes"], "town", data.TOWNS),
        ("tiles", setup["tiles"], "city", data.CITIES),
        ("cards", setup["cards"], "city", data.CITIES),
    ):
        yield from _among(field, given, kind, wanted)
        if left_out := [place for place in wanted if place not in given]:
            yield fault("left_out", field, places=left_out)
    for city in data.CITIES:
        expected = data.COMPONENTS["places"][city]["cards"]
        if city in setup["cards"] and (found := len(setup["cards"][city])) != expected:
            yield fault(
                "cards_in_city", f"cards.{city}", kind="card", expected=expected, found=found, place=city
            )


def _piles(setup: "Setup") -> Faults:
    position = setup["position"]
    yield from _count("piles", setup["piles"], "pile", sizes.ROUNDS)
    for at, pile in enumerate(setup["piles"]):
        if not position or at >= position["round"]:
            yield from _count(f"piles.{at}", pile, "contract", sizes.ROW)
        elif pile:
            yield fault("pile_is_gone", f"piles.{at}", pile=at + 1, round=position["round"])
    if setup["special"] is not None and position:
        yield from _at_most("special", len(setup["special"]), "contract", sizes.SPECIAL)
    elif setup["special"] is not None:
        yield from _count("special", setup["special"], "contract", sizes.SPECIAL)


def _seats(setup: "Setup") -> Faults:
    players, is_later = setup["players"], setup["position"] is not None
    if not setup["draft"]:
        yield from _count("characters", setup["characters"], "character", players)
    elif is_later:
        yield fault("only_at_the_start", "draft", key="draft")
    elif setup["characters"]:
        yield fault("characters_and_draft", "draft", "characters", key="draft")
    else:
        yield from _count("draft", setup["draft"], "character", players + 1)
    if not is_later:
        yield from _count("starting", setup["starting"], "starting", players)
    elif setup["starting"]:
        yield fault("only_at_the_start", "starting", key="starting")
    yield from _count("goals", setup["goals"], "seat", players)
    for at, goals in enumerate(setup["goals"]):
        if is_later:
            yield from _count(f"goals.{at}", goals, "goal", 2)
        elif len(goals) not in (2, 4):
            yield fault("goal_count", f"goals.{at}", found=len(goals))
        if None in goals and any(goals):
            yield fault("goals_half_known", f"goals.{at}")
    yield from _count("extras", setup["extras"], "seat", players)
    for at, extra in enumerate(setup["extras"]):
        yield from _amounts(f"extras.{at}", extra, 0, LARGEST_EXTRA)
        if is_later and any(extra.values()):
            yield fault("only_at_the_start", f"extras.{at}", key="extra")
    yield from _count("names", setup["names"], "seat", players)
    for at, name in enumerate(map(one_line, setup["names"])):
        if len(name) > LONGEST_NAME:
            yield fault("long_name", f"names.{at}", most=LONGEST_NAME, found=len(name))


def _position(setup: "Setup", position: "PositionSetup") -> Faults:
    players = setup["players"]
    yield from _number("position.round", position["round"], 1, sizes.ROUNDS)
    yield from _number("position.turn", position["turn"], 1, players)
    yield from _number("position.start_player", position["start_player"], 1, players)
    yield from _number("position.next_start_player", position["next_start_player"], 1, players)
    yield from _number("position.black_dice", position["black_dice"], 0, players + 1)
    yield from _at_most("position.row", len(position["row"]), "contract", sizes.ROW)
    yield from _count("position.seats", position["seats"], "seat", players)
    for at, seat in enumerate(position["seats"]):
        yield from _seat(f"position.seats.{at}", seat)
    yield from _at_most("position.placed", len(position["placed"]), "die", sizes.PLACEMENTS)
    for at, placed in enumerate(position["placed"][: sizes.PLACEMENTS + 1]):
        yield from _placed(f"position.placed.{at}", placed, players)


def _seat(field: str, seat: "SeatSetup") -> Faults:
    yield from _amounts(f"{field}.stock", seat["stock"], -LARGEST_STOCK, LARGEST_STOCK)
    yield from _dice(f"{field}.dice", seat["dice"], notation.DICE + notation.UNSET_DICE)
    yield from _at_most(f"{field}.contracts", len(seat["contracts"]), "contract", components.CONTRACTS_HELD)
    yield from _among(f"{field}.figures", seat["figures"], "place", data.PLACES)
    posts, with_posts = seat["posts"], data.PLACES[: places.WITH_POSTS]
    yield from _among(f"{field}.posts", posts, "post_place", with_posts)
    for place in [place for place in with_posts if posts.count(place) > 1][:1]:
        yield fault("repeated_name", f"{field}.posts", name=place)


def _dice(field: str, dice: list[str], known: tuple[str, ...]) -> Faults:
    for die in [die for die in dice if die not in known][:1]:
        yield fault("unknown_name", field, kind="die", text=die, choices=_DICE)


def _placed(field: str, placed: "PlacedSetup", players: int) -> Faults:
    yield from _number(f"{field}.seat", placed["seat"], 1, players)
    if placed["space"] not in data.CARDS:
        yield from _among(f"{field}.space", [placed["space"]], "space", spaces.NAMES)
    yield from _dice(f"{field}.dice", placed["dice"], notation.DICE)
    yield from _count(f"{field}.dice", placed["dice"], "die", components.dice_taken(placed["space"]))


def _contract_supply(setup: "Setup", position: "PositionSetup") -> Faults:
    needed, left = contracts_in_piles(position) + len(setup["special"] or []), contracts_left(position)
    if needed > left:
        field = "special" if setup["special"] and left >= contracts_in_piles(position) else "position.round"
        yield fault("too_few_contracts", field, needed=needed, left=left)


def colours_of(position: "PositionSetup", seat: int) -> list[str]:
    """Of the seat's dice, in hand and on the board."""
    placed = [die for placed in position["placed"] if placed["seat"] == seat for die in placed["dice"]]
    return [die[:-1] for die in position["seats"][seat - 1]["dice"] + placed]


def _dice_supply(setup: "Setup", position: "PositionSetup") -> Faults:
    black = position["black_dice"] or 0
    for at, character in enumerate(setup["characters"]):
        field, colours = f"position.seats.{at}.dice", colours_of(position, at + 1)
        if not powers_of(character).sets_dice:
            yield from _dice(field, position["seats"][at]["dice"], notation.DICE)
        yield from _at_most(field, colours.count(""), "own_die", components.OWN_DICE)
        yield from _at_most(field, colours.count("w"), "white_die", 1)
        if "w" in colours and not powers_of(character).white_die:
            yield fault("white_die", field)
        if "b" in colours:
            black += colours.count("b")
            at_fault = "position.black_dice" if position["black_dice"] else field
            yield from _at_most(at_fault, black, "black_die", setup["players"] + 1)
    if not position["seats"][position["turn"] - 1]["dice"]:
        yield fault("no_dice", "position.turn", seat=position["turn"])


def _spaces(setup: "Setup", position: "PositionSetup") -> Faults:
    laid = [card for cards in setup["cards"].values() for card in cards]
    closed, used = set(), set()
    khan: list[str] = []
    for at, placed in enumerate(position["placed"]):
        field, space, dice = f"position.placed.{at}", placed["space"], placed["dice"]
        if space in data.CARDS:
            if space not in laid:
                yield fault("card_not_laid", field, name=space)
            elif space in used:
                yield fault("card_used", field, name=space)
            used.add(space)
        elif any(die.isdigit() for die in dice):
            if (placed["seat"], space) in closed:
                yield fault("own_colour", field, seat=placed["seat"])
            closed.add((placed["seat"], space))
        if space == "khan":
            if khan and dice[0][-1] < khan[-1]:
                yield fault("khan_order", field)
            khan.append(dice[0][-1])
            # Neutral dice fill the other slots.
            yield from _at_most(field, len(khan), "die", setup["players"])


def seats_in_beijing(position: "PositionSetup") -> list[int]:
    return [at + 1 for at, seat in enumerate(position["seats"]) if "beijing" in seat["posts"]]


def _map(setup: "Setup", position: "PositionSetup") -> Faults:
    for at, (seat, character) in enumerate(zip(position["seats"], setup["characters"], strict=True)):
        field, powers = f"position.seats.{at}", powers_of(character)
        if seat["figures"]:
            yield from _count(f"{field}.figures", seat["figures"], "figure", len(powers.figures))
        yield from _at_most(f"{field}.posts", len(seat["posts"]), "post", powers.posts)
        for city in seat["posts"]:
            if setup["tiles"].get(city) not in (None, TAKEN):
                yield fault("tile_not_taken", f"tiles.{city}", f"{field}.posts", place=city)
    there = seats_in_beijing(position)
    if sorted(position["beijing"]) != there and (position["beijing"] or len(there) > 1):
        yield fault("beijing_order", "position.beijing")
