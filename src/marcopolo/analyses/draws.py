"""The contracts that come to light in a line, and which of them nobody has seen.

A card is written as in a record: `C12`, or `C12?` where the program drew it at random. A field is its place
among the face-down cards, such as `piles.1.0` or `special.3`.
"""

from collections.abc import Mapping

from marcopolo import Game, editing
from marcopolo.game import deal_of, given_deal, redealt
from marcopolo.hosting.chance import chance
from marcopolo.record.deal import GUESS, UNKNOWN, Deal
from marcopolo.record.setups import setup_from
from marcopolo.record.slots import slots
from marcopolo.record.writing import write_record
from marcopolo.rules import data


def name_of(card: str) -> str:
    return card.removesuffix(GUESS)


def guess(name: str) -> str:
    return name + GUESS


def is_guess(card: str) -> bool:
    return card.endswith(GUESS)


def dealt(game: Game) -> Deal:
    """Its deal, in which whatever chance has turned up for an unknown card is a guess."""
    given, deal = given_deal(game), deal_of(game)
    if deal == given:
        return given
    return deal._replace(guessed=deal.guessed | (_names(deal) - _names(given)))


def record_of(game: Game) -> str:
    return write_record(dealt(game), game.history())


def header(deal: Deal) -> str:
    return write_record(deal, ())


def turned_up(before: Game | None, after: Game) -> dict[str, str]:
    """The cards that came to light between the two, by field. With no `before`, since the deal."""
    if before and _drawn(before) == _drawn(after):
        return {}
    known, deal = editing.turned_up(before) if before else {}, dealt(after)
    found = editing.turned_up(after).items()
    return {field: deal.written(name) for field, name in found if field not in known}


def could_be(game: Game, just_turned_up: Mapping[str, str]) -> list[str]:
    """The contracts that lay face down until those came to light."""
    seen = editing.turned_up(game).keys() - just_turned_up.keys()
    in_the_open = {
        slot.name
        for slot in slots(setup_from(deal_of(game)))
        if slot.field in seen or slot.field.startswith(("piles.0", "position", "starting"))
    }
    possible = dict.fromkeys([*data.PILE_CONTRACTS, *map(name_of, just_turned_up.values())])
    return [name for name in possible if name not in in_the_open]


def by_field(deal: Deal) -> dict[str, str]:
    """The contracts that lie face down at the start."""
    piles = list(enumerate(deal.piles))[1:]
    rows = {f"piles.{pile}.{at}": name for pile, row in piles for at, name in enumerate(row)}
    return rows | {f"special.{at}": name for at, name in enumerate(deal.special)}


def laid(deal: Deal, cards: Mapping[str, str]) -> Deal:
    """With these cards at these fields. One that is taken from another field leaves that one unknown.

    A deal that is known whole stays so: there the two cards change places.
    """
    lying, guessed = by_field(deal), set(deal.guessed)
    is_whole = not deal.has_unknown_contracts and not guessed
    for field, card in cards.items():
        name, old = name_of(card), lying[field]
        for other in [other for other, its in lying.items() if its == name]:
            lying[other] = old if is_whole and old in data.PILE_CONTRACTS else UNKNOWN
        lying[field] = name
        (guessed.add if is_guess(card) else guessed.discard)(name)
    piles = [
        tuple(lying.get(f"piles.{pile}.{at}", name) for at, name in enumerate(row))
        for pile, row in enumerate(deal.piles)
    ]
    special = tuple(lying[f"special.{at}"] for at in range(len(deal.special)))
    return deal._replace(piles=tuple(piles), special=special, guessed=frozenset(guessed & {*lying.values()}))


def with_face_down(game: Game, deal: Deal) -> Game:
    """The same position in a deal that differs only in cards that still lie face down."""
    return redealt(game, deal, chance("face down", deal.piles, deal.special).getrandbits(64))


def _names(deal: Deal) -> set[str]:
    return set(by_field(deal).values()) - {UNKNOWN}


def _drawn(game: Game) -> tuple[int, int]:
    return game.round, game.view(None).special_unseen
