"""Between a set-up, which may have gaps and faults, and a deal, which can be played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING

from marcopolo.record import checking
from marcopolo.record.deal import TAKEN, UNKNOWN, Deal, shuffled
from marcopolo.record.slots import contracts_in_piles, contracts_left, slots
from marcopolo.record.spelling import die_order
from marcopolo.record.writing import one_line
from marcopolo.rules import data
from marcopolo.rules.powers import powers_of
from marcopolo.rules.terms import sizes

if TYPE_CHECKING:
    from marcopolo.answers.setups import PositionSetup, SeatSetup, Setup

Below = Callable[[int], int]  # gives a random number from 0 to n - 1


def gaps(count: int) -> list[str | None]:
    return [None] * count


def blank_setup(players: int) -> "Setup":
    """With nothing chosen but the income tiles, which are in their home towns."""
    homes = {tile["home"]: name for name, tile in data.COMPONENTS["incomes"].items()}
    return {
        "players": players,
        "fee": data.FEES[0],
        "characters": gaps(players),
        "draft": [],
        "incomes": {town: homes[town] for town in data.TOWNS},
        "tiles": dict.fromkeys(data.CITIES),
        "cards": {city: gaps(data.COMPONENTS["places"][city]["cards"]) for city in data.CITIES},
        "piles": [gaps(sizes.ROW) for _ in range(sizes.ROUNDS)],
        "special": None,
        "starting": gaps(players),
        "goals": [gaps(2) for _ in range(players)],
        "extras": [{} for _ in range(players)],
        "names": [""] * players,
        "position": None,
    }


def blank_position(players: int) -> "PositionSetup":
    return {
        "round": 1,
        "turn": 1,
        "start_player": 1,
        "next_start_player": None,
        "black_dice": None,
        "row": [],
        "under": [],
        "beijing": [],
        "placed": [],
        "seats": [
            {"stock": {}, "dice": [], "contracts": [], "completed": [], "figures": [], "posts": []}
            for _ in range(players)
        ],
    }


def deal_from(setup: "Setup") -> Deal:
    """Raises `RecordError` with the first fault."""
    if faults := checking.faults(setup):
        raise faults[0].error()
    return checked_deal(setup)


def checked_deal(setup: "Setup") -> Deal:
    """Of a set-up that has no fault."""
    position = setup["position"]
    return Deal(
        players=setup["players"],
        fee=setup["fee"],
        characters=_names(setup["characters"]),
        draft=_names(setup["draft"]),
        incomes=_names(setup["incomes"][town] for town in data.TOWNS),
        tiles=tuple(setup["tiles"][city] or TAKEN for city in data.CITIES),
        cards=tuple(_names(setup["cards"][city]) for city in data.CITIES),
        piles=tuple(map(_names, setup["piles"])),
        special=_names(_special(setup)),
        starting=_names(setup["starting"]),
        goals=tuple(map(_names, setup["goals"])),
        extras=tuple(tuple(extra.get(item, 0) for item in data.PLAIN_ITEMS) for extra in setup["extras"]),
        names=tuple(map(one_line, setup["names"])),
        position=_settled(position, setup["characters"]) if position else None,
    )


def _names(names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(name or UNKNOWN for name in names)


def _special(setup: "Setup") -> list[str | None]:
    if setup["special"] is not None:
        return setup["special"]
    position = setup["position"]
    left = contracts_left(position) - contracts_in_piles(position) if position else sizes.SPECIAL
    return gaps(min(left, sizes.SPECIAL))


def _settled(given: "PositionSetup", characters: list[str | None]) -> "PositionSetup":
    """A copy with each default worked out, and one spelling for each thing."""
    position = deepcopy(given)
    players = len(characters)
    travellers = [placed["seat"] for placed in position["placed"] if placed["space"] == "travel"]
    if position["next_start_player"] is None:
        position["next_start_player"] = travellers[-1] if travellers else position["start_player"]
    if position["black_dice"] is None:
        out = sum(checking.colours_of(position, seat + 1).count("b") for seat in range(players))
        position["black_dice"] = players + 1 - out
    position["beijing"] = position["beijing"] or checking.seats_in_beijing(position)
    for placed in position["placed"]:
        placed["dice"].sort(key=die_order)
    position["seats"] = list(map(_settled_seat, position["seats"], characters))
    return position


def _settled_seat(seat: "SeatSetup", character: str | None) -> "SeatSetup":
    powers = powers_of(character)
    dice = [die[:-1] + UNKNOWN for die in seat["dice"]] if powers.sets_dice else seat["dice"]
    return {
        "stock": {item: seat["stock"].get(item, 0) for item in data.PLAIN_ITEMS},
        "dice": sorted(dice, key=die_order),
        "contracts": seat["contracts"],
        "completed": seat["completed"],
        "figures": seat["figures"] or list(powers.figures),
        "posts": sorted(seat["posts"], key=data.PLACES.index),
    }


def setup_from(deal: Deal) -> "Setup":
    def known(names: Iterable[str]) -> list[str | None]:
        return [None if name == UNKNOWN else name for name in names]

    return {
        "players": deal.players,
        "fee": deal.fee,
        "characters": known(deal.characters),
        "draft": known(deal.draft),
        "incomes": dict(zip(data.TOWNS, deal.incomes, strict=True)),
        "tiles": dict(zip(data.CITIES, deal.tiles, strict=True)),
        "cards": dict(zip(data.CITIES, map(known, deal.cards), strict=True)),
        "piles": list(map(known, deal.piles)),
        "special": known(deal.special),
        "starting": known(deal.starting),
        "goals": list(map(known, deal.goals)),
        "extras": [
            {item: amount for item, amount in zip(data.PLAIN_ITEMS, extra, strict=True) if amount}
            for extra in deal.extras
        ],
        "names": list(deal.names),
        "position": deepcopy(deal.position),
    }


def filled(given: "Setup", below: Below, *, piles: bool, goals: bool) -> "Setup":
    """A copy with unused components in its face-up gaps, and if asked in the face-down ones."""
    setup = deepcopy(given)
    used = {slot.name for slot in slots(setup)}
    decks: dict[str, Iterator[str]] = {}
    for slot in slots(setup):
        if slot.kind == "goal":
            is_wanted = goals or any(slot.holder)
        else:
            is_wanted = not slot.may_be_unknown or (piles and not slot.field.startswith("position"))
        if is_wanted and slot.name is None:
            if slot.kind not in decks:
                choices = data.PILE_CONTRACTS if slot.kind == "contract" else slot.choices
                decks[slot.kind] = iter(shuffled([name for name in choices if name not in used], below))
            slot.put(next(decks[slot.kind], None))
    return setup


def with_piles_dealt(deal: Deal, below: Below) -> Deal:
    return checked_deal(filled(setup_from(deal), below, piles=True, goals=False))


def dealt_again(deal: Deal, characters: Sequence[str], below: Below) -> Deal:
    """What lay face up at the start, with the rest shuffled. Of a later position, only the map is kept."""
    old, setup = setup_from(deal), blank_setup(deal.players)
    setup["fee"], setup["incomes"], setup["cards"] = old["fee"], old["incomes"], old["cards"]
    setup["tiles"] = {city: None if tile == TAKEN else tile for city, tile in old["tiles"].items()}
    if not deal.position:
        setup["piles"][0], setup["starting"] = old["piles"][0], old["starting"]
        setup["extras"] = old["extras"]
    setup["characters"], setup["special"] = list(characters), gaps(sizes.SPECIAL)
    setup["goals"] = [gaps(4 if deal.goal_choice else 2) for _ in characters]
    return checked_deal(filled(setup, below, piles=True, goals=True))


def fully_dealt(deal: Deal, moves: Iterable[tuple[int, str]], below: Below) -> Deal:
    """With nothing left unknown, and such that these moves can still be made."""
    setup = setup_from(deal)
    if any(not move.startswith("choose") for _, move in moves):
        # A seat with unknown goals had no `keep` to make.
        setup["goals"] = [goals if any(goals) else gaps(2) for goals in setup["goals"]]
    return checked_deal(filled(setup, below, piles=True, goals=True))
