"""The journal as happenings."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import cast

from marcopolo import questions
from marcopolo.answers.basics import Reveal, Source
from marcopolo.answers.happenings import Gain, Happening, NamedMove, Payment, PlaceHappening, Post
from marcopolo.move_kinds import is_secret, parts_of
from marcopolo.record.notation import DICE
from marcopolo.rules import data, entries
from marcopolo.rules.entries import Entry
from marcopolo.rules.lookups import listing
from marcopolo.rules.terms import kinds, spaces
from marcopolo.view import View


def happenings(before: View, move: str, after: View) -> list[Happening]:
    return told(questions.journal_between(before, move, after), after)


def opening(view: View) -> list[Happening]:
    """What has happened by itself before the first move."""
    return told(questions.opening_journal(view), view)


def told(journal: Iterable[Entry], after: View) -> list[Happening]:
    return [happening for entry in journal if (happening := _happening(entry, after))]


def reveals(told: Iterable[Happening], after: View) -> Reveal | None:
    """What a move with these happenings brought to light, or is about to."""
    types = {happening["type"] for happening in told}
    if "over" in types or ("choose" in types and after.phase != "choose"):
        return "goals"
    if "round" in types:
        return "round"
    if "draw" in types or "refill" in types:
        return "draw"
    return "roll" if "roll" in types or after.dice_to_roll else None


def named(move: str, *, keeps_secret: bool = False) -> NamedMove:
    """A move with what a page needs to know of it, so that no page reads its text."""
    kind, names, _ = parts_of(move)
    if keeps_secret and is_secret(move):
        return {"move": kind, "kind": kind}
    return {"move": move, "kind": kind, "names": [*names]} if names else {"move": move, "kind": kind}


def first_names(moves: Sequence[str]) -> list[str]:
    return named(moves[0]).get("names", []) if moves else []


def source(origin: entries.Source) -> Source:
    return cast(Source, {"kind": origin.kind, "id": origin.id} if origin.id else {"kind": origin.kind})


def _happening(entry: Entry, after: View) -> Happening | None:
    match entry:
        case entries.Played():
            return deed(entry.seat, entry.move)
        case entries.Gained():
            return _gain(entry)
        case entries.Paid(seat, bag, why, to):
            payment = {"type": "pay", "seat": seat, "bag": bag, "why": why}
            return cast(Payment, payment | {"to": to} if to else payment)
        case entries.TurnBegan(seat):
            return {"type": "turn", "seat": seat}
        case entries.Rolled(seat, dice, why):
            return cast(
                Happening, {"type": "roll", "seat": seat, "dice": [DICE[n] for n in dice], "why": why}
            )
        case entries.Picked(seat, contract, place):
            return {"type": "pick", "seat": seat, "contract": contract, "place": place}
        case entries.Drew(seat, drawn):
            return {"type": "draw", "seat": seat, "contract": drawn}
        case entries.TookBlackDie(seat, bought):
            return {"type": "black_die", "seat": seat, "bought": bought}
        case entries.Traded(seat, card, pay, get):
            return {"type": "trade", "seat": seat, "card": card, "pay": pay, "get": get}
        case entries.Posted(seat, where, moved_from, tile, reward, points):
            facts = {"from": moved_from, "tile": tile, "reward": reward, "beijing_vp": points}
            post = {"type": "post", "seat": seat, "place": where}
            return cast(Post, post | {key: fact for key, fact in facts.items() if fact})
        case entries.RoundBegan(number, seat, offer):
            return {"type": "round", "round": number, "seat": seat, "offer": offer}
        case entries.Refilled(offer):
            return {"type": "refill", "offer": offer}
        case entries.Ended():
            return {"type": "over", "winners": list(after.winners)}


def _gain(entry: entries.Gained) -> Gain:
    plain = {item: amount for item, amount in entry.bag.items() if item in data.PLAIN_ITEMS}
    gain: Gain = {"type": "gain", "seat": entry.seat, "bag": plain, "source": source(entry.source)}
    if len(plain) < len(entry.bag):
        gain["owed"] = {item: amount for item, amount in entry.bag.items() if item not in plain}
    if entry.place:
        gain["place"] = entry.place
    if entry.is_income:
        gain["income"] = True
    return gain


def deed(seat: int, move: int) -> Happening | None:
    """None where another entry says it all."""
    kind, subject, detail, level = listing.MOVES[move]
    if placed := placing(move):
        space, dice, value = placed
        happening: PlaceHappening = {
            "type": "place",
            "seat": seat,
            "space": space,
            "dice": [*dice],
            "value": value,
        }
        return happening | {"level": level} if level else happening
    match kind:
        case kinds.END:
            return {"type": "end", "seat": seat}
        case kinds.KEEP:
            return {"type": "keep", "seat": seat}
        case kinds.CHOOSE:
            return {"type": "choose", "seat": seat, "character": data.CHARACTERS[subject]}
        case kinds.REROLL:
            return {"type": "reroll", "seat": seat, "die": DICE[subject]}
        case kinds.ADJUST:
            return {"type": "adjust", "seat": seat, "die": DICE[subject], "to": DICE[detail]}
        case kinds.COMPLETE:
            return {"type": "complete", "seat": seat, "contract": data.CONTRACTS[subject]}
        case kinds.DISCARD:
            return {"type": "discard", "seat": seat, "contract": data.CONTRACTS[subject]}
        case kinds.STEP:
            return {"type": "step", "seat": seat, "from": data.PLACES[subject], "to": data.PLACES[detail]}
    return None


@cache
def placing(move: int) -> tuple[str, tuple[str, ...], int] | None:
    """Where a move puts dice, which, and their value."""
    kind, subject, chosen, _ = listing.MOVES[move]
    if kind == kinds.PURSE:
        space, chosen = "purse", subject
    elif kind <= kinds.CARD:
        space = (data.CARDS if kind == kinds.CARD else spaces.NAMES)[subject]
    else:
        return None
    return space, tuple(DICE[die] for die in listing.DICE_SETS[chosen]), listing.SET_VALUES[chosen]
