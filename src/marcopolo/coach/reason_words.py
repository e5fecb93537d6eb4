"""The coach's reasons in English, for the terminal. The page has its own words."""

from collections.abc import Mapping, Sequence
from typing import Any

from marcopolo.answers.comparisons import Argument, Cause, Comparison, Effect
from marcopolo.story.words import amounts, listed, place_name

_CAUSES = {
    "keeps": "keeps {bag}",
    "gets": "leaves you {bag} more",
    "keeps_dice": "keeps {dice}",
    "more_dice": "leaves you more dice",
    "better_dice": "leaves you higher dice",
    "moves_to": "moves on to {place}",
    "takes_contract": "takes contract {contract}",
    "keeps_contract": "keeps contract {contract}",
    "goes_first": "uses the {space} space before a rival does",
    "leaves_open": "saves the {space} space for later",
    "occupies": "puts a fee on the {space} space",
}
_EFFECTS = {
    "reaches": "you reach {place}{note} {when}{odds}",
    "completes": "you complete {contract}, for {vp}, {when}{odds}",
    "uses_card": "you use card {card} in {place} {when}{odds}",
    "takes_tile": "you are first in {place}, for {bag}{odds}",
    "black_die": "you can buy a black die this round{odds}",
    "starts_next_round": "you start the next round{odds}",
    "most_contracts": "you score for the most contracts{odds}",
    "actions": "you get {amount:g} actions out of this round, against {against:g}",
    "fees": "your fees this round are {amount:g}, against {against:g}",
    "beijing": "your slot in Beijing scores {amount:g}, against {against:g}",
    "goals": "your goals score {amount:g}, against {against:g}",
    "leftovers": "your last coins and goods score {amount:g}, against {against:g}",
    "contracts": "contracts still bring you {amount:g} points, against {against:g}",
    "points": "you end on {amount:g} points, against {against:g}",
    "contract_first": "you get contract {name} before {rival}, who would take it ({chance:.0%})",
    "card_first": "you use card {name} before {rival}, who would take it ({chance:.0%})",
    "place_first": "you get to {place} before {rival}, who would be first ({chance:.0%})",
    "hinders": "{rival} is less likely to reach {place} this round{odds}",
    "stock": "you end the round with {more} more{less}",
    "route": "your route is {places}",
    "cards": "you make good use of {cards}",
}
_WHEN = {
    "now": "now",
    "this_round": "this round",
    "next_round": "by next round",
    "later": "by round {round}",
    "game": "before the end",
}
_ODDS = {False: " ({0:.0%}, against {1:.0%})", True: " (otherwise the chance this round is {1:.0%})"}


def reasons_text(comparison: Comparison, names: Sequence[str]) -> str:
    sentences = ["about equal"] if comparison["is_close"] else []
    sentences += [_argument(reason, names) for reason in comparison["reasons"]]
    if not sentences:
        sentences = ["no one thing stands out: small gains add up"]
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _argument(argument: Argument, names: Sequence[str]) -> str:
    cause, effect = argument["cause"], argument["effect"]
    return ", so ".join(filter(None, [cause and _cause_text(cause), effect and effect_text(effect, names)]))


def _cause_text(cause: Cause) -> str:
    return _said(_CAUSES[cause["code"]], cause, ())


def effect_text(effect: Effect, names: Sequence[str]) -> str:
    return _said(_EFFECTS[effect["code"]], effect, names)


def _said(phrase: str, data: Mapping[str, Any], names: Sequence[str]) -> str:
    notes = ["one of your goals"] * data.get("is_goal", False)
    notes += [f"worth {amounts(data['income'])} a round"] if data.get("income") else []
    words = {
        "place": place_name(data.get("place", data.get("name", ""))),
        "places": ", ".join(map(place_name, data.get("places", ()))),
        "note": f", {listed(notes)}," if notes else "",
        "bag": amounts(data.get("bag", {})),
        "more": amounts(data.get("more", {})),
        "less": f", and {amounts(data['less'])} less" if data.get("less") else "",
        "vp": amounts({"vp": data.get("vp", 0)}),
        "dice": listed([f"a {die[-1]}" for die in data.get("dice", ())]),
        "cards": listed([f"{card['card']} in {place_name(card['place'])}" for card in data.get("cards", ())]),
        "rival": names[data["seat"] - 1] if "seat" in data else "",
        "when": _WHEN[data["when"]].format_map(data) if "when" in data else "",
        "odds": _ODDS[data.get("when") == "now"].format(data.get("chance", 0), data.get("against", 0)),
    }
    return phrase.format_map({**data, **words})
